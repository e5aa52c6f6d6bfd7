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

/** @param {Clock} clock */
export const isSlow = (clock) => (clock?.per_move ?? clock?.bank ?? 0) >= 3600;

/** @param {string} ruleset */
export const gameName = (ruleset) => T.games[ruleset] ?? ruleset;

/** @param {Pick<Terms, "ruleset" | "options" | "clock" | "rated" | "visibility" | "best_of"> & Partial<Pick<Terms, "seats" | "custom_deal" | "tournament_id">>} terms */
export function termsText(terms) {
  const { ruleset, options, seats = [], clock, rated, visibility, best_of: length, custom_deal: isArranged } = terms;
  return [
    terms.tournament_id && T.tournaments.one,
    gameName(ruleset),
    seats.length > 2 && T.terms.players(seats.length),
    length > 1 && T.series.bestOf(length),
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

/** @param {Tournament} tournament */
export const tournamentTerms = (tournament) => `${T.tournaments.formats[tournament.format]} · ${termsText(tournament)}`;

/** @param {Tournament} tournament */
export function tournamentStage({ status, format, clock, round, rounds, starts_at: startsAt }) {
  if (status === "waiting" && startsAt) return T.tournaments.starts(momentText(startsAt));
  // A league's rounds all run at once, and each bracket of a double knockout counts its own.
  const hasRounds = format !== "double_knockout" && !(format === "round_robin" && isSlow(clock));
  return status === "active" && hasRounds ? T.tournaments.round(round, rounds) : T.tournaments.stages[status];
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
