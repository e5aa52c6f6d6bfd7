// What is said over any screen: a toast, a dialog, and that we are offline or the server is busy.
import { T } from "../text.js";
import { Arming } from "./arming.js";
import { html, useEffect, useLayoutEffect, useRedraw, useRef } from "./preact.js";

const TOAST_MS = 5000;

/** @typedef {{title: string, content: Children}} Opened */

/** @typedef {"offline" | "busy" | null} Trouble */

const shown = { toast: "", trouble: /** @type {Trouble} */ (null), dialog: /** @type {Opened | null} */ (null) };
let redraw = () => {};
let toastTimer = 0;

/** @param {Partial<typeof shown>} changes */
function change(changes) {
  Object.assign(shown, changes);
  redraw();
}

/** @param {Trouble} trouble */
export function setTrouble(trouble) {
  if (trouble !== shown.trouble) change({ trouble });
}

/** @param {string} text */
export function toast(text) {
  change({ toast: text });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), TOAST_MS);
}

/** @param {string} title @param {Children} content */
export const openDialog = (title, content) => change({ dialog: { title, content }, toast: "" });

/** @param {string} [title] Only if it is this one. */
export function closeDialog(title) {
  if (!shown.dialog || (title && title !== shown.dialog.title)) return;
  change({ dialog: null });
  dispatchEvent(new Event("dialogclosed"));
}

export function Overlays() {
  const drawAgain = useRedraw();
  useLayoutEffect(() => void (redraw = drawAgain), []);
  const { dialog } = shown;
  return html`
    <div id="offline" role="status">${shown.trouble && T[shown.trouble]}</div>
    <div id="toast" role="alert">${!dialog && shown.toast}</div>
    ${
      dialog &&
      html`
        <${Dialog} key=${dialog.title} ...${dialog} />
      `
    }
  `;
}

/** @param {Opened} props */
function Dialog({ title, content }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, unlike removing it, gives the focus back.
    return () => element?.close();
  }, []);
  useEffect(
    () => /** @type {HTMLElement | undefined} */ (dialog.current?.querySelector("input:not([type=checkbox])"))?.focus(),
    [],
  );
  /** @param {MouseEvent} event */
  const closeFromBackdrop = (event) => event.target === dialog.current && event.detail < 2 && closeDialog();
  // An open dialog covers the toast, so it shows that text itself.
  return html`
    <dialog ref=${dialog} aria-label=${title} onCancel=${() => closeDialog()} onClick=${closeFromBackdrop}>
      <header>
        <h2>${title}</h2>
        <button class="button quiet" onClick=${() => closeDialog()}>${T.close}</button>
      </header>
      <div class="stacked" tabindex="0">
        <p role="alert">${shown.toast}</p>
        <${Arming}>${content}<//>
      </div>
    </dialog>
  `;
}
