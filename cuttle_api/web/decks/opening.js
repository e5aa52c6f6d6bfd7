// What the editor begins with, for an address.
import { get, hasStatus } from "../api.js";
import { newPlace, readDraft } from "./drafts.js";
import { formOf } from "./model.js";
import { T } from "./text.js";

/** @import {FormDeck, OwnDeck, Vocabulary} from "./model.js" */
/** `start` is the deck without the changes in `draft`.
 * @typedef {{place: string, vocabulary: Vocabulary, sizes: number[], saved: OwnDeck | null, start: FormDeck,
 *   draft: import("./drafts.js").Draft | null}} Opening */

/** @param {unknown} error */
export function nullIfMissing(error) {
  if (hasStatus(error, 404)) return null;
  throw error;
}

/** @param {string} origin @param {RuleSet} ruleset @param {AbortSignal} signal @returns {Promise<Deck | null>} */
async function newDeck(origin, { decks }, signal) {
  if (!origin) return { name: T.names.empty, description: "", cards: [] };
  if (decks.some(({ id }) => id === origin)) {
    const { name, cards } = await get(`/rulesets/scuttle/decks/${origin}`, signal);
    return { name: T.names.fromSupplied(name), description: "", cards };
  }
  const own = await get(`/decks/${encodeURIComponent(origin)}`, signal).catch(nullIfMissing);
  return own && { ...own, name: T.names.copy(own.name) };
}

/** @param {Me} me @param {Route} route @param {AbortSignal} signal @returns {Promise<Opening>} */
export async function loadOpening(me, { id, query: { from = "" } }, signal) {
  const place = id === "new" ? newPlace(from) : id;
  /** @type {[Vocabulary, RuleSet, OwnDeck | null]} */
  const [vocabulary, ruleset, saved] = await Promise.all([
    get("/rulesets/scuttle/vocabulary", signal),
    get("/rulesets/scuttle", signal),
    id === "new" ? null : get(`/decks/${encodeURIComponent(id)}`, signal).catch(nullIfMissing),
  ]);
  const fresh = id === "new" && !readDraft(me, place) ? await newDeck(from, ruleset, signal) : null;
  if (fresh) fresh.name = [...fresh.name].slice(0, vocabulary.limits.name).join("");
  const [draft, definition] = [readDraft(me, place), saved ?? fresh];
  // A draft outlives the deck that it changed or was copied from.
  const start = definition ? formOf(definition, vocabulary.pictures) : draft?.deck;
  if (!start) throw new Error(T.editor.missing);
  return { place, vocabulary, sizes: ruleset.seat_counts, saved, start, draft };
}
