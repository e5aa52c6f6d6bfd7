// The sentences of the deck screens, which are fetched with them.
import { T as shared, counted } from "../text.js";

/** @typedef {Record<string, string>} ByName */
/** @typedef {import("./model.js").Vocabulary["limits"]} Limits */

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {number} bytes */
const kilobytes = (bytes) => `${Math.round(bytes / 1024)} KB`;

/** @param {number[]} sizes */
const tablesOf = (sizes) =>
  `a table of ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(sizes.map(String))}`;

/** `isOwner` asks whose cards it acts on, and not who acts.
 * @type {Record<string, {name: string, help?: string, isOwner?: boolean}>} */
const VERBS = {
  draw: { name: "Draw cards" },
  discard: { name: "Discard from the hand" },
  destroy: { name: "Destroy cards in play", isOwner: true },
  steal: { name: "Steal cards in play", isOwner: true },
  recover: { name: "Take from the discard pile" },
  "turn over": { name: "Turn over cards and play them" },
  "play again": { name: "Go again" },
  cancel: { name: "Cancel an opponent's card", help: "It is played out of turn, as the opponent plays theirs." },
  protect: { name: "Protect your cards" },
  "see hands": { name: "See opponents' hands" },
  "change goal": { name: "Change the goal", help: "The goal is the doubloons needed to win.", isOwner: true },
  "change value": { name: "Change treasures' worth", isOwner: true },
  "draw extra": { name: "Draw extra cards" },
  "play extra": { name: "Play extra every turn" },
};
/** @type {ByName} */
const PEOPLE = { opponents: "Each opponent" };
/** @type {ByName} */
const OWNERS = {
  you: "Yours",
  opponents: "Any opponents'",
  "one opponent": "One chosen opponent's",
  everyone: "Everyone's",
};
/** @type {ByName} */
const THINGS = { treasure: "Treasures", permanent: "Permanents", card: "Either kind" };

