// Choosing a lower goal for any side.
import { sidesOf, usualGoal } from "../sides.js";
import { T } from "../text.js";
import { Select } from "../ui/controls.js";
import { html, useState } from "../ui/preact.js";

const STEPS = [0, 2, 4, 6, 8, 10, 12, 14, 16];

/** By a side's seats, such as "0,2", so that no choice passes to another side when the table changes.
 * @typedef {Record<string, number>} Lowered */

/** As the API takes it, or undefined for none. @param {number[][]} sides @param {Lowered} lowered */
export function handicapOf(sides, lowered) {
  /** @type {number[]} */
  const bySeat = [];
  for (const side of sides) for (const seat of side) bySeat[seat] = lowered[`${side}`] ?? 0;
  return bySeat.some(Boolean) ? bySeat : undefined;
}

/** @param {{names: string[], lowered: Lowered, choose: (lowered: Lowered) => void, note?: string, isOpen?: boolean}} props */
export function HandicapChoice({ names, lowered, choose, note, isOpen = false }) {
  const [startsOpen] = useState(isOpen);
  /** @param {number[]} side */
  function goalField(side) {
    const [players, usual] = [side.map((seat) => names[seat]), usualGoal(side.length)];
    /** @param {number} goal */
    const needs = (goal) =>
      `${players}` === T.handicap.you ? T.handicap.youNeed(goal, usual) : T.handicap.needs(players, goal, usual);
    return html`
      <${Select}
        key=${`${side}`}
        label=${T.handicap.goalOf(players)}
        choices=${STEPS.map((by) => [`${by}`, by ? needs(usual - by) : T.handicap.usual(usual)])}
        value=${`${lowered[`${side}`] ?? 0}`}
        choose=${(/** @type {string} */ by) => choose({ ...lowered, [`${side}`]: Number(by) })}
      />
    `;
  }
  return html`
    <details class="handicap" open=${startsOpen}>
      <summary>${T.handicap.title}</summary>
      <div class="stacked">
        <small>${T.handicap.help}</small>
        ${sidesOf(names.length).map(goalField)}
        ${
          note &&
          html`
            <small>${note}</small>
          `
        }
      </div>
    </details>
  `;
}
