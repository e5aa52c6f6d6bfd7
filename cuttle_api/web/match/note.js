// A player's private note on a match.
import { call } from "../api.js";
import { shortened } from "../format.js";
import { refreshInbox } from "../inbox-watch.js";
import { useInbox } from "../inbox.js";
import { T } from "../text.js";
import { Form } from "../ui/controls.js";
import { closeDialog, openDialog, toast } from "../ui/overlays.js";
import { html, useEffect, useRef, useState } from "../ui/preact.js";

/** Notes that could not be saved, by their path, for the next time that the dialog opens. */
const unsaved = new Map();

/** The note as a line for the log, or else "". @param {string} id The match's. */
export function useNoteLine(id) {
  const [text, setText] = useState("");
  const isNoted = useInbox().noted.includes(id);
  useEffect(() => {
    if (!isNoted) return;
    const load = () =>
      call("GET", `/matches/${id}/note`).then(
        (note) => setText(note.text),
        () => null,
      );
    load();
    addEventListener("notesaved", load);
    return () => removeEventListener("notesaved", load);
  }, [isNoted]);
  return isNoted && text ? T.note.line(shortened(text)) : "";
}

/** @param {string} path The note's own. */
export async function openNote(path) {
  const { text } = await call("GET", path);
  openDialog(
    T.note.title,
    html`
      <${Note} path=${path} text=${unsaved.get(path) ?? text} />
    `,
  );
}

/** @param {{path: string, text: string}} props */
function Note({ path, text }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  async function save() {
    if (unsaved.has(path)) await call("PUT", path, { text: unsaved.get(path) });
    unsaved.delete(path);
    refreshInbox();
    dispatchEvent(new Event("notesaved"));
    closeDialog(T.note.title);
    toast(T.note.saved);
  }
  // Closing the dialog saves it too.
  useEffect(() => () => void (unsaved.has(path) && save().catch((error) => toast(error.message))), []);
  return html`
    <${Form} label=${T.note.save} submit=${save}>
      <label class="field">
        ${T.note.help}
        <textarea
          ref=${field}
          maxlength="5000"
          rows="6"
          defaultValue=${text}
          onInput=${() => unsaved.set(path, field.current?.value)}
        />
      </label>
    <//>
  `;
}
