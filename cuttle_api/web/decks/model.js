// A deck as the form holds it, and as the server takes it.
import { T } from "./text.js";

/**
 * `id` outlasts renaming. `key` is kept only until then. `text` is empty while it follows the abilities,
 * and `textFor` is the abilities that it was written for. A removed card keeps its place, for Undo.
 * @typedef {Omit<DeckCard, "key"> & {id: number, key?: string, textFor: string, isRemoved?: boolean}} FormCard
 * @typedef {{name: string, description: string, cards: FormCard[]}} FormDeck
 * @typedef {Schemas["Ability"]} Ability
 * @typedef {Schemas["Vocabulary"]} Vocabulary
 * @typedef {Schemas["OwnDeck"]} OwnDeck
 */

/** Moves use it, as in `choose seat-2`. */
const RESERVED_KEY = "seat";
/** Leaves room for a number within the longest key. */
const LONGEST_STEM = 50;

/** @param {{abilities: Ability[]}} card */
export const abilitiesOf = (card) => JSON.stringify(card.abilities);

/** @param {FormCard} card */
export const hasOldText = (card) => Boolean(card.text.trim()) && card.textFor !== abilitiesOf(card);

/** @param {FormDeck} deck */
export const keptCards = (deck) => deck.cards.filter((card) => !card.isRemoved);

/** @param {FormDeck} deck */
export const totalOf = (deck) => keptCards(deck).reduce((sum, card) => sum + card.count, 0);

/** @param {FormDeck} deck */
export const nextId = (deck) => Math.max(-1, ...deck.cards.map((card) => card.id)) + 1;

/** A picture that came with the key becomes the card's own, so that it outlasts the key.
 * @param {Deck} deck @param {string[]} pictures @returns {FormDeck} */
export const formOf = ({ name, description, cards }, pictures) => ({
  name,
  description,
  cards: cards.map((card, id) => ({
    ...card,
    id,
    picture: card.picture ?? pictures.find((picture) => picture === card.key),
    textFor: abilitiesOf(card),
  })),
});

/** @param {FormDeck} deck @returns {Deck} */
export function definitionOf(deck) {
  const kept = keptCards(deck);
  const taken = new Set([RESERVED_KEY, ...kept.map((card) => card.key)]);
  const cards = kept.map(({ name, count, doubloons, text, picture, abilities, key = freeKey(name, taken) }) => {
    taken.add(key);
    return { key, name, count, doubloons, text, abilities, picture: picture === key ? undefined : picture };
  });
  return { name: deck.name.trim() || T.names.none, description: deck.description, cards };
}

/** Equal for two decks that would be saved alike. @param {FormDeck} deck */
export const contentsOf = (deck) => JSON.stringify(definitionOf(deck));

/** @param {string} name @param {Set<string | undefined>} taken */
function freeKey(name, taken) {
  const words = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .slice(0, LONGEST_STEM)
    .match(/[a-z0-9]+/g);
  const stem = words?.join("-") ?? "card";
  let key = stem;
  for (let number = 2; taken.has(key); number++) key = `${stem}${number}`;
  return key;
}
