// Every card of a Scuttle! deck, to read before or during a match.
import { T } from "../text.js";
import { openDialog } from "../ui/overlays.js";
import { html } from "../ui/preact.js";
import { PirateCardFace } from "./pirate-cards.js";
import { Meanings } from "./signs.js";
import { WORDS, meaningOf } from "./text.js";

/** @param {{kind: DeckCard}} props */
function Listed({ kind }) {
  const { name, count, doubloons, text, abilities } = kind;
  return html`
    <li>
      <span class="card"><${PirateCardFace} kind=${kind} /></span>
      <div>
        <h3><bdi>${name}</bdi></h3>
        <small>${[WORDS.copies(count), doubloons && T.table.doubloons(doubloons)].filter(Boolean).join(" · ")}</small>
        <${Meanings} abilities=${abilities} />
        ${
          text &&
          text !== abilities.map(meaningOf).join(" ") &&
          html`
            <p><q dir="auto">${text}</q></p>
          `
        }
      </div>
    </li>
  `;
}

/** @param {Deck} deck */
export function openDeck({ name, description, cards }) {
  openDialog(
    name,
    html`
      <p dir="auto">${description}</p>
      <small>${WORDS.deckSize(cards.reduce((sum, { count }) => sum + count, 0))}</small>
      <ul class="deck-cards">
        ${cards.map(
          (kind) => html`
            <${Listed} kind=${kind} />
          `,
        )}
      </ul>
    `,
  );
}
