// The faces of Scuttle!'s cards. A card with no picture of its own gets an emblem for its ability.
import { html } from "../ui/preact.js";
import { PICTURES } from "./pirate-pictures.js";

/** @type {Record<string, string>} */
const EMBLEMS = {
  destroy: "M20 4l-1 5-9 9-4-4 9-9zM4 13l7 7M7 17l-4 4",
  "destroy all": "M12 12a2 2 0 1 1 3 1.700a5 5 0 0 1-8-3a7 7 0 0 1 14 1a9 9 0 0 1-18 1",
  steal: "M12 7v14M12 7a2 2 0 1 0-.1 0M4 14q1 7 8 7t8-7M8 11h8",
  discard: "M5 4h10v14H5zM14 14l7 7M21 14l-7 7",
  draw: "M11 3v14M11 4q8 5 8 11h-8M3 18q9 6 18 0",
  recover: "M9 3h6M12 3v10M7 13h10v3q0 4-5 6q-5-2-5-6z",
  "turn over": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  protect: "M12 3l8 3v6q0 7-8 10q-8-3-8-10V6z",
  "see hands": "M2 12q10-13 20 0q-10 13-20 0zM12 9a3 3 0 1 0 .1 0",
  "change goal": "M6 22V3M6 4h14l-4 5 4 5H6",
  "change value": "M12 3a9 9 0 1 0 .1 0M12 8v8M8 12h8",
  "draw extra": "M4 21L17 7M6 18Q4 6 20 3q0 14-14 15",
  none: "M3 20V10q0-5 5-5h8q5 0 5 5v10zM3 12h18M12 11v4",
};

/** @param {Deck} deck @param {string} card @returns {DeckCard} */
export function kindOf(deck, card) {
  const key = card.slice(0, card.lastIndexOf("-"));
  return (
    deck.cards.find((each) => each.key === key) ?? { key, name: key, count: 1, doubloons: 0, text: "", abilities: [] }
  );
}

/** @param {{kind: DeckCard}} props */
export function PirateCardFace({ kind: { key, name, text, doubloons, abilities } }) {
  const [first] = abilities;
  const emblem = EMBLEMS[`${first?.do} ${first?.count}`] ?? EMBLEMS[first?.do] ?? EMBLEMS.none;
  const picture = Object.hasOwn(PICTURES, key)
    ? html`
        <svg viewBox="0 0 48 48">
          ${PICTURES[key].map(
            ([d, fill]) => html`
              <path d=${d} fill=${fill} />
            `,
          )}
        </svg>
      `
    : html`
        <svg viewBox="0 0 24 24"><path d=${emblem} fill="none" /></svg>
      `;
  return html`
    <span class="parchment" aria-hidden="true">
      ${
        doubloons > 0 &&
        html`
          <b class="coin">${doubloons}</b>
        `
      }${picture}
      <span class="title" style=${{ "--letters": Math.max(...name.split(/[ -]/).map((word) => word.length)) }}>
        ${name}
      </span>
      <span class="text">${text}</span>
    </span>
  `;
}
