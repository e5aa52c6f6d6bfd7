// The deck being edited: each change goes to its draft at once, and to the server on Save.
import { call, newKey } from "../api.js";
import { useEffect, useLayoutEffect, useRedraw, useRef } from "../ui/preact.js";
import { draftKey, dropDraft, keepDraft, readDraft } from "./drafts.js";
import { contentsOf } from "./model.js";
import { nullIfMissing } from "./opening.js";

/** @import {Draft} from "./drafts.js" */
/** @import {FormDeck, OwnDeck} from "./model.js" */

/** @param {Me} me @param {import("./opening.js").Opening} opening */
export function useEditing(me, { place, saved, start, draft }) {
  const redraw = useRedraw();
  // One object, since a save that ends must see what was typed while it ran.
  const now = useRef({
    place,
    saved,
    savedDeck: saved && start,
    /** @type {Draft} */
    draft: draft ?? { deck: start, basedOn: saved?.updated_at },
    isKept: true,
    isShown: true,
  }).current;
  const isSaved = () => Boolean(now.savedDeck && contentsOf(now.savedDeck) === contentsOf(now.draft.deck));

  /** @param {Partial<Draft>} changes */
  function revise(changes) {
    now.draft = { ...now.draft, ...changes };
    if (isSaved()) dropDraft(me, now.place);
    now.isKept = isSaved() || keepDraft(me, now.place, now.draft);
    redraw();
  }

  /** An unanswered save is sent again as it was, so that it makes one deck whether or not it had arrived.
   * @param {string} source @returns {Promise<OwnDeck>} */
  async function create(source) {
    const sent = now.draft.sent ?? { source, key: newKey() };
    revise({ sent });
    const headers = { "Idempotency-Key": sent.key };
    const made = await call("POST", "/decks", { source: sent.source }, { headers }).catch((error) => {
      if (error.code !== "idempotency_key_reused") throw error;
      // The deck that it made has been changed since, and is not to be overwritten.
      revise({ sent: undefined });
      return create(source);
    });
    return made.source === source ? made : call("PUT", `/decks/${made.id}`, { source });
  }

  /** @param {FormDeck} deck @param {string} source */
  async function store(deck, source) {
    // One that was deleted on another device is made again.
    /** @type {OwnDeck} */
    const stored =
      (now.saved && (await call("PUT", `/decks/${now.saved.id}`, { source }).catch(nullIfMissing))) ??
      (await create(source));
    // Its author may have left, come back and typed more.
    const latest = (!now.isShown && readDraft(me, now.place)) || now.draft;
    dropDraft(me, now.place);
    // Not by the router, which would load the screen again under the author's fingers.
    if (now.isShown) history.replaceState(null, "", `/deck/${stored.id}`);
    Object.assign(now, { place: stored.id, saved: stored, savedDeck: deck });
    revise({ deck: latest.deck, basedOn: stored.updated_at, sent: undefined });
  }

  useLayoutEffect(() => {
    // A save whose answer was lost leaves a draft that holds nothing new.
    if (isSaved()) revise({ basedOn: saved?.updated_at });
    return () => void (now.isShown = false);
  }, []);
  useEffect(() => {
    /** Two tabs share one draft, so each follows the other's typing. @param {StorageEvent} event */
    function follow({ key, newValue }) {
      if (key !== draftKey(me, now.place) || !newValue) return;
      now.draft = JSON.parse(newValue);
      redraw();
    }
    /** @param {BeforeUnloadEvent} event */
    const warn = (event) => now.isKept || event.preventDefault();
    const leaving = new AbortController();
    addEventListener("storage", follow, { signal: leaving.signal });
    addEventListener("beforeunload", warn, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);

  return {
    deck: now.draft.deck,
    saved: now.saved,
    isSaved: isSaved(),
    isKept: now.isKept,
    isBehind: Boolean(now.saved && !isSaved() && now.draft.basedOn !== now.saved.updated_at),
    /** @param {(deck: FormDeck) => Partial<FormDeck>} changesTo */
    change: (changesTo) => revise({ deck: { ...now.draft.deck, ...changesTo(now.draft.deck) } }),
    discard: () => now.savedDeck && revise({ deck: now.savedDeck, basedOn: now.saved?.updated_at }),
    /** The file that this deck was read from, if it is unchanged. @param {FormDeck} deck */
    fileOf(deck) {
      if (now.savedDeck && contentsOf(now.savedDeck) === contentsOf(deck)) return now.saved?.source;
      return now.draft.file?.contents === contentsOf(deck) ? now.draft.file.source : undefined;
    },
    store,
  };
}
