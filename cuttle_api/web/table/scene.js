// From a view to the cards on the table, and from one scene to the next by an entry's movements.

const PILES = ["scrap", "discard_pile"];
/** The steps whose card may still be cancelled. */
const UNANSWERED = ["bank", "use", "cancelling"];

/**
 * @typedef {object} Turn How far a turn of Scuttle! has got.
 * @property {{do: string, seat: number | null, card: string | null}[]} chain A card that may be cancelled, then each cancel.
 * @property {string} [task] What a player must decide, such as `steal`.
 * @property {{seat: number | null, left: number}} [actions] In a turn of several, how many are still to begin.
 */

/** @param {Place} place */
export const isInPile = ({ zone }) => PILES.includes(zone);

/** @param {Place} one @param {Place} other */
const isAt = (one, other) => one.zone === other.zone && one.seat === other.seat;

/**
 * Each card keeps the key that it had in `previous`, and so its element.
 * @param {GameState} state @param {Pick<Entry, "movements">[]} log Up to this position.
 * @param {Scene | null} previous @returns {Scene}
 */
export function sceneOf(state, log = [], previous = null) {
  const cards = cardsOf(state, log);
  const spare = new Set(previous?.cards);
  let nextKey = previous?.nextKey ?? 0;
  /** @type {((card: TableCard, old: TableCard) => boolean)[]} */
  const likenesses = [
    (card, old) => card.id !== null && card.id === old.id,
    (card, old) => isAt(card, old) && (card.id === null || old.id === null),
    (card, old) => old.zone === "hand" && old.id === null && card.zone !== "hand",
  ];
  for (const isLike of likenesses) {
    for (const card of cards.filter(({ key }) => key < 0)) {
      const old = [...spare].find((each) => isLike(card, each));
      if (!old) continue;
      Object.assign(card, { key: old.key, origin: isAt(card, old) ? old.origin : old.zone });
      spare.delete(old);
    }
  }
  for (const card of cards.filter(({ key }) => key < 0)) {
    Object.assign(card, { key: nextKey++, origin: previous ? "deck" : undefined });
  }
  const robots = state.game === "scuttle" && state.robot ? [{ ...state.robot, seat: null }] : [];
  const places = [...state.players.map((player, seat) => ({ ...player, seat })), ...robots];
  const scores = places.map(({ seat, score, goal }) => ({ seat, score, goal }));
  return {
    game: state.game,
    cards,
    deckSize: state.deck_size,
    scores,
    notes: notesOf(state),
    turn: turnOf(state),
    nextKey,
  };
}

/** @param {GameState} state @returns {Turn} */
function turnOf(state) {
  if (state.game !== "scuttle" || state.outcome) return { chain: [] };
  const { taken = 0, left: after = 0 } = state.further_actions ?? {};
  const left = after + Number(state.phase === "main");
  return {
    chain: state.agenda.filter((step) => UNANSWERED.includes(step.do)).reverse(),
    task: state.pending?.do,
    actions: taken + after > 0 && left > 0 ? { seat: state.turn, left } : undefined,
  };
}

/** The table before the deal. @param {Scene} scene @returns {Scene} */
export const undealt = (scene) => ({ ...scene, cards: [], deckSize: scene.deckSize + scene.cards.length });

/** @param {Scene} scene @param {Movement[]} movements @param {Score[]} scores @returns {Scene} */
export function advance(scene, movements, scores = scene.scores) {
  let { cards, deckSize, nextKey } = scene;
  let { chain } = scene.turn;
  const notes = { ...scene.notes };
  for (const { card: id, from, to } of movements) {
    const moved =
      cards.find((card) => id !== null && card.id === id) ??
      cards.findLast((card) => card.id === null && isAt(card, from));
    const isShuffled = to.zone === "deck" && isInPile(from);
    const card = { ...to, key: moved?.key ?? nextKey++, id: isShuffled ? null : id, origin: from.zone };
    cards = [...cards.filter((each) => each !== moved), card];
    deckSize += Number(to.zone === "deck") - Number(from.zone === "deck");
    if (id) delete notes[id];
    // Until a chain is settled, only a cancel moves.
    const isCancel = chain.length > 0 && from.zone === "hand" && to.zone === "playing";
    chain = isCancel ? [...chain, { do: "cancelling", seat: from.seat, card: id }] : [];
  }
  return { ...scene, cards, deckSize, nextKey, scores, notes, turn: { chain } };
}

/** @param {GameState} state @param {Pick<Entry, "movements">[]} log @returns {TableCard[]} */
function cardsOf(state, log) {
  /** @param {(string | null)[]} ids @param {string} zone @param {number | null} seat @param {string | null} on */
  const at = (ids, zone, seat = null, on = null) => ids.map((id) => ({ key: -1, id, zone, seat, on }));
  const hands = state.players.flatMap(({ hand, known, hand_size: size }, seat) =>
    at(hand ?? [...Array(size - known.length).fill(null), ...known], "hand", seat),
  );
  // A view lists cards by rank. The log tells which came last.
  const arrivals = log.flatMap(({ movements }) => movements.map(({ card }) => card));
  /** @param {string[]} pile */
  const latestLast = (pile) => [...pile].sort((one, other) => arrivals.lastIndexOf(one) - arrivals.lastIndexOf(other));

  if (state.game === "cuttle") {
    const { pending } = state;
    return [
      ...hands,
      ...state.players.flatMap(({ points, royals }, seat) => [
        ...at(latestLast(points.map(({ card }) => card)), "points", seat),
        ...points.flatMap(({ card, jacks }) => at(jacks, "jacks", seat, card)),
        ...at(latestLast(royals), "royals", seat),
      ]),
      ...at([...(pending ? [pending.card, ...pending.counters] : []), ...state.revealed], "playing"),
      ...at(state.deck_top, "deck"),
      ...at(latestLast(state.scrap), "scrap"),
    ];
  }
  /** @param {{treasures: string[], permanents: string[]}} place @param {number | null} seat */
  const inPlay = ({ treasures, permanents }, seat) => [
    ...at(treasures, "treasures", seat),
    ...at(permanents, "permanents", seat),
  ];
  const playing = state.agenda.filter((step) => ["finish", "play", ...UNANSWERED].includes(step.do)).reverse();
  return [
    ...hands,
    ...state.players.flatMap(inPlay),
    ...(state.robot ? [...at(state.robot.row, "row"), ...inPlay(state.robot, null)] : []),
    ...at(
      playing.map((step) => step.card),
      "playing",
    ),
    ...at(latestLast(state.discard_pile), "discard_pile"),
  ];
}

/** @param {GameState} state */
function notesOf(state) {
  /** @type {Record<string, string[]>} */
  const notes = {};
  /** @param {string} name @param {(string | false | null | undefined)[]} ids */
  const note = (name, ids) => ids.forEach((id) => id && (notes[id] ??= []).push(name));
  if (state.game === "cuttle") {
    note("frozen", state.frozen);
    note("threatened", [state.pending?.target]);
    note(
      "exposed",
      state.players.flatMap((player) => player.exposed),
    );
  } else {
    note("next", [state.robot?.row.at(-1)]);
    note(
      "out",
      state.players.map((player, seat) => player.out && `seat-${seat}`),
    );
    note(
      "davy_jones",
      state.players.map((player, seat) => player.davy_jones && `seat-${seat}`),
    );
  }
  return notes;
}
