// The clocks that forms offer, and how long a clock is. All times are in seconds.

export const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** @type {Clock[]} */
export const CLOCKS = [
  null,
  { bank: 300, increment: 5 },
  { bank: 900, increment: 10 },
  { per_move: 60 },
  { per_move: DAY },
  { per_move: 3 * DAY },
  { per_move: 7 * DAY },
];

/** Its time for a move, or its bank; 0 for no clock. @param {Clock} clock */
export const secondsOf = (clock) => clock?.per_move ?? clock?.bank ?? 0;

/** @param {Clock} clock */
export const isSlow = (clock) => secondsOf(clock) >= HOUR;
