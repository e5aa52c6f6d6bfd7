// With the deck empty, the rival holds every card that can't be seen. That is shown, to spare the counting.
import { sceneOf } from "../table/scene.js";

/** @template {Attempt} Shown @param {Shown} attempt @param {string[]} allCards @returns {Shown} */
export function withDeducedHand(attempt, allCards) {
  const state = /** @type {GameState} */ (attempt.position.state);
  if (state.game !== "cuttle" || state.deck_size > 0) return attempt;
  const seen = new Set(sceneOf(state).cards.map(({ id }) => id));
  const unseen = allCards.filter((card) => !seen.has(card));
  const players = state.players.map((player) =>
    player.hand ? player : { ...player, known: [...player.known, ...unseen] },
  );
  return { ...attempt, position: { ...attempt.position, state: { ...state, players } } };
}
