// The sentences of the tournament screens, which are fetched with them.
import { T as shared, counted } from "../text.js";

/** @typedef {Record<string, string>} ByName */

/** @type {ByName} */
const TIE_BREAKS = {
  Buchholz: "Buchholz (the points of all your opponents)",
  "Sonneborn-Berger": "Sonneborn-Berger (the points of those whom you beat, and half for a draw)",
};

export const T = {
  ...shared,
  list: {
    about: "Share one link and press Start. The pairings, the clocks and the table look after themselves.",
    create: "Hold a tournament",
    open: "Open for entry",
    running: "Under way",
    finished: "Finished",
    none: "There is no public tournament just now. A private one is entered by its organiser's link.",
  },
  create: {
    name: "Name of the tournament",
    pace: "Pace",
    /** @type {ByName} */
    paces: { evening: "An evening", league: "A league" },
    /** @type {ByName} */
    paceHelp: {
      evening: "Fast clocks. Everyone plays at the same time, round by round.",
      league: "Slow clocks. Everyone moves when it suits them, over days or weeks.",
    },
    format: "Format",
    length: "Each pairing plays",
    rounds: "Rounds (optional)",
    enoughRounds: "To suit the number of entrants",
    startsAt: "Start by itself at (optional)",
    /** @param {string} zone */
    startHelp: (zone) => `In your own time, ${zone}. You can always start it yourself.`,
    play: "I play too",
    public: "Public: listed here, and anyone may enter and watch",
    rated: "Rated: guests can't enter",
    submit: "Create the tournament",
    signIn: "Sign in to hold a tournament",
  },
  /** @type {ByName} */
  formats: {
    swiss: "A few rounds, each against someone with a like score. A loss puts nobody out, and latecomers can join.",
    round_robin: "Everyone plays everyone. Best for a small group, and for 32 at most.",
    knockout: "Lose one pairing, and you are out. The quickest way to a winner.",
    double_knockout: "Lose two pairings, and you are out. The losers' bracket gives everyone a second chance.",
  },
  page: {
    signIn: {
      first: "Sign in to open the tournament",
      thenOpens: "If it is private, sign in as one of its entrants, or open the organiser's whole link.",
    },
    organiser: "Organised by",
    private: "Private",
    share: "Invite players",
    shareHelp: "Send them this link, or let them scan it. Anyone who has it can enter.",
    /** @param {number} count */
    showAll: (count) => `Show all ${count}`,
  },
  entry: {
    join: "Enter the tournament",
    joinOwn: "Play in it yourself",
    accept: "Accept the invitation",
    comeBack: "Come back",
    decline: "Decline",
    withdraw: "Withdraw",
    rated: "Sign in to enter: a rated tournament needs an account",
    signIn: "Sign in to enter",
    late: "It has begun. You would play from the next round, with no points for those that you missed.",
    closed: "It takes no more entries.",
    stay: "Stay on this site: when your match is dealt, a button leads to it.",
    leaving: { title: "Withdraw?", warning: "You can enter again until it starts.", yes: "Yes, withdraw" },
    /** @param {string} format */
    withdrawing: (format) => ({
      title: "Withdraw?",
      warning: `You resign any match under way, and ${format === "swiss" ? "are paired no more" : "forfeit each pairing as it comes up"}. Your results stand${format === "knockout" ? "" : ", and you can come back for any pairings that are left"}.`,
      yes: "Yes, withdraw",
    }),
  },
  entrants: {
    title: "Entrants",
    none: "Nobody has entered yet.",
    you: "you",
    bot: "bot",
    /** @type {ByName} */
    statuses: { invited: "invited", withdrawn: "withdrawn", removed: "removed" },
  },
  organiser: {
    title: "For the organiser",
    start: "Start the tournament",
    needsTwo: "You can start once two have entered. Bots can fill it up.",
    /** @param {number} count @param {boolean} takesLate */
    starting: (count, takesLate) => ({
      title: "Start now?",
      warning: `The ${counted(count, "entrant")} are paired, and their first matches are dealt at once. ${takesLate ? "Latecomers can enter until the last round." : "Nobody can enter after that."} Anyone who runs out of time before a first move is withdrawn, so check that all are here.`,
      yes: "Yes, start",
      look: "primary",
    }),
    pairingsHelp: "To add time to a pairing or to decide it, tap it. Everyone sees in the log what you do.",
    addBot: "Add a bot",
    botHelp: "Each built-in bot can enter once, and plays like any entrant.",
    /** @param {string} name */
    isIn: (name) => `${name} has entered ✓`,
    /** @param {string} name */
    add: (name) => `Add ${name}`,
    invite: "Invite by username",
    inviteHelp: "They are told, and enter by accepting. A bot account is invited in the same way.",
    send: "Send the invitation",
    /** @param {string} username */
    invited: (username) => `${username} is invited.`,
    remove: "Remove an entrant",
    entrant: "Entrant",
    /** @param {boolean} hasStarted */
    removeHelp: (hasStarted) =>
      `${hasStarted ? "They forfeit what is unfinished, rank last, and can't come back." : "They can't enter again unless you invite them."} Everyone sees in the log that you removed them.`,
    /** @param {string} name */
    removeFor: (name) => `Remove ${name}`,
    cancel: "Cancel the tournament",
    cancelling: {
      title: "Cancel the tournament?",
      warning: "It ends with no winner, and its unrated matches are stopped. This can't be undone.",
      yes: "Yes, cancel it",
    },
    addTime: "Add time",
    timeHelp: "It is added in the game that is under way. Everyone sees in the log that you did.",
    whose: "Whose clock",
    both: "Both",
    howMuch: "How much",
    /** @param {string} time */
    addFor: (time) => `Add ${time}`,
    /** @param {string} time */
    added: (time) => `Added ${time}.`,
    decide: "Decide the pairing",
    result: "Result",
    /** @param {string} name */
    wins: (name) => `${name} wins`,
    draw: "A draw",
    /** @param {boolean} isRated */
    decideHelp: (isRated) =>
      `This result counts in the tournament, and ${isRated ? "the match is played out for the ratings alone" : "the match is stopped"}. Everyone sees in the log that you decided it. This can't be undone.`,
    /** @param {string} result */
    decideFor: (result) => `Decide: ${result}`,
  },
  pairings: {
    title: "Pairings",
    round: "Round",
    /** @param {string[]} names */
    between: (names) => (names.length > 1 ? names.join(" v ") : `${names[0] ?? "Nobody"}: a bye`),
    bye: "Bye",
    live: "Live",
    /** @param {string} name */
    absent: (name) => `${name} has not come to the table yet.`,
    /** @param {string} name @param {string} time */
    timeLeft: (name, time) => `${name} is to move, and has ${time} left.`,
    playing: "Being played",
    help: "Tap a pairing to watch it, or to review its games.",
    /** @param {number | false} game */
    watch: (game) => (game ? `Watch game ${game}` : "Watch"),
    /** @param {number | false} game */
    review: (game) => (game ? `Review game ${game}` : "Review"),
    onlyEntrants: "Only the entrants and the organiser can watch.",
    /** @type {ByName} */
    reasons: {
      forfeit: "Forfeit",
      no_show: "No-show",
      decided: "Decided",
      seed: "By seed",
      annulled: "Annulled",
      aborted: "Aborted",
    },
  },
  standings: {
    title: "Standings",
    places: "Places",
    points: "Points",
    record: "W–D–L",
    recordInFull: "Won, drawn and lost",
    /** @param {number} round */
    round: (round) => `R${round}`,
    /** @type {ByName} */
    signs: { won: "1", drawn: "½", lost: "0", live: "●", none: "–", waiting: "" },
    /** @type {ByName} */
    legends: {
      round_robin: "A row has its player's result against each rival: 1 won, ½ level, 0 lost, ● being played.",
      swiss: "For each round: 1 won, ½ level, 0 lost, ● being played. Tap one for more.",
    },
  },
  bracket: {
    title: "Bracket",
    winners: "Winners' bracket and final",
    losers: "Losers' bracket",
    from: "Show from",
    /** @param {string} takes @param {number | undefined} number */
    source: (takes, number) => `${takes === "winner" ? "Winner" : "Loser"} of ${number}`,
  },
  about: {
    title: "How it works",
    points: "A pairing is worth 1 point, or ½ each if it ends level.",
    /** @param {string[]} titles */
    tieBreaks: (titles) =>
      `Ties are broken by: ${titles.map((title) => TIE_BREAKS[title] ?? title).join(", then ")}. Whoever is still level shares the place.`,
    decider: "A pairing that ends level gets a deciding game.",
    secondFinal: "If the winner of the losers' bracket wins the final, a second final decides.",
    dealt: "Matches are dealt by themselves. Whoever runs out of time without a move forfeits, and is withdrawn.",
    organiser: "The organiser can remove an entrant, add time and decide a pairing, but sees no hand.",
    game: "How to play the game",
    log: "Log",
    wholeLog: "Show the whole log",
    downloads: "For a spreadsheet",
    files: { standings: "Standings (CSV)", pairings: "Pairings (CSV)" },
  },
  projector: {
    open: "Projector view",
    leave: "Leave the projector view",
    fullScreen: "Full screen",
    scan: "Scan to enter",
  },
};
