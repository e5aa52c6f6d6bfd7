// Deck files, in and out.
import { call } from "../api.js";
import { Button } from "../ui/controls.js";
import { saveFile } from "../ui/download.js";
import { openDialog, toast } from "../ui/overlays.js";
import { go } from "../ui/page.js";
import { html, useRef, useState } from "../ui/preact.js";
import { keepDraft, newPlace } from "./drafts.js";
import { contentsOf, formOf } from "./model.js";
import { T } from "./text.js";

/** @import {Vocabulary} from "./model.js" */

/** @param {string} name @param {string} source */
export function exportDeck(name, source) {
  const stem = name.replace(/[\\/:*?"<>|]/g, " ").replace(/^[\s.]+|[\s.]+$/g, "");
  saveFile(`${stem || T.files.fallbackName}.toml`, source);
}

/** @param {string} name @param {string[]} reasons */
const refuse = (name, reasons) =>
  openDialog(
    T.files.refused,
    html`
      <p>${T.files.refusedBecause(name)}</p>
      <ul class="file-mistakes">
        ${reasons.map(
          (reason) => html`
            <li>${reason}</li>
          `,
        )}
      </ul>
      <p>${T.files.nothingChanged}</p>
    `,
  );

/** Only the server decodes it, so that it is read as `cuttle deck check` reads it.
 * @param {File} file @param {Me} me @param {Vocabulary} vocabulary */
async function importDeck(file, me, { limits, pictures }) {
  if (file.size > limits.file_bytes) return refuse(file.name, [T.files.tooLarge(limits.file_bytes)]);
  if (file.size === 0) return refuse(file.name, [T.files.empty]);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  /** @type {Schemas["DeckCheck"]} */
  const { mistakes, definition, source } = await call("POST", "/decks/check", { file: btoa(bytes.join("")) });
  if (!definition || !source)
    return refuse(
      file.name,
      mistakes.map(({ text }) => text),
    );
  const [deck, place] = [formOf(definition, pictures), newPlace(`file.${Date.now()}`)];
  if (!keepDraft(me, place, { deck, file: { source, contents: contentsOf(deck) } })) return toast(T.files.noRoom);
  if (location.pathname === "/decks") go(`/deck/${place}`);
  toast(T.files.loaded(file.name));
}

/** @param {{me: Me, vocabulary: Vocabulary}} props */
export function ImportButton({ me, vocabulary }) {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [isReading, setReading] = useState(false);
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function read({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    setReading(true);
    await importDeck(file, me, vocabulary).catch(({ message }) => refuse(file.name, [message]));
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    setReading(false);
  }
  // It has no `accept`, with which a phone that doesn't know TOML would offer no file at all.
  return html`
    <input ref=${chooser} type="file" hidden onChange=${read} />
    <${Button} act=${() => isReading || chooser.current?.click()}>${isReading ? T.files.reading : T.files.import}<//>
  `;
}
