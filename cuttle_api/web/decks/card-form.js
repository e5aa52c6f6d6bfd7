// One card's fields, beside its face.
import { Picture } from "../table/pirate-cards.js";
import { Button, Field } from "../ui/controls.js";
import { html, useId } from "../ui/preact.js";
import { Abilities } from "./abilities.js";
import { Face } from "./face.js";
import { Stepper, TextArea } from "./fields.js";
import { Mistakes } from "./mistakes.js";
import { abilitiesOf, hasOldText } from "./model.js";
import { T } from "./text.js";

/** @import {Ability, FormCard, Vocabulary} from "./model.js" */
/** @typedef {(changes: Partial<FormCard>) => void} Edit */

/** @param {{card: FormCard, kind: DeckCard, effect?: string, mistakes: import("./checking.js").Mistake[], vocabulary: Vocabulary,
 *   edit: Edit, close: () => void, duplicate: () => void, remove: () => void}} props */
export function CardForm({ card, kind, effect, mistakes, vocabulary, edit, close, duplicate, remove }) {
  const { limits, pictures } = vocabulary;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const rename = (event) => edit({ name: event.currentTarget.value, key: undefined });
  // A name such as Shark brings a picture, which must outlast the next renaming.
  const keepPicture = () => !card.picture && pictures.includes(kind.key) && edit({ picture: kind.key });
  return html`
    <div class="card-form stacked" role="group" tabindex="-1" aria-label=${T.card.editing(T.names.ofCard(card))}>
      <${Field}
        label=${T.card.name}
        value=${card.name}
        maxlength=${limits.name}
        autocomplete="off"
        onInput=${rename}
        onBlur=${keepPicture}
      />
      <div class="card-basics">
        <${Face} kind=${kind} effect=${effect} look="roomy" />
        <${Stepper}
          label=${T.card.copies}
          value=${card.count}
          least=${1}
          most=${limits.most_cards}
          choose=${(/** @type {number} */ count) => edit({ count })}
        />
        <${Stepper}
          label=${T.card.doubloons}
          value=${card.doubloons}
          least=${0}
          most=${limits.doubloons}
          choose=${(/** @type {number} */ doubloons) => edit({ doubloons })}
        />
        <small>${card.doubloons ? T.card.asTreasure : T.card.noTreasure}</small>
      </div>
      <${Mistakes} mistakes=${mistakes} />
      <${Pictures} card=${card} pictures=${pictures} edit=${edit} />
      <${Abilities}
        abilities=${card.abilities}
        vocabulary=${vocabulary}
        choose=${(/** @type {Ability[]} */ abilities) => edit({ abilities })}
      />
      <${Words} card=${card} effect=${effect} longest=${limits.text} edit=${edit} />
      <div class="row">
        <${Button} act=${remove}>${T.card.remove}<//>
        <${Button} act=${duplicate}>${T.card.duplicate}<//>
        <${Button} act=${close}>${T.close}<//>
      </div>
    </div>
  `;
}

/** @param {{card: FormCard, pictures: string[], edit: Edit}} props */
function Pictures({ card, pictures, edit }) {
  const name = useId();
  const choices = [undefined, ...pictures].map(
    (picture) => html`
      <label title=${T.card.pictureName(picture)}>
        <input
          type="radio"
          name=${name}
          aria-label=${T.card.pictureName(picture)}
          checked=${picture === card.picture}
          onChange=${() => edit({ picture })}
        />
        ${
          picture
            ? html`
                <${Picture} name=${picture} />
              `
            : T.card.automatic
        }
      </label>
    `,
  );
  return html`
    <details>
      <summary>${T.card.picture(T.card.pictureName(card.picture))}</summary>
      <div class="picture-grid" role="radiogroup" aria-label=${T.card.pictures}>${choices}</div>
    </details>
  `;
}

/** @param {{card: FormCard, effect?: string, longest: number, edit: Edit}} props */
function Words({ card, effect, longest, edit }) {
  const [own, isOld] = [card.text.trim(), hasOldText(card)];
  /** The button that was pressed goes away, so the focus needs somewhere to be. @param {string} text */
  function settle(text) {
    /** @type {HTMLElement | null | undefined} */ (document.activeElement?.closest(".card-words"))?.focus();
    write(text);
  }
  /** @param {string} text */
  const write = (text) => edit({ text, textFor: abilitiesOf(card) });
  return html`
    <div class="card-words stacked" tabindex="-1">
      <p class="effect" aria-live="polite">
        <b>${own ? T.card.reallyDoes : T.card.does}</b>
        ${" "}${effect === "" ? T.card.doesNothing : (effect ?? T.card.asking)}
      </p>
      <p class="caution" role="status">${isOld && T.card.oldText(own)}</p>
      ${
        own &&
        own !== effect &&
        html`
          <div class="row">
            <${Button} look=${isOld ? "primary" : ""} act=${() => settle("")}>${T.card.useEffect}<//>
            ${
              isOld &&
              html`
                <${Button} act=${() => settle(card.text)}>${T.card.keepText}<//>
              `
            }
          </div>
        `
      }
      <${TextArea}
        label=${T.card.text}
        rows="2"
        value=${card.text}
        maxlength=${longest}
        placeholder=${effect}
        onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => write(event.currentTarget.value)}
      />
      <small>${T.card.aboutText}</small>
    </div>
  `;
}
