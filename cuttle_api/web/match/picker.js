// From taps and drags to one of the server's legal moves. Each step gives a new `Picked`, or the move.

/** @typedef {{picked: Picked, move?: LegalMove}} Step */

/** @type {Picked} */
export const NOTHING = { cards: [] };

/** The kinds of move that leave the card before its player. Any other is dropped in the middle. */
const LAID_DOWN = ["points", "royal", "glasses", "treasure"];

/** The moves that agree with what has been picked. @param {LegalMove[]} moves @param {Picked} picked */
export function fitting(moves, { cards, kind, target }) {
  if (!cards.length) return [];
  return moves.filter(
    (move) =>
      cards.every((card) => move.cards.includes(card)) &&
      (!kind || move.kind === kind) &&
      (!target || move.target === target),
  );
}

/** @param {LegalMove[]} moves @param {Picked} picked @param {string} card @returns {Step} */
export function tap(moves, picked, card) {
  if (isTarget(moves, picked, card)) return narrowed(moves, { ...picked, target: card });
  if (picked.cards.includes(card)) return { picked: { cards: picked.cards.filter((each) => each !== card) } };
  const more = { cards: [...picked.cards, card] };
  return { picked: fitting(moves, more).length ? more : { cards: [card] } };
}

/** Whether a number card is picked that can't scuttle this point card.
 * @param {LegalMove[]} moves @param {Picked} picked @param {string} card */
export function isTooLowFor(moves, picked, card) {
  const isNumber = moves.some(({ kind, cards }) => kind === "points" && cards[0] === picked.cards[0]);
  return isNumber && picked.kind !== "oneoff" && !isTarget(moves, picked, card);
}

/** A use with a target always waits for it, even if there is only one.
 * @param {LegalMove[]} moves @param {Picked} picked @param {string} kind @returns {Step} */
export function chooseUse(moves, picked, kind) {
  const next = { ...picked, kind };
  const needsTarget = !picked.target && fitting(moves, next).some((move) => move.target);
  return needsTarget ? { picked: next } : narrowed(moves, next);
}

/** @param {LegalMove[]} moves @param {string} card @param {string | null} onto A card, `field` or `middle`. @returns {Step} */
export function drop(moves, card, onto) {
  const picked = { cards: [card] };
  if (onto && isTarget(moves, picked, onto)) return tap(moves, picked, onto);
  const meant = onto ? droppable(moves, card, onto) : [];
  if (meant.length === 1) return { picked, move: meant[0] };
  // A drop on the table that settles nothing shows what the card can do.
  return { picked: onto ? picked : NOTHING };
}

/** @param {LegalMove[]} moves @param {string} card @param {string} zone */
export function droppable(moves, card, zone) {
  const own = fitting(moves, { cards: [card] });
  // The middle is where a drop lands that falls short of a target.
  if (zone === "middle" && own.some((move) => move.target)) return [];
  return own.filter(
    (move) =>
      !move.target &&
      move.kind !== "curse" &&
      move.cards.length === 1 &&
      zone === (LAID_DOWN.includes(move.kind) ? "field" : "middle"),
  );
}

/** @param {LegalMove[]} moves @param {Picked} picked @param {string} card */
export function marksOf(moves, picked, card) {
  const own = fitting(moves, { cards: [card] });
  const isChoice = own.some((move) => move.kind === "choose");
  const isOffered = own.length > 0 && (!picked.kind || picked.cards.includes(card));
  return [
    ...(picked.cards.includes(card) ? ["selected"] : []),
    ...(isChoice || isTarget(moves, picked, card) ? ["target"] : isOffered ? ["playable"] : []),
  ];
}

/** @param {LegalMove[]} moves @param {Picked} picked @param {string} card */
function isTarget(moves, picked, card) {
  return fitting(moves, { ...picked, target: card }).length > 0;
}

/** @param {LegalMove[]} moves @param {Picked} picked @returns {Step} */
function narrowed(moves, picked) {
  const [move, another] = fitting(moves, picked);
  return move && !another && move.cards.length === picked.cards.length ? { picked, move } : { picked };
}
