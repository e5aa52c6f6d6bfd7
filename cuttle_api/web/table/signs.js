// What a card or a move does, in pictures, for a player who can't yet read.
import { classes, html } from "../ui/preact.js";
import { GLYPHS } from "./glyphs.js";
import { paths } from "./shapes.js";
import { WORDS, meaningOf } from "./text.js";

/** @typedef {Schemas["Ability"]} Ability */
/** @typedef {{width: number, glyph?: string, text?: string}} Part */

/** In a glyph's units. */
const [HEIGHT, PADDING, GAP, LETTER, CARD_WIDTH] = [26, 2, 2, 10, 92];
/** The margins of these glyphs' sheets are empty. */
const NARROW = ["treasure", "permanent", "you", "one opponent"];

const LASTING = ["protect", "see hands", "change goal", "change value", "draw extra", "play extra"];
/** Whom these act on goes without saying. @type {Record<string, string>} */
const USUAL_WHOSE = { steal: "opponents", "see hands": "opponents" };
/** These can help or harm, so they always say whom. */
const AIMED = ["discard", "destroy", "change goal", "change value"];

/** @param {Ability} ability */
export const isLasting = (ability) => LASTING.includes(ability.do);

/** @param {string} glyph @returns {Part} */
const picture = (glyph) => ({ glyph, width: NARROW.includes(glyph) ? 20 : 24 });

/** What is done, to how many of what, and whose. @param {Ability} ability @returns {Part[]} */
function partsOf(ability) {
  const { do: verb, what, whose, count, by } = ability;
  const isAll = count === "all";
  const change = by ?? (isLasting(ability) ? count : undefined);
  // One coin in the picture is one treasure.
  const amount = isAll ? WORDS.all : what && count === 1 ? "" : String(count ?? "");
  const text = typeof change === "number" ? `${change < 0 ? "−" : "+"}${Math.abs(change)}` : amount;
  const saysWhose = whose && (AIMED.includes(verb) || whose !== (USUAL_WHOSE[verb] ?? "you"));
  return [
    picture(verb),
    ...(text ? [{ text, width: isAll ? 19 : LETTER * text.length + 2 }] : []),
    ...(what ? [picture(isAll || verb === "protect" ? `all ${what}` : what)] : []),
    ...(saysWhose ? [picture(whose)] : []),
  ];
}

/** @param {Ability} ability */
const widthOf = (ability) => partsOf(ability).reduce((sum, { width }) => sum + width, 2 * PADDING);

/** @param {Ability} ability @param {number} left @param {number} top */
function drawn(ability, left, top) {
  let end = PADDING;
  const parts = partsOf(ability).map(({ glyph, text, width }) => {
    const middle = (end += width) - width / 2;
    return glyph
      ? html`
          <g transform="translate(${middle - 12} 1)">${paths(GLYPHS[glyph] ?? [])}</g>
        `
      : html`
          <text x=${middle} y="19.5" textLength=${width - 2} lengthAdjust="spacingAndGlyphs">${text}</text>
        `;
  });
  return html`
    <g transform="translate(${left} ${top})">
      <rect class=${classes(isLasting(ability) && "lasting")} width=${widthOf(ability)} height=${HEIGHT} rx="6" />
      ${parts}
    </g>
  `;
}

/** One ability. It is 2em high. @param {{ability: Ability}} props */
export const Sign = ({ ability }) => html`
  <svg class="sign" viewBox="0 0 ${widthOf(ability)} ${HEIGHT}" aria-hidden="true">${drawn(ability, 0, 0)}</svg>
`;

/** @param {Ability[]} row */
const rowWidth = (row) => row.reduce((sum, ability) => sum + widthOf(ability) + GAP, -GAP);

/** As they fit across a card, in order. @param {Ability[]} abilities */
export function inRows(abilities, room = CARD_WIDTH) {
  /** @type {Ability[][]} */
  const rows = [];
  for (const ability of abilities) {
    const row = rows.at(-1);
    if (row && rowWidth([...row, ability]) <= room) row.push(ability);
    else rows.push([ability]);
  }
  return rows;
}

/** One drawing, so that all shrink together to the room on a card. @param {{rows: Ability[][]}} props */
export function SignRows({ rows }) {
  const width = Math.max(...rows.map(rowWidth));
  const signs = rows.flatMap((row, line) =>
    row.map((ability, place) => {
      const left = (width - rowWidth(row)) / 2 + rowWidth(row.slice(0, place)) + GAP;
      return drawn(ability, left, line * (HEIGHT + GAP));
    }),
  );
  return html`
    <svg class="sign" viewBox="0 0 ${width} ${rows.length * (HEIGHT + GAP) - GAP}">${signs}</svg>
  `;
}

/** @param {{name: string}} props One of `GLYPHS`. */
export const Glyph = ({ name }) => html`
  <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">${paths(GLYPHS[name])}</svg>
`;

/** What a card does when it is put to one use, which is a move's `kind`.
 * @param {{use: string, kind: DeckCard, task?: string, isStacked?: boolean}} props `task` is what a card is chosen for. */
export function UseSigns({ use, kind: { doubloons, abilities }, task = "", isStacked = false }) {
  function signs() {
    if (use === "treasure")
      return html`
        <b class="coin">${doubloons}</b>
      `;
    if (use !== "ability")
      return [use, ...(use === "choose" ? [task] : [])]
        .filter((name) => name in GLYPHS)
        .map(
          (name) => html`
            <${Glyph} name=${name} />
          `,
        );
    const own = abilities.filter((ability) => ability.do !== "cancel");
    return isStacked
      ? html`
          <${SignRows} rows=${inRows(own, 2 * CARD_WIDTH)} />
        `
      : own.map(
          (ability) => html`
            <${Sign} ability=${ability} />
          `,
        );
  }
  return html`
    <span class="signs" aria-hidden="true">${signs()}</span>
  `;
}

/** The same on a seat and on the button that chooses it. @param {{seat: number}} props */
export const SeatNumber = ({ seat }) => html`
  <b class="seat-number" aria-hidden="true">${seat + 1}</b>
`;

/** Each sign beside what it means, whatever the card's text says. @param {{abilities: Ability[]}} props */
export const Meanings = ({ abilities }) =>
  abilities.map(
    (ability) => html`
      <p class="meaning">
        <${Sign} ability=${ability} />
        <span>${meaningOf(ability)}</span>
      </p>
    `,
  );