/** The server words its mistakes for someone with a file open. @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^(The deck|Card \d+|Card (['"]).*\2): /, ""],
  [/^'name' is empty\./, "It needs a name."],
  [/^it has neither doubloons nor abilities\./, "It does nothing: give it doubloons or an ability."],
  [/^it has (\d+) cards, and may have (.*)\./, "A deck needs $2 cards, counting every copy. This one has $1."],
  [
    /^'(\w+)' may have (\d+) characters, and no control characters\./,
    "Its $1 is over $2 letters, or has a hidden one: type it again.",
  ],
];

export const T = {
  ...shared,
  members: {
    asStranger: "It takes an account, so that your decks are kept. You will come straight back here.",
    asGuest: "It takes an account, and you are a guest. Sign up: you keep your matches, and come straight back here.",
    signUp: "Sign up or sign in",
  },
  names: {
    none: "Unnamed deck",
    empty: "My deck",
    newCard: "New card",
    /** @param {string} name */
    fromSupplied: (name) => `My ${name} deck`,
    /** @param {string} name */
    copy: (name) => `Copy of ${name}`,
    /** @param {{name: string}} card */
    ofCard: ({ name }) => name.trim() || "Unnamed card",
  },
  list: {
    title: "Your decks",
    about: "Make your own Scuttle! cards: enter those of your printed game, or name one after someone at your table.",
    neverSaved: "Not saved",
    changed: "Changes not saved",
    copy: "Copy",
    /** @param {string} name */
    copyOne: (name) => `Copy ${name}`,
    delete: "Delete",
    /** @param {string} name */
    deleteOne: (name) => `Delete ${name}`,
    /** @param {string} name @param {boolean} isSaved */
    deleting: (name, isSaved) => ({
      title: "Delete this deck?",
      warning: `“${name}” will be gone for good.${isSaved ? " Matches made with it keep their cards." : ""}`,
      yes: "Yes, delete it",
    }),
    deleted: "The deck is deleted.",
    begin: "Make a deck",
    /** @param {string} name */
    from: (name) => `Start from ${name}`,
    fromNothing: "Start from nothing",
    aboutNothing: "Add each card yourself.",
    full: "You have as many decks as you may. Delete one to make another.",
    /** @param {Limits} limits */
    limits: (limits) =>
      `You may keep ${limits.decks} decks, each of ${limits.fewest_cards} to ${limits.most_cards} cards and ${kilobytes(limits.file_bytes)} at most. Only you see them, and those whom you invite to play.`,
  },
  files: {
    title: "Keep a copy",
    about: "Download the deck as a file, to keep or to send to a friend, who can import it.",
    export: "Export the deck file",
    comments: "Its file has comments, which are lost once you save a change here.",
    fallbackName: "deck",
    import: "Import a deck file",
    reading: "Reading the file…",
    refused: "Not imported",
    /** @param {string} name */
    refusedBecause: (name) => `“${name}” could not be imported:`,
    /** @param {string} name */
    loaded: (name) => `“${name}” is sound. Save it only if you want it as one more deck: none of yours is replaced.`,
    nothingChanged: "The file and your decks are as they were.",
    /** @param {number} most */
    tooLarge: (most) => `It is too large: a deck file has ${kilobytes(most)} at most.`,
    empty: "It is empty.",
    noRoom: "This browser has no room for it. Save or delete a deck that is not saved, and try again.",
  },
  editor: {
    missing: "You have no such deck. It may have been deleted, or belong to another account.",
    back: "All your decks",
    name: "Name of the deck",
    description: "Description (optional)",
    behind:
      "These changes were begun before the deck was last saved, in another tab or on another device. Saving them replaces that version.",
    discard: "Discard my changes",
    discarding: {
      title: "Discard your changes?",
      warning: "The deck goes back to how it was last saved.",
      yes: "Yes, discard them",
    },
  },
  save: {
    save: "Save",
    saving: "Saving…",
    saved: "Saved",
    unsaved: "Not saved",
    playOrTry: "Play or try",
    /** @param {string} reason */
    failed: (reason) => `It was not saved. ${reason} Your work is kept in this browser.`,
    notKept: "This browser has no room to keep your changes. Save before you leave.",
  },
  mistakes: {
    title: "Mend these first",
    /** @param {number} count */
    count: (count) => counted(count, "mistake"),
    /** @param {string} name */
    goTo: (name) => `Go to ${name}`,
    /** @param {string} text */
    inPlainWords: (text) => capitalised(REWORDINGS.reduce((said, [from, to]) => said.replace(from, to), text)),
  },
  cards: {
    title: "Cards",
    /** @param {number} total */
    total: (total) => counted(total, "card"),
    /** @param {number} total @param {Limits} limits */
    outOfRange: (total, { fewest_cards: fewest, most_cards: most }) =>
      total < fewest ? `${total} of ${fewest} cards` : `${total}, over ${most}`,
    /** @param {number} total @param {number} kinds @param {Limits} limits */
    summary: (total, kinds, limits) =>
      `${total ? `${counted(total, "card")} of ${counted(kinds, "kind")}` : "No cards yet"}. A deck has ${limits.fewest_cards} to ${limits.most_cards}.`,
    /** @param {number} count */
    copies: (count) => (count === 1 ? "1 copy" : `${count} copies`),
    /** @param {number} doubloons */
    worth: (doubloons) => (doubloons ? `A treasure of ${counted(doubloons, "doubloon")}.` : ""),
    oldText: "Its words may not say what it does now.",
    choose: "Choose a card to change it.",
    none: "Add a card, and change it here.",
    add: "Add a card",
    read: "Read them all",
    /** @param {string} name */
    removed: (name) => `${name} is removed.`,
    undo: "Undo",
    /** @param {string} name */
    bringBack: (name) => `Undo removing ${name}`,
  },
  card: {
    /** @param {string} name */
    editing: (name) => `Changing ${name}`,
    name: "Name of the card",
    copies: "Copies",
    doubloons: "Doubloons",
    /** @param {string} things */
    fewer: (things) => `Fewer ${things.toLowerCase()}`,
    /** @param {string} things */
    more: (things) => `More ${things.toLowerCase()}`,
    asTreasure: "Its worth as a treasure.",
    noTreasure: "It can't be a treasure.",
    pictures: "Pictures",
    automatic: "Auto",
    /** @param {string} name */
    picture: (name) => `Picture: ${name}`,
    pictureName: (picture = "automatic") => capitalised(picture.replaceAll("-", " ")),
    does: "What it does:",
    reallyDoes: "What it really does:",
    doesNothing: "It has no ability.",
    asking: "…",
    /** @param {string} text */
    oldText: (text) => `Its abilities have changed, but the card still says “${text}”`,
    useEffect: "Say what it does",
    keepText: "Keep these words",
    text: "Its own words (optional)",
    aboutText: "Words change nothing in play. Without any, the card says what it does.",
    remove: "Remove card",
    duplicate: "Duplicate",
  },
  abilities: {
    /** @param {number} number */
    nth: (number) => `Ability ${number}`,
    add: "Add an ability",
    earlier: "Move up",
    remove: "Remove",
    /** @param {number} most */
    full: (most) => `A card has ${most} abilities at most.`,
    does: "Effect",
    /** @param {string} word */
    wordsFor: (word) => VERBS[word] ?? { name: capitalised(word) },
    /** @param {string} word @param {boolean} isPermanent */
    choice: (word, isPermanent) => `${isPermanent ? "Permanent: " : ""}${VERBS[word]?.name ?? capitalised(word)}`,
    permanent: "The card stays on the table, and keeps working.",
    who: "Who",
    whose: "Whose",
    /** @param {string} word @param {boolean} [isOwner] */
    person: (word, isOwner) => (isOwner ? OWNERS : PEOPLE)[word] ?? capitalised(word),
    what: "Which cards",
    /** @param {string} word */
    things: (word) => THINGS[word] ?? capitalised(word),
    count: "How many",
    /** @param {string | number} count */
    amount: (count) => capitalised(String(count)),
    by: "By how much",
    /** @param {number} by */
    change: (by) => `${Math.abs(by)} ${by < 0 ? "less" : "more"}`,
  },
  play: {
    title: "Play with it",
    oneDevice: "Play on this device",
    online: "Play the computer or a friend",
    saveFirst: "Save the deck to play with it.",
    asSaved: "A match gets the deck as it was last saved. Save first to play with your changes.",
    terms: "Such matches are private and unrated. Changing or deleting the deck never changes a match.",
  },
  trial: {
    title: "Try it",
    about: "Computer players try the deck at each table size, to see how long a game lasts and whether it is fair.",
    start: "Try it",
    saveFirst: "Save the deck to try it.",
    asSaved: "These figures are for the deck as it was last saved.",
    /** @type {ByName} */
    states: {
      pending: "They are playing, which usually takes under a minute. You can carry on, or come back later.",
      done: "They have finished.",
      failed: "The trial could not be finished. You can try again.",
    },
    /** @param {number} seats */
    table: (seats) => (seats === 1 ? "Alone, against the robot" : `${seats} players`),
    /** @param {number[]} players From 1. @param {number} seats */
    side: (players, seats) =>
      seats === 1
        ? "The player"
        : players[0] === 5
          ? "Davy Jones"
          : `Player${players.length > 1 ? "s" : ""} ${players.join(" and ")}`,
    robot: "The robot",
    noGames: "No game ended in the time allowed, so games this size may be very long.",
    nobody: "Nobody",
    /** @param {string} side */
    wins: (side) => `${side} won`,
    /** @param {number} moves @param {number} minutes */
    length: (moves, minutes) => `A typical game: ${counted(moves, "move")}, about ${counted(minutes, "minute")}.`,
    /** @param {string} side @param {boolean} isAhead */
    lopsided: (side, isAhead) =>
      `Lopsided: ${side.replace(/^(The|Player)/, (word) => word.toLowerCase())} won far ${isAhead ? "more" : "less"} than a fair share.`,
    manyDraws: "Many games end in a draw. More treasures, or fewer cards that destroy them, may help.",
    short: "Games are over almost at once. Smaller treasures may help.",
    long: "Games are very long. Larger treasures may help.",
    fine: "No sign of trouble.",
    /** @param {number[]} sizes */
    playsWell: (sizes) => `It plays well at ${tablesOf(sizes)}.`,
    /** @param {number[]} sizes */
    hasTrouble: (sizes) => `See the warnings for ${tablesOf(sizes)}.`,
    /** @param {number[]} sizes */
    unjudged: (sizes) => `Too few games ended to judge ${tablesOf(sizes)}.`,
    atFive:
      "Player 5 is Davy Jones, who plays alone with powers of his own. With the supplied decks too he wins the most, and games take 20 to 40 minutes.",
    /** @param {number} games @param {number} points */
    roughness: (games, points) => `From ${games} games, so each share may be ${points} points too high or low.`,
    /** @param {number} games */
    tooFew: (games) => `From only ${counted(games, "game")}, too few to judge by.`,
    /** @param {number} seconds */
    caveat: (seconds) =>
      `Minutes are reckoned at ${seconds} seconds a move. People play differently, so take all this as a rough guide.`,
  },
};
