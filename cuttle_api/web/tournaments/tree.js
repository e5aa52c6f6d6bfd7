// Where each place of a bracket stands, in columns and rows, and which lead to which. It touches no DOM.

/** @typedef {{slot: Slot, column: number, row: number, feeders: Placed[]}} Placed */

/** @param {{round: number, table: number}} place */
export const keyOf = ({ round, table }) => `${round}.${table}`;

/** Leaves out the places that too few entrants can't fill, and leads their lines past them.
 * @param {Slot[]} slots In the order of play. @returns {Slot[]} */
export function withoutByes(slots) {
  /** For each place that is left out, where its one player comes from. @type {Map<string, Slot["sources"]>} */
  const byes = new Map();
  return slots.flatMap((slot) => {
    const sources = slot.sources.flatMap((source, side) => {
      if (!source) return slot.user_ids[side] ? [source] : [];
      const bye = byes.get(keyOf(source));
      return !bye ? [source] : source.takes === "winner" ? bye : [];
    });
    if (sources.length === 2) return { ...slot, sources };
    byes.set(keyOf(slot), sources);
    return [];
  });
}

/** A place stands midway between those whose winners it takes. @param {Slot[]} slots In the order of play. */
export function layOut(slots) {
  const rounds = [...new Set(slots.map(({ round }) => round))];
  const unplaced = new Map(slots.map((slot) => [keyOf(slot), slot]));
  /** @type {Placed[][]} */
  const columns = rounds.map(() => []);
  let rows = 0;
  /** @param {Slot} slot @returns {Placed} */
  function place(slot) {
    unplaced.delete(keyOf(slot));
    const feeders = slot.sources.flatMap((source) => {
      const feeder = source?.takes === "winner" && unplaced.get(keyOf(source));
      return feeder ? place(feeder) : [];
    });
    const row = feeders.length ? feeders.reduce((sum, each) => sum + each.row, 0) / feeders.length : rows++;
    const placed = { slot, column: rounds.indexOf(slot.round), row, feeders };
    columns[placed.column].push(placed);
    return placed;
  }
  for (const slot of slots.toSorted((one, other) => other.round - one.round))
    if (unplaced.has(keyOf(slot))) place(slot);
  return { columns, rows };
}
