// The sentences of the practice table, which are fetched with it.
import { T as shared } from "../text.js";

export const T = {
  ...shared,
  practice: {
    back: "Back",
    /** @type {Record<string, [sign: string, word: string]>} */
    verdicts: { solved: ["✓", "Right"], failed: ["✗", "Wrong"], shown: ["➜", "Answer"] },
    /** @type {Record<string, string>} */
    watch: { failed: "Watch what would follow", shown: "Watch the answer" },
    /** @param {string} summary */
    playedForYou: (summary) => `Played for you: ${summary}`,
    again: "Try again",
  },
  retry: {
    /** `number` is 0 for a move that was no mistake. @param {number} version @param {number} number @param {number} count */
    place: (version, number, count) =>
      `Move ${version} of your match${number ? ` · Mistake ${number} of ${count}` : ""}`,
    answer: "Show the answer",
    back: "Back to the replay",
  },
};
