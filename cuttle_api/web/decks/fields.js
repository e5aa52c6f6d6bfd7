// The fields that only this form has.
import { html, useId, useState } from "../ui/preact.js";
import { T } from "./text.js";

/** @param {{label: string}} props The rest are the textarea's attributes. */
export function TextArea({ label, ...attributes }) {
  const id = useId();
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <textarea id=${id} ...${attributes} />
    </div>
  `;
}

/** Its value is always in range, whatever is half typed in it.
 * @param {{label: string, value: number, least: number, most: number, choose: (value: number) => void}} props */
export function Stepper({ label, value, least, most, choose }) {
  const id = useId();
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @param {number} number */
  const inRange = (number) => Math.min(most, Math.max(least, number));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onInput({ currentTarget: input }) {
    const number = Math.trunc(Number(input.value));
    setTyped(number > most ? null : input.value);
    choose(inRange(number));
  }
  /** @param {number} by @param {string} sign @param {string} name */
  const step = (by, sign, name) => html`
    <button
      type="button"
      class="button"
      aria-label=${name}
      onClick=${() => (setTyped(null), choose(inRange(value + by)))}
    >
      ${sign}
    </button>
  `;
  return html`
    <div class="field stepper">
      <label for=${id}>${label}</label>
      ${step(-1, "−", T.card.fewer(label))}
      <input
        id=${id}
        type="number"
        inputmode="numeric"
        min=${least}
        max=${most}
        value=${typed ?? value}
        onInput=${onInput}
        onBlur=${() => setTyped(null)}
      />
      ${step(1, "+", T.card.more(label))}
    </div>
  `;
}
