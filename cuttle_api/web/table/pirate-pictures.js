// The pictures that a card of Scuttle! can have, as filled shapes on a 48 by 48 sheet.
import { GOLD, GREEN, IRON, LINE, NAVY, PURPLE, RED, SEA, SKIN, STEEL, WHITE, WOOD, disc } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

/** @type {Shape[]} */
const HEAD = [
  [disc(24, 29, 11), SKIN],
  [disc(20, 28, 0.8) + disc(28, 28, 0.8), IRON],
];

/** @type {Shape} */
const WAVES = ["M3 42q5-4 10 0t11 0t11 0t10 0v4H3z", SEA];

/** @type {Record<string, Shape[]>} */
export const PICTURES = {
  dagger: [
    ["M41 6l-2 11-16 15-7-7 15-16z", STEEL],
    ["M15 29l4 4-8 9-5-5z", WOOD],
    ["M12 21l15 15-3 3L9 24z", GOLD],
  ],
  cannon: [
    ["M6 25L38 11l5 11-31 16q-9-3-6-13z", IRON],
    ["M36 10l3-1 6 14-3 1z", STEEL],
    [disc(21, 35, 9), WOOD],
    [`${disc(21, 35, 2)}M21 26v18M12 35h18`, GOLD],
  ],
  shovel: [
    ["M22 9h4v19h-4zM17 3h14v3q0 5-7 5t-7-5z", WOOD],
    ["M14 26h20v8q0 8-10 12q-10-4-10-12z", STEEL],
    ["M24 26v10", LINE],
  ],
  cutlass: [
    ["M15 30Q32 22 41 3q6 22-22 32z", STEEL],
    ["M14 31l4 4-9 8-4-4z", WOOD],
    ["M11 26q14 4 11 14q-4 7-13 4q9 0 9-6t-9-9z", GOLD],
  ],
  "fair-wind": [
    ["M25 4q15 10 14 26H25zM22 10v20H10z", WHITE],
    ["M7 33h35l-7 8H13z", WOOD],
    WAVES,
    ["M2 10h11M4 16h8", LINE],
  ],
  kraken: [
    [
      "M13 25C6 0 42 0 35 25q5 9 10 2q1 12-12 7q1 6 6 9q-10 2-12-8l-3 11-3-11q-2 10-12 8q5-3 6-9q-13 5-12-7q5 7 10-2z",
      PURPLE,
    ],
    [disc(19, 21, 3) + disc(29, 21, 3), WHITE],
    [disc(19, 22, 0.7) + disc(29, 22, 0.7), IRON],
  ],
  map: [
    ["M5 11l12-4 14 4 12-4v30l-12 4-14-4-12 4z", WHITE],
    ["M10 33l3-4m3-3l4-1m3 1l4-1", LINE],
    ["M30 14l3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3z", RED],
  ],
  spyglass: [
    ["M4 37l10-8 4 6-11 7z", GOLD],
    ["M13 28l12-9 6 9-13 8z", WOOD],
    ["M23 17L36 7l9 14-14 9z", GOLD],
    ["M36 7q9 3 9 14q-9-4-9-14z", SEA],
  ],
  "grappling-hook": [
    ["M24 32q-2 10-10 9t-9 4", LINE],
    ["M22 33V14q-8-8-12 6l-6-2Q9 0 24 7 39 0 44 18l-6 2q-4-14-12-6v19z", STEEL],
    [disc(24, 35, 4), WOOD],
  ],
  chest: [
    ["M6 22q0-13 12-13h12q12 0 12 13v19H6z", WOOD],
    ["M6 22h36v4H6zM12 10h4v31h-4zM32 10h4v31h-4z", GOLD],
    ["M21 21h6v10h-6z", STEEL],
  ],
  parrot: [
    ["M18 14q1-10 9-9t7 11q2 14-11 20l-9 10 2-13q-3-9 2-19z", RED],
    ["M20 18q10 2 4 13l-11 7z", GREEN],
    ["M33 9q9 1 6 11q-2-4-6-4z", GOLD],
    [disc(28, 11, 2), WHITE],
    ["M26 35v6m-6 0h18", LINE],
  ],
  lookout: [
    ["M22 3h3v43h-3z", WOOD],
    ["M25 3l14 4-14 4z", RED],
    [disc(19, 20, 6), SKIN],
    ["M21 18l14-3v6l-14-1z", GOLD],
    ["M10 26h28l-3 13H13z", WOOD],
    ["M18 26v13M30 26v13", LINE],
  ],
  captain: [
    ...HEAD,
    ["M13 32q11 7 22 0q-2 13-11 14q-9-1-11-14z", RED],
    ["M3 22q7-2 9-10q12-10 24 0q2 8 9 10q-21 4-42 0z", IRON],
    [disc(24, 14, 3), WHITE],
  ],
  maelstrom: [
    [disc(24, 24, 20), SEA],
    ["M24 24q4-4 5 1t-7 6t-7-9t12-8t10 14t-16 10T9 22", LINE],
    [disc(25, 25, 2), NAVY],
  ],
  admiral: [
    ["M6 46q2-9 18-9t18 9z", NAVY],
    ...HEAD,
    ["M2 23Q24-12 46 23q-22-4-44 0z", NAVY],
    [`${disc(24, 13, 3)}M5 40h9v4H5zM34 40h9v4h-9z`, GOLD],
    ["M19 35q5-4 10 0", LINE],
  ],
  quartermaster: [
    ["M19 19l5-3 19 22-3 3-3-3-4 4-3-3 4-4-3-3-3 3-3-3 3-3z", GOLD],
    [disc(16, 14, 10), GOLD],
    [disc(15, 13, 4), WHITE],
  ],
  smuggler: [
    ["M19 15L14 5q10 4 20 0l-5 10q14 10 12 22q-1 7-17 7T7 37q-2-12 12-22z", WOOD],
    ["M17 14h14v3H17z", RED],
    [disc(24, 31, 8), GOLD],
    ["M24 27v8M20 31h8", LINE],
  ],
  mutiny: [
    ["M6 3h3v43H6z", WOOD],
    ["M9 6q9-4 17 0t18 0l-5 13 5 13q-9 4-18 0t-17 0z", RED],
    ["M18 17a7 7 0 0 1 14 0l-3 5v4h-8v-4z", WHITE],
    [disc(22, 17, 1.2) + disc(28, 17, 1.2), IRON],
  ],
  squall: [
    ["M12 28a8 8 0 0 1 0-16a11 11 0 0 1 21-1a8.5 8.5 0 1 1 4 17z", IRON],
    ["M24 22l-7 13h6l-3 11 12-15h-7l5-9z", GOLD],
    ["M11 32l-3 8M39 32l-3 8", LINE],
  ],
  parley: [
    ["M7 45L11 6l3 .3-4 39z", WOOD],
    ["M14 8q8-4 15 1t16 1l-2 21q-9 4-16-1t-15-1z", WHITE],
    ["M22 13l-1 10M35 16l-1 10", LINE, STEEL],
    [disc(12.6, 5, 3), GOLD],
  ],
  anchor: [
    ["M22 11h4v27q8-1 11-7l-4-1 9-7 2 11-3-2q-4 11-17 14Q11 43 7 32l-3 2 2-11 9 7-4 1q3 6 11 7z", NAVY],
    [disc(24, 7, 5), NAVY],
    [disc(24, 7, 2), WHITE],
    ["M13 15h22v4H13z", WOOD],
  ],
  "full-sail": [
    ["M15 6v28M32 2v32", LINE],
    ["M32 2l9 2-9 3z", RED],
    ["M8 10h13q3 4 0 8H8q2-4 0-8zM6 20h16q3 5 0 11H6q3-6 0-11z", WHITE],
    ["M26 8h13q3 4 0 9H26q2-5 0-9zM25 19h17q4 6 0 12H25q3-6 0-12z", WHITE],
    ["M3 31h8v3h35l-8 9H8z", RED],
    WAVES,
  ],
  compass: [
    [disc(24, 5, 3), LINE],
    [disc(24, 27, 19), GOLD],
    [`${disc(24, 27, 15)}M24 12v3M24 39v3M9 27h3M36 27h3`, WHITE],
    ["M32 16l-4 14-8-6z", RED],
    ["M16 38l4-14 8 6z", NAVY],
  ],
  "first-mate": [
    ["M7 46q2-9 17-9t17 9z", WHITE],
    ["M13 41h22M9 44.5h30", LINE, SEA, 2],
    ...HEAD,
    ["M35 21l9-5v7zM35 22l9 6-6 3z", RED],
    ["M12 25q-1-14 12-14t12 14q-12-4-24 0z", RED],
    [disc(19, 18, 1.3) + disc(25, 15, 1.3) + disc(30, 19, 1.3), WHITE, LINE],
    [disc(12, 33, 2.5), GOLD],
    ["M20 33q4 4 8 0", LINE],
  ],
  skull: [
    ["M6 27l37 15-2 4L4 31zM42 27L5 42l2 4 37-15z", WHITE],
    ["M10 18a14 14 0 0 1 28 0q0 7-7 9v6H17v-6q-7-2-7-9z", WHITE],
    [`${disc(18, 18, 3.5)}${disc(30, 18, 3.5)}M24 23l2 3h-4z`, IRON],
    ["M22 29v4M26 29v4", LINE],
  ],
  island: [
    [disc(41, 7, 4), GOLD],
    ["M21 35q3-10-1-20l3-1q6 10 4 21z", WOOD],
    ["M21 14Q14 2 6 9q8 0 15 5Q7 11 5 23q7-7 16-9q10 2 15 10q2-13-15-10q7-5 13-6q-8-7-13 6z", GREEN],
    ["M6 43q5-11 18-11t18 11z", GOLD],
    WAVES,
  ],
  shark: [
    ["M2 25q8-9 18-9l7-11 2 12q6 2 9 5l8-9-3 13 3 10-8-7q-5 4-11 5l1 8-8-8Q8 33 2 25z", SEA],
    ["M5 28l13-1q-2 6-7 5z", WHITE],
    ["M8 28l2 3 2-3 2 3 2-4M22 23v6M25 23v6", LINE, undefined, 1],
    [disc(13, 22, 1.2), IRON],
  ],
  coin: [
    [disc(24, 24, 20), GOLD],
    [disc(24, 24, 15), LINE],
    ["M15 31l-2-13 7 5 4-9 4 9 7-5-2 13z", WHITE],
  ],
  bottle: [
    ["M35 8l4-5 6 6-5 4z", WOOD],
    ["M33 7l8 8-7 6q2 6-2 10L19 44q-3 2-5 0L4 34q-2-3 0-5l13-13q4-4 10-2z", GREEN],
    ["M10 32l13-12 5 5-12 13z", WHITE],
    ["M16 26l6 6 2-2-6-6z", RED],
  ],
};
