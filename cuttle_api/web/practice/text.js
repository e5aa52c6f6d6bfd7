// The sentences of the practice table, which are fetched with it.
import { T as shared } from "../text.js";

export const T = {
  ...shared,
  practice: {
    back: "Back",
    /** @type {Record<string, [sign: string, word: string]>} */
    verdicts: { solved: ["✓", "Right!"], failed: ["✗", "Not that move."], shown: ["➜", "The answer."] },
    /** @type {Record<string, string>} */
    watch: { failed: "Watch what would follow", shown: "Watch the answer" },
    /** @param {string} summary */
    triedMove: (summary) => `Played for you: ${summary}`,
    /** @param {string} summary */
    answerMove: (summary) => `The answer: ${summary}`,
    again: "Try again",
  },
};
