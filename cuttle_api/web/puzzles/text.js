// The sentences of puzzles, which are fetched with their screens.
import { T as shared } from "../practice/text.js";

export const T = {
  ...shared,
  puzzles: {
    title: "Puzzles",
    about: "Each is a position of Cuttle that you can win in one, two or three turns, whatever your rival does.",
    unseen: "Your rival may hold any card that you haven't seen, so luck won't do.",
    deduced: "The deck is empty, so you can work out your rival's hand. It is laid open for you.",
    learn: "New to Cuttle? Learn it first",
    newcomer: "New to Cuttle?",
    daily: "Today's puzzle",
    /** @type {Record<string, string>} */
    results: { solved: "✓ You solved it", failed: "✗ You missed it, and can try again" },
    untried: "The same for everyone",
    /** @param {number} turns */
    length: (turns) => `Win in ${turns} turn${turns > 1 ? "s" : ""}`,
    /** @param {number} difficulty */
    difficulty: (difficulty) => `Difficulty ${difficulty}`,
    more: "More puzzles",
    next: "Next puzzle",
    noOther: "No other puzzle of this kind was found.",
    theme: "Theme",
    anyTheme: "Any theme",
    turns: "Length",
    anyLength: "Any length",
    progress: "Your progress",
    figures: { rating: "Rating", streak: "Streak", best_streak: "Best streak", solved: "Solved", failed: "Missed" },
    aboutRating:
      "Everyone starts at 1000, and the hardest puzzles are near 2000. Your first try at each moves your rating, and the next is picked to suit it.",
    missedAgain: "Try one that you missed",
    asGuest: "You need no account: this browser keeps your rating from your first move.",
    unrated: "You play unrated.",
    signIn: "Sign in to keep a rating.",
    one: "Puzzle",
    solution: "Show the solution",
    givingUp: { title: "Show the solution?", warning: "It counts as a miss, and ends your streak.", yes: "Show it" },
    /** @param {number} rating @param {number} change */
    rated: (rating, change) => `Rating ${rating} (${change < 0 ? "−" : "+"}${Math.abs(change)})`,
    /** @param {number} streak */
    streak: (streak) => `Streak ${streak}`,
    notCounted: "Only your first try is rated",
    notRated: "Unrated",
    /** @param {string[]} names */
    themes: (names) => `Theme: ${names.join(" or ")}`,
    share: "Share",
    sharing: "Share this puzzle",
    shareHelp: "The link opens the puzzle at its start, and tells nothing of the answer.",
    /** @param {string} task */
    shareTitle: (task) => `A Cuttle puzzle: ${task}`,
  },
};
