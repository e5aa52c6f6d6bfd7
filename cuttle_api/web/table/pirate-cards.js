// The faces of Scuttle!'s cards. A card with no picture has the sign of its first ability as an emblem.
import { classes, html } from "../ui/preact.js";
import { GLYPHS } from "./glyphs.js";
import { PICTURES } from "./pirate-pictures.js";
import { paths } from "./shapes.js";
import { Glyph, SignRows, inRows, isLasting } from "./signs.js";

export const PICTURE_NAMES = Object.keys(PICTURES);

/** @param {Deck} deck @param {string} card @returns {DeckCard} */
export function kindOf(deck, card) {
  const key = card.slice(0, card.lastIndexOf("-"));
  return (
    deck.cards.find((each) => each.key === key) ?? { key, name: key, count: 1, doubloons: 0, text: "", abilities: [] }
  );
}

/** It is 3em across. @param {{name: string}} props One of `PICTURE_NAMES`. */
export const Picture = ({ name }) => html`
  <svg class="picture" viewBox="0 0 48 48" aria-hidden="true">${paths(PICTURES[name])}</svg>
`;

/** @param {DeckCard} kind */
function pictureOf({ picture = "", key, abilities: [first] }) {
  const name = [picture, key].find((each) => Object.hasOwn(PICTURES, each));
  return name || !first
    ? html`
        <${Picture} name=${name ?? "coin"} />
      `
    : html`
        <svg class="picture emblem" viewBox="-2 -2 28 28">${paths(GLYPHS[first.do] ?? [])}</svg>
      `;
}

/** It fills a `.card`, whose width is `--w`. @param {{kind: DeckCard}} props */
export function PirateCardFace({ kind }) {
  const { name, text, doubloons, abilities } = kind;
  const [rows, isPermanent] = [inRows(abilities), abilities.some(isLasting)];
  return html`
    <span
      class=${classes("parchment", `rows-${Math.min(rows.length, 3)}`, isPermanent && "permanent")}
      aria-hidden="true"
    >
      ${
        doubloons > 0 &&
        html`
          <b class="coin">${doubloons}</b>
        `
      }
      ${
        isPermanent &&
        html`
          <${Glyph} name="permanent" />
        `
      }
      ${pictureOf(kind)}
      <bdi class="title" style=${{ "--letters": Math.max(1, ...name.split(/[ -]/).map((word) => word.length)) }}>
        ${name}
      </bdi>
      <bdi class="text">${text}</bdi>
      ${
        rows.length > 0 &&
        html`
          <${SignRows} rows=${rows} />
        `
      }
    </span>
  `;
}
