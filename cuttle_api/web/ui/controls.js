// Buttons and forms that do one thing at a time, and show the reason when it is refused.
import { T } from "../text.js";
import { isMeant, useIsArmed } from "./arming.js";
import { openDialog, toast } from "./overlays.js";
import { classes, html, useId, useLayoutEffect, useRef, useState } from "./preact.js";

/** @returns {[boolean, (work: () => unknown) => Promise<void>]} */
function useOneAtATime() {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);
  /** @param {() => unknown} work */
  async function run(work) {
    if (isRunning.current) return;
    setBusy((isRunning.current = true));
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (error.name !== "AbortError") toast(error.message);
    } finally {
      setBusy((isRunning.current = false));
    }
  }
  return [isBusy, run];
}

/** @param {{act: () => unknown, look?: string, children: Children}} props The rest are attributes. */
export function Button({ act, look, children, ...attributes }) {
  const [[isBusy, run], isArmed] = [useOneAtATime(), useIsArmed()];
  return html`
    <button
      type="button"
      class=${classes("button", look)}
      aria-busy=${isBusy}
      aria-disabled=${!isArmed}
      onClick=${(/** @type {MouseEvent} */ event) => isMeant(event, isArmed) && run(act)}
      ...${attributes}
    >
      ${children}
    </button>
  `;
}

/** @param {{label: string, submit: (values: Record<string, string>, all: FormData) => unknown, children: Children}} props */
export function Form({ label, submit, children }) {
  const [isBusy, run] = useOneAtATime();
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function onSubmit(event) {
    event.preventDefault();
    const all = new FormData(event.currentTarget);
    run(() => submit(/** @type {Record<string, string>} */ (Object.fromEntries(all)), all));
  }
  return html`
    <form class="stacked" onSubmit=${onSubmit}>
      ${children}
      <button class="button primary" aria-busy=${isBusy}>${label}</button>
    </form>
  `;
}

/** One of several on a page. It says whether its changes are saved, in the words that `submit` returns.
 * @param {{label: string, submit: (values: Record<string, string>, all: FormData) => Promise<string | void>, children: Children}} props */
export function SettingsForm({ label, submit, children }) {
  const [state, setState] = useState("");
  /** @type {typeof submit} */
  const save = async (values, all) => setState((await submit(values, all)) ?? "");
  return html`
    <div class="stacked" onInput=${() => setState(T.unsaved)}>
      <${Form} label=${label} submit=${save}>${children}<//>
      <${Confirmation} text=${state} isDone=${state !== T.unsaved} />
    </div>
  `;
}

/** @param {{text: string, isDone?: boolean}} props */
export function Confirmation({ text, isDone = true }) {
  const line = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (text && isDone && line.current?.scrollIntoView({ block: "nearest" })), [text]);
  return html`
    <p ref=${line} class=${classes("confirmation", isDone && "done")} role="status">${text}</p>
  `;
}

/** @param {{label: string}} props The rest are the input's attributes. */
export const Field = ({ label, ...attributes }) => html`
  <label class="field">
    ${label}
    <input ...${attributes} />
  </label>
`;

/** For a player who has given no name yet. @param {{name: string, required?: boolean}} attributes */
export const NameField = (attributes) => html`
  <${Field} label=${T.yourName} maxlength="60" autocomplete="nickname" ...${attributes} />
`;

/** @param {{label: string}} props The rest are the input's attributes. */
export const Tick = ({ label, ...attributes }) => html`
  <label class="tick">
    <input type="checkbox" ...${attributes} />
    ${label}
  </label>
`;

/** @param {{label: string, choices: [string, string][], value: string, choose: (value: string) => void, help?: string}} props */
export function Select({ label, choices, value, choose, help }) {
  const id = useId();
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onChange = (event) => choose(event.currentTarget.value);
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <select id=${id} value=${value} onChange=${onChange} aria-describedby=${help && `${id}-help`}>
        ${choices.map(
          ([choice, text]) => html`
            <option value=${choice}>${text}</option>
          `,
        )}
      </select>
      ${
        help &&
        html`
          <small id="${id}-help">${help}</small>
        `
      }
    </div>
  `;
}

/** @param {{title: string, children: Children}} props */
export const Section = ({ title, children }) => html`
  <section class="stacked">
    <h2>${title}</h2>
    ${children}
  </section>
`;

/** @param {{title: string, warning: string, yes: string, look?: string}} question @param {() => unknown} act */
export function confirmFirst({ title, warning, yes, look = "danger" }, act) {
  openDialog(
    title,
    html`
      <p>${warning}</p>
      <${Button} look=${look} act=${act}>${yes}<//>
    `,
  );
}
