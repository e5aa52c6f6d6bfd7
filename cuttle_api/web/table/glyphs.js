// The parts of which signs are made, as filled shapes on a 24 by 24 sheet.
import { BLACK, BLUE, GOLD, LINE, PINE, PURPLE, RED, SEA, SKIN, STEEL, WHITE, disc } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

/** The colour of a card's back at the table. */
const BACK = "#a3323f";

/** @param {number} x @param {number} y @param {number} r @returns {Shape[]} */
const coin = (x, y, r) => [
  [disc(x, y, r), GOLD],
  [disc(x, y, 0.6 * r), "#ffe08a", "#a87410"],
];

/** @param {number} x @param {number} y @param {number} r @returns {Shape[]} */
function permanent(x, y, r) {
  const loop = (/** @type {number} */ reach) => `c${reach} ${-0.95 * r} ${reach} ${0.95 * r} 0 0`;
  return [
    [`M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`, PINE],
    [`M${x} ${y}${loop(r)}${loop(-r)}`, LINE, WHITE, 0.22 * r],
  ];
}

/** @param {number} x @returns {Shape[]} */
const friend = (x) => [
  [`M${x - 7} 22q0-8 7-8t7 8z`, BLUE],
  [disc(x, 9, 5.5), SKIN],
  [`M${x - 2.5} 10.5q2.5 2.5 5 0M${x - 2} 7.5v.1M${x + 2} 7.5v.1`, LINE],
];

/** The hat tells a rival from a friend where colour can't. @param {number} x @returns {Shape[]} */
const rival = (x) => [
  [`M${x - 7} 22q0-7 7-7t7 7z`, RED],
  [disc(x, 11, 5), SKIN],
  [`M${x - 7.5} 9q2.5-1 3-4q4.5-5 9 0q.5 3 3 4z`, BLACK],
  [`M${x - 2} 11.5v.1M${x + 2} 11.5v.1`, LINE],
];

/** @type {Shape[]} */
const BIN = [["M5 14h14l-1.5 9h-11zM3.5 12h17v2.5h-17zM9.5 17v4M14.5 17v4", STEEL]];

/** @type {Shape} */
const PLUS = ["M14 10h5v4h4v5h-4v4h-5v-4h-4v-5h4z", PINE, WHITE];

