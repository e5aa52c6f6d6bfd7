// What the analysis says of one move of a replay.
import { T } from "../text.js";
import { Button } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { html } from "../ui/preact.js";

const LEAST_LOSS_SHOWN = 0.03;

/** @typedef {Schemas["AnalysedMove"]} Review */

/** Null for the reader. @param {Match} match @param {number} seat */
const nameOf = ({ seats, you }, seat) => (seat === you ? null : seats[seat].label);

/** One that the reader can try again. @param {Match} match @param {Review} review */
export const isOwnMistake = ({ you, result }, { seat, mistake, missed_win: missed }) =>
  Boolean(result && seat === you && (mistake || missed));

/** It gives nothing of the better move away. @param {Review} review @param {boolean} isWorst */
export const retryPrompt = ({ mistake, missed_win: missed }, isWorst) => [
  mistake && T.replay.mistakeBy(null, isWorst),
  missed ? T.replay.hiddenWin(missed.turns) : T.replay.hiddenMove,
];

/** @param {Match} match @param {Review} review @param {boolean} isWorst */
export function adviceOn(match, review, isWorst) {
  const name = nameOf(match, review.seat);
  const isWorse = review.loss >= LEAST_LOSS_SHOWN;
  // A reason speaks to the move's own player, and would mislead anyone else.
  const hasReasons = name === null && review.mistake;
  return [
    review.mistake && T.replay.mistakeBy(name, isWorst),
    hasReasons && review.reason,
    // What follows is of another move.
    (isWorse || review.missed_win) && "\n",
    review.missed_win
      ? T.replay.missedWin(name, review.missed_win.turns, review.best_text)
      : isWorse && T.replay.better(name, review.loss, review.best_text),
    hasReasons && !review.missed_win && review.best_reason,
  ];
}

/** @param {{match: Match, review?: Review}} props */
export function WinningLine({ match, review }) {
  const line = review?.missed_win?.line ?? [];
  const show = () =>
    openDialog(
      T.replay.line,
      html`
        <p>${T.replay.aboutLine}</p>
        <ol>
          ${line.map(
            ({ seat, text }) => html`
              <li>${T.replay.ply(nameOf(match, seat), text)}</li>
            `,
          )}
        </ol>
      `,
    );
  return (
    line.length > 1 &&
    html`
      <${Button} act=${show}>${T.replay.line}<//>
    `
  );
}
