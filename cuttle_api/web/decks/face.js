// A card of the form, as the table will draw it.
import { PirateCardFace } from "../table/pirate-cards.js";
import { html } from "../ui/preact.js";

/** @param {{kind: DeckCard, effect?: string, look: string}} props */
export const Face = ({ kind, effect = "", look }) => html`
  <span class="card ${look}"><${PirateCardFace} kind=${{ ...kind, text: kind.text.trim() || effect }} /></span>
`;
