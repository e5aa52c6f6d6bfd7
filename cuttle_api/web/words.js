// The API's facts, in a player's words.
import { cardName } from "./table/cards.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  goal: "The goal was reached.",
  passes: "Everyone passed.",
  move_limit: "The match reached its move limit.",
  agreement: "By agreement.",
  resignation: "By resignation.",
  timeout: "On time.",
  robot: "It reached its goal.",
  awarded: "A moderator decided it.",
  withdrawn: "The offer was withdrawn.",
  declined: "The challenge was declined.",
  expired: "Nobody joined in time.",
  no_first_move: "A player never moved.",
  moderator: "A moderator stopped it.",
};
/** @type {Record<string, string>} */
const ROBOT_DEEDS = { used: "used", treasure: "banked", stole: "stole" };

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [days, hours, minutes] = [whole / 86400, (whole % 86400) / 3600, (whole % 3600) / 60].map(Math.floor);
  if (days) return `${days} day${days > 1 ? "s" : ""}${hours ? ` ${hours} h` : ""}`;
  return hours ? `${hours} h${minutes ? ` ${minutes} min` : ""}` : `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {Clock} clock */
export function clockText(clock) {
  if (!clock) return "No clock";
  return clock.per_move ? `${duration(clock.per_move)} a move` : `${duration(clock.bank ?? 0)} + ${clock.increment} s`;
}

/** @param {Terms} terms */
export function gameName({ game, ruleset }) {
  return game === "scuttle" ? "Scuttle!" : ruleset === "cuttle" ? "Cuttle" : `Cuttle (${ruleset.replace("cuttle-", "")})`;
}

/** @param {Terms} terms */
export function termsText(terms) {
  const { deck, queen_blocks_counters: queensBlock } = terms.options;
  return [
    gameName(terms),
    terms.seats.length > 2 && `${terms.seats.length} players`,
    clockText(terms.clock),
    terms.rated && "Rated",
    terms.custom_deal && "Arranged deck",
    deck && deck !== "standard" && `Deck: ${deck}`,
    queensBlock === false && "Queens don't block counters",
  ].filter(Boolean).join(" · ");
}

/** @param {Seat[]} seats */
export function names(seats) {
  return seats.map(({ name, kind, rating }) => `${name ?? "a free seat"}${kind?.includes("bot") ? " (bot)" : ""}${rating ? ` ${rating}` : ""}`).join(", ");
}

/** @param {Match} match @returns {[string, string]} */
export function endingText({ result, you, seats, abort_reason: abortReason }) {
  if (!result) return ["Called off", ENDINGS[abortReason ?? ""] ?? ""];
  const why = `${ENDINGS[result.reason] ?? ""}${result.annulled ? " The result was annulled." : ""}`;
  if (result.draw) return ["A draw", why];
  if (you !== null && result.winners.includes(you)) return ["You win!", why];
  const winners = result.winners.map((seat) => seats[seat].name);
  return [`${winners.join(" and ") || "The robot"} ${winners.length > 1 ? "win" : "wins"}`, why];
}

/** @param {Match} match @param {string} text */
export function withNames({ seats }, text) {
  return text.replace(/\bseat[- ](\d)\b/, (whole, seat) => seats[seat]?.name ?? whole);
}

/** A line for an entry, and one for what the robot did in it. @param {Match} match @param {Deck | null} deck @param {Entry} entry */
export function entryLines(match, deck, { seat, text, events }) {
  const who = seat === null ? "" : `${seat === match.you ? "You" : match.seats[seat].name}: `;
  /** @param {GameEvent} event */
  const cards = (event) => event.cards?.map((card) => cardName(deck, card)).join(", ");
  const drawn = events.filter((event) => event.kind === "drew" && event.seat === match.you && event.cards).map(cards);
  const deeds = events.filter((event) => deck && event.seat === null && event.kind in ROBOT_DEEDS);
  return [
    `${who}${withNames(match, text)}${drawn.length ? ` (you drew: ${drawn.join(", ")})` : ""}`,
    ...(deeds.length ? [`The robot ${deeds.map((event) => `${ROBOT_DEEDS[event.kind]} ${cards(event)}`).join(", then ")}`] : []),
  ];
}

/** What the player is being asked. @param {Match} match @param {Deck | null} deck */
export function promptText({ state, legal_moves: moves, seats, you }, deck) {
  const count = moves[0].cards.length;
  if (state.phase === "main") return "Your turn. Tap a card to see what it can do.";
  if (state.revealed.length) return `Play what was turned over: ${state.revealed.map((card) => cardName(deck, card)).join(" or ")}.`;
  if (state.game === "scuttle") {
    const { do: step, number } = state.pending ?? { do: "", number: 0 };
    if (step === "discard") return `Tap a card to discard${number > 1 ? ` (${number} to go)` : ""}.`;
    return { recover: "Take a card from the discard pile.", aim: "Choose an opponent." }[step] ?? `Tap a lit card to ${step} it.`;
  }
  if (state.phase === "three") return "Take a card from the scrap.";
  if (state.phase !== "counter" || !state.pending) return count ? `Tap ${count} card${count > 1 ? "s" : ""} to discard.` : "You have nothing to discard.";
  const { card, counters } = state.pending;
  const rival = seats[1 - Number(you)].name;
  return `${rival} ${counters.length ? "countered" : `played the ${cardName(deck, card)}`}. ${moves.length > 1 ? "Counter it?" : "You can't counter."}`;
}
