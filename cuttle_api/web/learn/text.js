// The sentences of the lessons' screens, which are fetched with them. The lessons' own come from the server.
import { T as shared } from "../practice/text.js";

export const T = {
  ...shared,
  learn: {
    title: "Learn by playing",
    /** @type {Record<string, string>} */
    pitches: {
      cuttle: "Small tasks at the real table, in under ten minutes.",
      scuttle: "The pirate game, in a few minutes.",
    },
    start: "Start",
    /** @param {string} title */
    goOn: (title) => `Continue: ${title}`,
    finished: "Finished",
    /** @param {number} number @param {number} count @param {string} title */
    heading: (number, count, title) => `${number}/${count} ${title}`,
    /** @param {string} title */
    next: (title) => `Next: ${title}`,
    tap: "Tap",
    puzzles: "Try a puzzle",
    opening: "Your task is above.",
  },
};
