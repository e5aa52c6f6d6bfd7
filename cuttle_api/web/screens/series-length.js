// Choosing how many games a series has.
import { T } from "../text.js";
import { Select } from "../ui/controls.js";
import { html } from "../ui/preact.js";

export const LENGTHS = [1, 2, 3, 4, 5, 6, 7];

/** @param {{label?: string, value: number, choose: (length: number) => void}} props */
export const SeriesLength = ({ label = T.series.length, value, choose }) => html`
  <${Select}
    label=${label}
    choices=${LENGTHS.map((length) => [`${length}`, T.series.choice(length)])}
    value=${`${value}`}
    choose=${(/** @type {string} */ length) => choose(Number(length))}
    help=${value === 1 ? T.series.single : value % 2 ? T.series.odd : T.series.even}
  />
`;
