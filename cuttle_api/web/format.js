// The API's numbers and terms, put into the catalogue's words.
import { T } from "./text.js";

/** As a running clock shows it. @param {number} seconds @param {boolean} isBrief From an hour up, in hours alone. */
export function timeLeft(seconds, isBrief = false) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (isBrief && whole >= 3600) return T.time.units[1](Math.floor(whole / 3600));
  return whole >= 3600 ? span(whole) : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** In its two largest units. @param {number} seconds */
export function span(seconds) {
  const counts = [seconds / 86400, (seconds % 86400) / 3600, (seconds % 3600) / 60, seconds % 60].map(Math.floor);
  const first = counts.findIndex(Boolean);
  const parts = counts.map((count, unit) => count > 0 && unit <= first + 1 && T.time.units[unit](count));
  return parts.filter(Boolean).join(" ") || T.time.none;
}

/** @param {Clock} clock */
export function clockText(clock, isRated = false) {
  if (!clock) return isRated ? T.time.ratedWithoutClock : T.time.noClock;
  if (clock.per_move) return T.time.perMove(span(clock.per_move));
  return T.time.bank(span(clock.bank ?? 0), clock.increment ?? 0);
}

/** @param {string} ruleset */
export const gameName = (ruleset) => T.games[ruleset] ?? ruleset;

/** @param {Terms} terms */
export function termsText({ ruleset, options, seats, clock, rated, visibility, custom_deal: isArranged }) {
  return [
    gameName(ruleset),
    seats.length > 2 && T.terms.players(seats.length),
    clockText(clock, rated),
    rated && T.terms.rated,
    visibility === "public" && T.terms.public,
    isArranged && T.terms.arranged,
    options.deck && options.deck !== "standard" && T.terms.deck(options.deck),
    options.queen_blocks_counters === false && T.terms.queensDontBlock,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Seat[]} seats */
export function namesOf(seats) {
  const named = seats.map(({ label, kind, rating }) =>
    kind ? [label, kind.includes("bot") && T.terms.bot, rating].filter(Boolean).join(" ") : T.terms.freeSeat,
  );
  return named.join(", ");
}

/** How a match ended. @param {Match} match */
export const endingText = ({ result, abort_summary: aborted }) => result?.summary ?? aborted ?? "";

/** Anyone can take a friend's name, but not their username. @param {Pick<Seat, "name" | "username" | "kind">} user */
export function fullName({ name, username, kind }) {
  if (kind === "guest") return name === username ? T.terms.guest : T.terms.namedGuest(name ?? "");
  return [name === username ? `@${username}` : `@${username} (${name})`, kind?.includes("bot") && T.terms.bot]
    .filter(Boolean)
    .join(" ");
}

/** With its year, unless that is this one. @param {string} moment */
export function dateText(moment) {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** @param {string} moment */
export const momentText = (moment) =>
  `${dateText(moment)}, ${new Date(moment).toLocaleTimeString(undefined, { timeStyle: "short" })}`;

/** The start of something that a player wrote. @param {string} text */
export function shortened(text, length = 70) {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length).join("")}…` : text;
}
