// The part of the Rules sheet for a player who can't yet read: the voice, and the key to the signs.
import { Button } from "../ui/controls.js";
import { html } from "../ui/preact.js";
import { openDeck } from "./deck-sheet.js";
import { Glyph } from "./signs.js";
import { ReadAloudSwitch } from "./speech.js";
import { KEY, WORDS } from "./text.js";

/** @param {{deck: Deck}} props */
function SignKey({ deck }) {
  const used = new Set(deck.cards.flatMap(({ abilities }) => abilities.map((ability) => ability.do)));
  /** @param {string} title @param {[string, string][]} signs */
  const part = (title, signs) =>
    signs.length > 0 &&
    html`
      <h3>${title}</h3>
      <ul>
        ${signs.map(
          ([name, meaning]) => html`
            <li>
              <${Glyph} name=${name} />
              ${meaning}
            </li>
          `,
        )}
      </ul>
    `;
  return html`
    <details class="sign-key">
      <summary>${WORDS.key}</summary>
      ${part(
        WORDS.keyParts.does,
        Object.entries(KEY.does).filter(([verb]) => used.has(verb)),
      )}
      ${part(WORDS.keyParts.what, Object.entries(KEY.what))} ${part(WORDS.keyParts.whose, Object.entries(KEY.whose))}
      ${part(WORDS.keyParts.buttons, Object.entries(KEY.buttons))}
    </details>
  `;
}

/** @param {{deck: Deck | null}} props */
export const ReadingAids = ({ deck }) => html`
  <${ReadAloudSwitch} />
  ${
    deck &&
    html`
      <${SignKey} deck=${deck} />
      <${Button} act=${() => openDeck(deck)}>${WORDS.seeTheDeck}<//>
    `
  }
`;
