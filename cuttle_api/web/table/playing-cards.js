// The faces of the 52 ordinary cards, on a 100 by 140 sheet.
import { T } from "../text.js";
import { html } from "../ui/preact.js";

/** Each suit is drawn around the origin, 20 units across. @type {Record<string, string>} */
const SUITS = {
  C: "M-1.6 2.4A5 5 0 1 1-3.9-2.9A5 5 0 1 1 3.9-2.9A5 5 0 1 1 1.6 2.4Q1.6 8 4.5 10H-4.5Q-1.6 8-1.6 2.4Z",
  D: "M0-11Q3.5-4.5 8.5 0Q3.5 4.5 0 11Q-3.5 4.5-8.5 0Q-3.5-4.5 0-11Z",
  H: "M0 10C-3 5-10 1-10-4.5A5.1 5.1 0 0 1 0-5.5A5.1 5.1 0 0 1 10-4.5C10 1 3 5 0 10Z",
  S: "M0-11C3-6 9.5-3 9.5 2A4.4 4.4 0 0 1 1.3 4Q1.5 8.5 4.5 10H-4.5Q-1.5 8.5-1.3 4A4.4 4.4 0 0 1-9.5 2C-9.5-3-3-6 0-11Z",
};
/** How many pips stand in the outer columns, and where the middle ones do. @type {Record<string, [number, number[]]>} */
const PIPS = {
  2: [0, [0, 1]],
  3: [0, [0, 0.5, 1]],
  4: [2, []],
  5: [2, [0.5]],
  6: [3, []],
  7: [3, [0.25]],
  8: [3, [0.25, 0.75]],
  9: [4, [0.5]],
  T: [4, [1 / 6, 5 / 6]],
};
/** @type {Record<string, string>} */
const HATS = {
  K: "M47 62L44 40L55 50L63 35L71 50L82 40L79 62Z",
  Q: "M48 61L46 48Q54 55 56 45Q63 54 70 45Q72 55 80 48L78 61ZM63 38a4 4 0 1 0 .1 0Z",
  J: "M44 64Q48 46 68 49Q80 51 82 64ZM72 50Q78 36 90 36Q86 48 72 50Z",
};

/** @param {string} card */
export const playingCardName = ([rank, suit]) => T.table.cardName(T.table.ranks[rank] ?? rank, T.table.suits[suit]);

/** @param {{card: string, isGlasses: boolean}} props */
export function PlayingCardFace({ card: [rank, suit], isGlasses }) {
  /** @param {number} x @param {number} y @param {number} size */
  const pip = (x, y, size) => html`
    <path d=${SUITS[suit]} transform="translate(${x} ${y}) scale(${size})" />
  `;
  const corner = html`
    <text x="6" y="36" letter-spacing="-4">${rank === "T" ? "10" : rank}</text>
  `;
  const [outer, middle] = PIPS[rank] ?? [0, []];
  const rows = Array.from({ length: outer }, (_, row) => 56 + (68 * row) / (outer - 1));
  const glasses = html`
    <rect class="tint" width="100" height="140" rx="9" />
    <g transform="translate(2 2) scale(0.6)">${corner}${pip(48, 24, 1.2)}</g>
    <path class="lenses" d="M28 61a17 17 0 1 0 .1 0M72 61a17 17 0 1 0 .1 0" />
    <path class="frame" d="M44 73q6-6 12 0M11 74L6 54M89 74l5-20" />
  `;
  const portrait =
    HATS[rank] &&
    html`
      <path d="M36 133Q36 94 63 92Q92 94 92 133Z" />
      ${
        rank === "Q" &&
        html`
          <path class="gold" d="M48 60Q36 92 46 100H80Q90 92 78 60Z" />
        `
      }
      <ellipse class="skin" cx="63" cy="74" rx="15" ry="18" />
      <path d="M57 71a2 2 0 1 0 .1 0ZM69 71a2 2 0 1 0 .1 0Z" />
      ${
        rank === "K"
          ? html`
              <path class="gold" d="M48 78Q63 88 78 78Q76 100 63 104Q50 100 48 78Z" />
            `
          : html`
              <path d="M57 82Q63 88 69 82Z" />
            `
      }
      <path class=${rank === "J" ? null : "gold"} d=${HATS[rank]} />
      <g class="paper">${pip(64, 118, 0.9)}</g>
    `;
  const ordinary = [
    corner,
    pip(19, 57, 1.35),
    rank === "A" && pip(61, 94, 2.8),
    rows.flatMap((y) => [pip(48, y, 0.85), pip(84, y, 0.85)]),
    middle.map((share) => pip(66, 56 + 68 * share, 0.85)),
    portrait,
  ];
  return html`
    <svg viewBox="0 0 100 140" class="suit-${suit}" aria-hidden="true">${isGlasses ? glasses : ordinary}</svg>
  `;
}
