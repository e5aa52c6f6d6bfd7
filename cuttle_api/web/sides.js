// Who plays with whom, and to what goal. Forms need it before there is a match to ask. A test holds it to the rules.

/** The seats of each side. @param {number} size */
export const sidesOf = (size) =>
  size < 4 ? Array.from({ length: size }, (_, seat) => [seat]) : [[0, 2], [1, 3], [4]].slice(0, size - 2);

/** Before any handicap or card changes it. @param {number} players On the side. */
export const usualGoal = (players) => (players > 1 ? 30 : 21);
