// A deck's mistakes: beside what is at fault, and all together.
import { Button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { html } from "../ui/preact.js";
import { T } from "./text.js";

/** @import {Mistake} from "./checking.js" */

/** @param {{mistakes: Mistake[]}} props */
export const Mistakes = ({ mistakes }) => html`
  <div class="mistakes" aria-live="polite">
    ${mistakes.map(
      ({ text }) => html`
        <p class="mistake">${text}</p>
      `,
    )}
  </div>
`;

/** @param {Mistake[]} mistakes @param {import("./model.js").FormDeck} deck @param {(card: number) => void} openCard */
export function openMistakes(mistakes, deck, openCard) {
  const rows = mistakes.map(({ text, card: id }) => {
    const card = deck.cards.find((each) => each.id === id);
    return html`
      <div class="mistakes">
        <p class="mistake">${text}</p>
        ${
          card &&
          html`
            <${Button} act=${() => (closeDialog(), openCard(card.id))}>${T.mistakes.goTo(T.names.ofCard(card))}<//>
          `
        }
      </div>
    `;
  });
  openDialog(T.mistakes.title, rows);
}
