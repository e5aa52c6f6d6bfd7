// The colours and shapes from which Scuttle!'s pictures and signs are drawn.
import { html } from "../ui/preact.js";

/** A path and its fill; and the colour and width of its line, if not the usual ink.
 * @typedef {[d: string, fill: string, stroke?: string, width?: number]} Shape */

export const [STEEL, IRON, WOOD, GOLD, RED, SEA] = ["#c3ccd4", "#4a5058", "#9a6530", "#f2b92c", "#cf4436", "#4aa0d0"];
export const [GREEN, WHITE, SKIN, NAVY, PURPLE] = ["#45a862", "#fffdf7", "#f0c9a0", "#27406b", "#8d56b3"];
export const [BLACK, PINE, BLUE, LINE] = ["#1d1f24", "#17753a", "#1668c4", "none"];

/** @param {number} x @param {number} y @param {number} r */
export const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @param {Shape[]} shapes */
export const paths = (shapes) =>
  shapes.map(
    ([d, fill, stroke, width]) => html`
      <path d=${d} fill=${fill} stroke=${stroke} stroke-width=${width} />
    `,
  );
