// The API's numbers and terms, put into the catalogue's words.
import { isSlow } from "./clocks.js";
import { usualGoal } from "./sides.js";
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

/** @param {Pick<Terms, "ruleset" | "options" | "clock" | "rated" | "visibility" | "best_of"> & Partial<Pick<Terms, "seats" | "custom_deal" | "tournament_id" | "deck_name" | "handicap" | "one_device">>} terms */
export function termsText(terms) {
  const { ruleset, options, seats = [], clock, rated, visibility, best_of: length, custom_deal: isArranged } = terms;
  const deck = terms.deck_name ?? (options.deck !== "standard" && options.deck);
  return [
    terms.tournament_id && T.tournaments.one,
    gameName(ruleset),
    seats.length > 2 && T.terms.players(seats.length),
    length > 1 && T.series.bestOf(length),
    terms.one_device ? T.oneDevice.mark : clockText(clock, rated),
    rated && T.terms.rated,
    visibility === "public" && T.terms.public,
    isArranged && T.terms.arranged,
    deck && T.terms.deck(deck),
    handicapText(terms),
    options.queen_blocks_counters === false && T.terms.queensDontBlock,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Empty without one. @param {Partial<Pick<Terms, "seats" | "handicap">>} terms */
export function handicapText({ seats = [], handicap }) {
  const isOneFree = seats.filter((seat) => !seat.user_id).length === 1;
  /** @param {Seat} seat */
  const nameOf = ({ user_id: id, label, seat }) =>
    id ? label : isOneFree ? T.handicap.newcomer : T.handicap.player(seat + 1);
  const clauses = [...new Set(seats.map(({ team }) => team))].flatMap((team) => {
    const side = seats.filter((seat) => seat.team === team);
    const [by, usual] = [handicap?.[side[0].seat], usualGoal(side.length)];
    return by ? [T.handicap.needs(side.map(nameOf), Math.max(1, usual - by), usual)] : [];
  });
  return clauses.length ? T.handicap.summary(clauses) : "";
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

/** @param {Match} match */
export const winnersOf = ({ result, seats }) => result?.winners.map((seat) => seats[seat].label) ?? [];

/** By the reader, or by any of the people who share their device. @param {Match} match */
export const isWonHere = ({ result, seats, you, one_device: isShared }) =>
  Boolean(result?.winners.some((seat) => (isShared ? seats[seat].kind !== "builtin_bot" : seat === you)));

/** How a match ended. @param {Match} match */
export function endingText(match) {
  const { result, state, abort_summary: aborted } = match;
  if (!match.one_device || !result?.winners.length) return result?.summary ?? aborted ?? "";
  // The server's sentence is for one reader, and a whole table reads this.
  const goal = Math.max(0, state?.players[result.winners[0]].goal ?? 0);
  return T.ending.wonAtTable(winnersOf(match), result.reason, goal);
}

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
