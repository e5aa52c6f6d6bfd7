// Choosing a deck, and reading its cards before a match.
import { get, list } from "../api.js";
import { T } from "../text.js";
import { Button, Select } from "../ui/controls.js";
import { html } from "../ui/preact.js";
import { hasAccount } from "../user.js";

/** @typedef {{id: string, name: string, description: string, isOwn?: boolean}} Choice */

/** @param {Me | null} me @param {AbortSignal} signal @returns {Promise<Choice[]>} */
export async function ownDecks(me, signal) {
  if (!hasAccount(me)) return [];
  // The form still works with the server's decks.
  const decks = await list("/decks", signal).catch(() => []);
  return decks.map((deck) => ({ ...deck, isOwn: true }));
}

/** @param {RuleSet} ruleset @param {Choice[]} own @returns {Choice[]} */
export const decksOf = ({ decks }, own) => (decks.length ? [...decks, ...own] : []);

/** @param {string} ruleset @param {Choice} deck @returns {Promise<Deck>} */
export const definitionOf = (ruleset, { id, isOwn }) =>
  get(isOwn ? `/decks/${id}` : `/rulesets/${ruleset}/decks/${id}`);

/** @param {{load: () => Deck | Promise<Deck>, look?: string}} props */
export function ReadDeck({ load, look }) {
  async function read() {
    const [{ openDeck }, deck] = await Promise.all([import("../table/deck-sheet.js"), load()]);
    openDeck(deck);
  }
  return html`
    <${Button} look=${look} act=${read}>${T.decks.read}<//>
  `;
}

/** @param {{ruleset: string, decks: Choice[], deck: Choice, choose: (id: string) => void}} props */
export const DeckChoice = ({ ruleset, decks, deck, choose }) => html`
  <${Select}
    label=${T.start.deck}
    choices=${decks.map(({ id, name, isOwn }) => [id, isOwn ? T.decks.yours(name) : name])}
    value=${deck.id}
    choose=${choose}
    help=${deck.description}
  />
  <div class="row deck-links">
    <${ReadDeck} look="quiet" load=${() => definitionOf(ruleset, deck)} />
    <a class="button quiet" href="/decks">${T.decks.own}</a>
  </div>
`;
