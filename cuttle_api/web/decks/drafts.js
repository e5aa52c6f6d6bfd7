// Work that is not saved yet, which this browser keeps for each user and deck.

/**
 * `basedOn` is the `updated_at` of the deck that it changes. `file` is what was imported.
 * `sent` is a first save whose answer never came, with its idempotency key.
 * @typedef {{deck: import("./model.js").FormDeck, basedOn?: string, file?: {source: string, contents: string},
 *   sent?: {source: string, key: string}}} Draft
 */

/** @param {Me} me @param {string} place The editor's address after `/deck/`. */
export const draftKey = (me, place) => `cuttle.draft.${me.user_id}.${place}`;

/** @param {string} origin A supplied deck's id, one's own deck's, an import's, or empty for none. */
export const newPlace = (origin) => (origin ? `new?from=${encodeURIComponent(origin)}` : "new");

/** @param {Me} me @param {string} place @returns {Draft | null} */
export const readDraft = (me, place) => JSON.parse(localStorage.getItem(draftKey(me, place)) ?? "null");

/** False if the browser has no room for it. @param {Me} me @param {string} place @param {Draft} draft */
export function keepDraft(me, place, draft) {
  try {
    localStorage.setItem(draftKey(me, place), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** @param {Me} me @param {string} place */
export const dropDraft = (me, place) => localStorage.removeItem(draftKey(me, place));

/** @param {Me} me */
export function draftsOf(me) {
  const prefix = draftKey(me, "");
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort()
    .map((place) => ({ place, .../** @type {Draft} */ (readDraft(me, place)) }));
}