/** @type {Record<string, Shape[]>} */
export const GLYPHS = {
  draw: [["M3 2h13v18H3z", WHITE], ["M5 4h9v14H5z", BACK, LINE], PLUS],
  discard: [["M9 1l10 3-3.5 12-10-3z", WHITE], ["M10.3 3.3l6.5 2-2.5 8.5-6.5-2z", BACK, LINE], ...BIN],
  destroy: [
    ["M18 0l1.5 3 3.5-1.5-1.5 3.5 2.5 2-3.5 .5-.5 3.5-2.5-3-3.5-3.5 3.5-.5z", "#ff8a1e", RED, 0.8],
    [`${disc(10.5, 14.5, 8.5)}M13 7l2-2 4 4-2 2z`, BLACK],
    ["M5.5 13.5q.7-3.3 4-4", LINE, WHITE, 1.6],
  ],
  steal: [
    ["M22 3H12a9 9 0 0 0 0 18h10v-6H12a3 3 0 0 1 0-6h10z", RED],
    ["M17 3h5v6h-5zM17 15h5v6h-5z", WHITE],
  ],
  recover: [...BIN, ["M12 0l8.5 8.5H15V17H9V8.5H3.5z", PINE, WHITE]],
  "turn over": [
    ["M4 3.5L18 1l3 19.5L7 23z", PURPLE],
    ["M8.5 9c-.5-5 7.5-6 7.5-1c0 3-3.5 3-3 6.5M13.6 18.5v.1", LINE, WHITE, 2.6],
  ],
  "play again": [
    ["M19.5 15.5A8 8 0 1 1 17 6.5", LINE, BLUE, 4],
    ["M22.5 1.5v10h-10z", BLUE, LINE],
  ],
  cancel: [
    ["M7.5 1h9L23 7.5v9L16.5 23h-9L1 16.5v-9z", "#d21f1f"],
    ["M8.5 7.5V14M11.3 5.5V13M14.1 6V13M16.8 8v6M5.5 13l3.5 4", LINE, WHITE, 2.1],
    ["M7.5 12.5h10.4v3q0 4.5-5 4.5t-5.4-4.5z", WHITE, LINE],
  ],
  protect: [
    ["M12 1.5q4 3 9 3v7q0 8-9 11.5q-9-3.5-9-11.5v-7q5 0 9-3z", BLUE],
    ["M12 4.5q3 2 6.5 2.3v5q0 5.5-6.5 8.5z", WHITE, LINE],
  ],
  "see hands": [
    ["M1 12q11-15 22 0q-11 15-22 0z", WHITE],
    [disc(12, 12, 5.5), SEA],
    [disc(12, 12, 2.2), BLACK],
  ],
  "change goal": [
    ["M4 2h18v13.5H4z", WHITE],
    [
      "M4 2h4.5v4.5H4zM13 2h4.5v4.5H13zM8.5 6.5H13V11H8.5zM17.5 6.5H22V11h-4.5zM4 11h4.5v4.5H4zM13 11h4.5v4.5H13z",
      BLACK,
      LINE,
    ],
    ["M3.5 1.5V23", LINE, BLACK, 2],
  ],
  "change value": [
    ...coin(10, 14, 8.5),
    ["M18 0l1.7 4.3L24 6l-4.3 1.7L18 12l-1.7-4.3L12 6l4.3-1.7z", PURPLE, WHITE, 0.8],
  ],
  "draw extra": [
    ["M1 1h12v16H1z", BACK, WHITE],
    ["M4 3.5h12v16H4z", BACK, WHITE],
    ["M7 6h12v16H7z", BACK, WHITE],
    PLUS,
  ],
  "play extra": [
    ["M3.5 10.5A8.5 8.5 0 0 1 17.5 6M20.5 13.5A8.5 8.5 0 0 1 6.5 18", LINE, BLUE, 3.6],
    ["M22.5 1.5v9h-9zM1.5 22.5v-9h9z", BLUE, LINE],
  ],

  treasure: coin(12, 12, 9),
  permanent: permanent(12, 12, 8.5),
  card: [...permanent(15, 15.5, 6.5), ...coin(8.5, 7.5, 6.5)],
  "all treasure": [...coin(6.5, 17, 5.5), ...coin(17.5, 17, 5.5), ...coin(12, 7.5, 5.5)],
  "all permanent": [...permanent(6.5, 17.5, 5), ...permanent(17.5, 17.5, 5), ...permanent(12, 6.5, 5)],
  "all card": [...permanent(6.5, 17.5, 5), ...permanent(17.5, 6.5, 5), ...coin(17.5, 17.5, 5), ...coin(6.5, 6.5, 5)],

  you: friend(12),
  "one opponent": rival(12),
  opponents: [...rival(16), ...rival(8)],
  everyone: [...rival(16), ...friend(8)],

  curse: [
    ["M3 11a9 9.5 0 0 1 18 0q0 5-4 6v5H7v-5q-4-1-4-6z", PURPLE],
    [`${disc(8.3, 11, 2.6)}${disc(15.7, 11, 2.6)}M9.3 18h1.7v3.5H9.3zM13 18h1.7v3.5H13z`, WHITE, LINE],
  ],
  choose: [["M8 14V3.5a2 2 0 0 1 4 0V10l7 1.5q2 .5 2 3L19.5 23H9l-6-8q1-3.5 5 1z", SKIN]],
  allow: [
    [disc(12, 12, 10.5), PINE],
    ["M6.5 12.5l4 4 7-8.5", LINE, WHITE, 3],
  ],
  pass: [["M2 4l9 8-9 8zM11 4l9 8-9 8zM20 4h2.5v16H20z", STEEL]],
  stopped: [
    ["M3 3l18 18M21 3L3 21", LINE, WHITE, 5.5],
    ["M3 3l18 18M21 3L3 21", LINE, "#d21f1f", 3.2],
  ],
  speaker: [
    ["M2 9h4l6-5v16l-6-5H2z", "currentcolor", "currentcolor"],
    ["M15.5 8.5q3 3.5 0 7M18.5 5q6 7 0 14", LINE, "currentcolor", 2],
  ],
};
