// Every sentence of the client's own, but for those in the text.js of a folder. Those about cards and moves come from the server.

/** @typedef {Record<string, string>} ByName */

/** @param {number | string} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en").format(names);

export const T = {
  loading: "Loading…",
  offline: "Offline. Reconnecting…",
  busy: "The server is busy. Trying again…",
  close: "Close",
  unsaved: "Not saved yet.",
  nav: {
    name: "Screens",
    links: {
      "/": "Play",
      "/lobby": "Lobby",
      "/tournaments": "Tournaments",
      "/puzzles": "Puzzles",
      "/people": "People",
      "/help": "Rules",
      "/you": "You",
    },
  },
  failure: { title: "That didn't work", signIn: "If it is your match, sign in.", home: "Go to the home page" },
  errors: {
    unreachable: "The server can't be reached. Try again in a moment.",
    busy: "The server is busy. Try again in a moment.",
    signedOut: "You have been signed out. Sign in again, or go on as a guest.",
    signInFirst: "Sign in first.",
    notLoaded: "This screen could not be fetched. Check your connection, and reload the page.",
    server: "Something went wrong on our side. Try again.",
    /** @param {number} seconds */
    tooFast: (seconds) =>
      `That was a lot in a short time. Try again in ${seconds > 90 ? counted(Math.ceil(seconds / 60), "minute") : counted(seconds, "second")}.`,
    /** @param {string} field @param {string} detail */
    inField: (field, detail) => `Check the ${field.replaceAll("_", " ")}. ${detail}`,
  },
  /** @type {ByName} */
  games: {
    cuttle: "Cuttle",
    "cuttle-traditional": "Traditional Cuttle",
    "cuttle-cards": "Cuttle (cuttle.cards)",
    scuttle: "Scuttle!",
  },
  time: {
    /** @type {((count: number) => string)[]} */
    units: [
      (days) => counted(days, "day"),
      (hours) => `${hours} h`,
      (minutes) => `${minutes} min`,
      (seconds) => `${seconds} s`,
    ],
    none: "no time",
    noClock: "No clock",
    ratedWithoutClock: "Up to 14 days a move",
    /** @param {string} time */
    perMove: (time) => `${time} a move`,
    /** @param {string} time @param {number} increment */
    bank: (time, increment) => `${time} each${increment ? `, plus ${increment} s a move` : ""}`,
    /** @param {string} time */
    left: (time) => `${time} left`,
  },
  terms: {
    /** @param {number} count */
    players: (count) => `${count} players`,
    /** @param {string} deck */
    deck: (deck) => `Deck: ${deck}`,
    rated: "Rated",
    public: "Public",
    guest: "Guest",
    /** @param {string} name */
    namedGuest: (name) => `A guest called “${name}”`,
    arranged: "Arranged deck",
    queensDontBlock: "Queens don't block counters",
    bot: "(bot)",
    freeSeat: "a free seat",
  },
  handicap: {
    title: "Handicap",
    help: "A lower goal gives a child or a beginner a fair chance: try 15 first. The cards can still change it.",
    listed: "With a handicap, players move in the order above, and the match is not rated.",
    /** @param {string[]} names */
    goalOf: (names) => `Goal for ${listed(names)}`,
    /** @param {number} usual */
    usual: (usual) => `${usual}, as usual`,
    /** @param {string[]} names @param {number} goal @param {number} usual */
    needs: (names, goal, usual) => `${listed(names)} ${names.length > 1 ? "need" : "needs"} ${goal}, not ${usual}`,
    /** @param {number} goal @param {number} usual */
    youNeed: (goal, usual) => `You need ${goal}, not ${usual}`,
    you: "you",
    opponent: "your opponent",
    newcomer: "whoever joins",
    /** @param {number} number */
    player: (number) => `player ${number}`,
    /** @param {string[]} clauses */
    summary: (clauses) => `Handicap: ${clauses.join("; ")}`,
  },
  decks: {
    read: "Read the cards",
    own: "Your own decks",
    /** @param {string} name */
    yours: (name) => `${name} (your own)`,
    isPrivate: "A match with your own deck is private and not rated. Those whom you invite can read its cards.",
  },
  oneDevice: {
    link: "Play together on one device",
    hint: "Pass one phone or tablet round the family. No account needed",
    mark: "On one device",
    resume: "Tap to go on with it.",
    /** @param {string} name */
    goOf: (name) => `It is ${name}'s go. Tap to go on.`,
  },
  home: {
    title: "Choose a game",
    pitches: {
      cuttle: "A duel with an ordinary deck. Race to 21, while every card can wreck your rival's plans.",
      scuttle: "Pirates, for 1 to 5. Hoard 21 doubloons, and sink everyone else's treasure.",
    },
    computer: "Play the computer",
    friend: "Play a friend",
    learnIt: "Learn it",
    learn: "Learn Cuttle in 8 short lessons",
    learnHint: "New here? Learn by playing. No sign-up.",
    continueLessons: "Continue learning Cuttle",
    /** @param {number} number @param {number} count @param {string} title */
    nextLesson: (number, count, title) => `Lesson ${number} of ${count}: ${title}`,
    lessons: "Lessons",
    lessonsHint: "Learn Cuttle or Scuttle! by playing",
    puzzles: "Puzzles",
    puzzlesHint: "Find the win in today's puzzle",
    decks: "Make your own Scuttle! cards",
    more: "More ways to play",
    moreHint: "Best of 3, solo, more players, other decks, handicaps, stronger bots, clocks and ratings",
    members: "This site is for its members. Sign in to play.",
    yourTurn: "Your turn",
    challenges: "Challenges",
    waiting: "Waiting for others",
    finished: "Finished",
    api: "Write your own client",
    askName: "What should your friend call you?",
    invite: "Get the invitation",
  },
  series: {
    length: "Length",
    /** @param {number} length */
    bestOf: (length) => `Best of ${length}`,
    /** @param {number} length */
    choice: (length) => (length === 1 ? "One game" : `Best of ${length}`),
    single: "Moving first is an advantage. In a series of even length, each side starts equally often.",
    even: "The fairest: moving first is an advantage, and each side starts equally often. It can end level.",
    odd: "You take turns to start. That is an advantage, so a deciding game's start is drawn by lot.",
    /** @param {number} game @param {number} length */
    game: (game, length) => `Game ${game}, best of ${length}`,
    /** @param {Match["rematch_score"]} chain */
    chain: (chain) => chain && `Match ${chain.match} in a row · ${chain.summary}`,
    dealing: "Dealing the next game…",
    next: "Next game",
    /** @param {number} seconds */
    nextIn: (seconds) => `Next game in ${seconds} s`,
    goingOn: "The next game opens in a few seconds.",
    stay: "Stay here",
    wonGame: "You won this game",
    lostGame: "You lost this game",
    won: "You won the series!",
    lost: "You lost the series",
    level: "The series ends level",
    over: "The series is over",
    rematch: "Rematch",
    resign: "Resign this game",
    resigning: { title: "Resign this game?", warning: "It counts as one lost game of the series.", yes: "Yes, resign" },
    concede: "Concede the series",
    conceding: {
      title: "Concede the series?",
      warning: "You lose the whole series, and resign any game that is under way.",
      yes: "Yes, concede",
    },
  },
  awaited: {
    ready: "Your next match is ready.",
    go: "Go to the table",
    /** @param {string[]} names */
    rivals: (names) => `Waiting for ${names.join(" and ")} to arrive.`,
    /** @param {number} seconds */
    clocksStart: (seconds) => `Clocks start within ${seconds} s.`,
  },
  tournaments: {
    title: "Tournaments",
    hint: "Enter one, or hold your own for a club or friends",
    one: "Tournament",
    yours: "Your tournaments",
    invitations: "Invitations to tournaments",
    open: "Tournaments open for entry",
    won: "Tournaments won",
    back: "Back to the tournament",
    organising: "You organise it.",
    nextMatch: "Your next match",
    /** @type {ByName} */
    formats: { round_robin: "Round robin", swiss: "Swiss", knockout: "Knockout", double_knockout: "Double knockout" },
    /** @type {ByName} */
    stages: { waiting: "Not started", active: "Under way", finished: "Finished", cancelled: "Cancelled" },
    /** @param {string} moment */
    starts: (moment) => `Starts ${moment}`,
    /** @param {number} round @param {number | null} [rounds] */
    round: (round, rounds) => `Round ${round}${rounds ? ` of ${rounds}` : ""}`,
    /** @param {number} count */
    entrants: (count) => counted(count, "entrant"),
    /** @param {string[]} names */
    wonBy: (names) => `Won by ${listed(names)}`,
  },
  inbox: {
    /** @param {number} turns @param {number} challenges @param {number} invitations @param {number} shared */
    title: (turns, challenges, invitations, shared) =>
      turns
        ? `Your turn in ${turns} ${turns === 1 ? "match" : "matches"}`
        : challenges
          ? `You have ${counted(challenges, "challenge")}`
          : invitations
            ? `You have ${counted(invitations, "invitation")}`
            : shared
              ? "Go on with your game"
              : "Nothing waits for you",
    start: "Play next",
    /** @param {number} count */
    next: (count) => `Next match (${count})`,
    openOffer: "Waiting for someone to join",
    planned: "Planned",
    noted: "Note",
    /** @param {string} date */
    onVacation: (date) => `You are on vacation until ${date}. Clocks shorter than a day still run.`,
    justEnded: "Just ended",
    dealt: "The cards are dealt.",
    /** @param {string} scores */
    yourScore: (scores) => `You ${scores}`,
    /** @param {string} date */
    since: (date) => `since ${date}`,
    drawOffered: "Offers a draw",
    drawPending: "Draw offered",
    /** @param {number} count */
    unread: (count) => counted(count, "new message"),
    away: "Away",
    paused: "Clock paused",
  },
  history: {
    title: "History",
    /** @param {string} name */
    of: (name) => `${name}'s history`,
    all: "The whole history",
    signIn: "Sign in to see your past matches.",
    filter: "Filter by opponent, game or date",
    any: "Any",
    opponent: "Opponent's username",
    /** @param {string} others */
    against: (others) => `Against ${others}`,
    noneVisible: "None that you may see.",
    ending: "Ending",
    statuses: { finished: "With a result", aborted: "Called off" },
    ratedChoices: { true: "Rated", false: "Not rated" },
    annulled: "Annulled results",
    annulledChoices: { true: "Only those", false: "Left out" },
    since: "Ended since",
    more: "Show more",
    none: "No match has ended yet.",
    noneFit: "No match fits these filters.",
    onlyVisible: "Only public matches, and those with you, are shown.",
    /** @type {ByName} */
    outcomes: { won: "Won", drawn: "Drawn", lost: "Lost", aborted: "Called off", annulled: "Annulled" },
    /** @param {number} change */
    change: (change) => `${change > 0 ? "+" : "−"}${Math.abs(change)}`,
  },
  people: {
    title: "People",
    search: "Find a player by name or @username",
    noneFound: "Nobody's name or username starts like that. Suspended accounts are not listed.",
    following: "Players you follow",
    noneFollowed: "Follow your friends, to see who is online and challenge them from here. They are not told.",
    follow: "Follow",
    unfollow: "Unfollow",
    online: "online",
    offline: "not online",
    unblocked: "Unblocked.",
    terms: "Challenge to",
    leaders: "See the leaderboards",
    former: "A former player",
    profile: "Profile:",
    /** @param {string} username */
    profileOf: (username) => `Profile of ${username}`,
    /** @param {string} name */
    blocking: (name) => ({
      title: `Block ${name}?`,
      warning:
        "Neither of you can then challenge, follow or write to the other, or be paired. Challenges between you are called off, and matches under way go on.",
      yes: "Yes, block",
    }),
    blocked: "Blocked. You can undo that under You.",
  },
  bots: {
    title: "People's bots",
    link: "Play people's bots",
    about: "Players wrote these programs, and run them on their own computers. Those online are listed first.",
    none: "Nobody has brought a bot here yet. Yours could be the first.",
    /** @param {{game: string, rating: number, provisional: boolean}[]} ratings */
    ratings: (ratings) =>
      ratings.length
        ? `Rating: ${ratings.map((each) => `${each.rating}${each.provisional ? "?" : ""} at ${each.game}`).join(" · ")}`
        : "No rating yet",
    /** @param {Schemas["Accepts"]} accepts @param {string[]} games */
    accepts: ({ seat_counts: sizes, rated, rivals }, games) =>
      [
        `Plays ${games.join(", ")}`,
        !sizes.includes(2) && `only at tables of ${sizes.join(" or ")}`,
        rated !== null && `only ${rated ? "rated" : "unrated"} matches`,
        rivals !== "anyone" && `only against ${rivals === "bots" ? "other bots" : "people"}`,
      ]
        .filter(Boolean)
        .join(" · "),
    more: "Show more",
    builtIn: "Play a built-in bot",
    signIn: "Sign in for a rated match",
    /** @param {string} username */
    challenge: (username) => `Challenge ${username}`,
    /** @param {string} username */
    offline: (username) => `${username} is not online. A challenge waits until its author starts it again.`,
    unrated: "This match is not rated. A rating needs an account.",
    send: "Send the challenge",
    write: "Write your own",
    save: "A bot is one Python function. Save this as my_bot.py:",
    run: "Get a copy of cuttle-api, this server's open source software, from whoever runs this site. Run “pip install .” in its folder. Then put your bot online:",
    tutorial: "In that folder, docs/write-a-bot.md shows how to make it stronger.",
    api: "Or write one in any language, with nothing to install",
  },
  push: {
    offer: "Get a notification when it is your turn?",
    yes: "Turn on",
    no: "Not now",
    later: "You can turn them on under You.",
    on: "Notifications are on for this device.",
    off: "Notifications are off for this device.",
    turnOn: "Turn notifications on",
    turnOff: "Turn notifications off",
    denied: "This browser blocks notifications from this site. Allow them in its site settings, and try again.",
    failed:
      "This browser could not reach its notification service. Try again later, or in a window that is not private.",
    unsupported: "This browser can't show notifications. On an iPhone or iPad, add this site to the Home Screen first.",
    needsHttps: "Browsers show notifications only from a site whose address starts with https.",
  },
  chat: {
    button: "Chat",
    title: "Messages",
    help: "Spectators can't see these. Moderators can, if a player reports the match.",
    write: "Write a message",
    phrases: {
      during: ["Good luck!", "Nice move!", "Oops!", "Sorry, I'm slow"],
      after: ["Good game!", "Well played!", "Thanks!", "Another?"],
    },
    /** @param {string} name @param {string} text */
    said: (name, text) => `${name} says: ${text}`,
    removed: "A moderator removed this message.",
    mute: "Mute",
    unmute: "Unmute",
  },
  moderation: { title: "From the moderators", dismiss: "I understand" },
  note: {
    title: "Private note",
    help: "Only you can see this.",
    save: "Save the note",
    saved: "Your note is saved.",
    /** @param {string} text */
    line: (text) => `Your note: ${text}`,
  },
  plan: {
    title: "Plan ahead",
    button: "Plan",
    planned: "Planned ✓",
    help: "Choose your next move now, and it is played for you without a wait. Only you can see this.",
    saved: "Your plan is saved. If it does not fit, or its move is not legal by then, it is your turn as usual.",
    when: "When",
    play: "Then play this for me:",
    afterThat: "Choose what to play after this.",
    then: "Add a move after it",
    remove: "Remove",
    done: "Done",
    otherCases: "Answer other moves too",
    nothing: "There is nothing to plan from here.",
  },
  orders: {
    help: "Answers given in advance, to save waiting. Nobody else can see them.",
    saveDefaults: "Save orders",
    savedDefaults: "Saved, for every match that has no orders of its own.",
    follows: "This match follows your default orders.",
    changeHere: "A change here is for this match alone. Your defaults are under You.",
    own: "This match has its own orders, and ignores your defaults.",
    saveOwn: "Save for this match",
    savedOwn: "This match has its own orders.",
    reset: "Go back to my defaults",
  },
  meanwhile: {
    play: "Play the computer meanwhile",
    keepsSeat: "You keep your place, and are told when someone joins",
    joined: "Your match has started",
    goThere: "Go to that match",
  },
  yourName: "Your name",
  start: {
    title: "New match",
    game: "Game",
    players: "Players",
    solo: "1: you against the robot",
    deck: "Deck",
    me: "You",
    opponent: "Opponent",
    /** @param {number} number @param {boolean} isPartner */
    player: (number, isPartner) =>
      `Player ${number}${isPartner ? ", on player 1's team" : number === 5 ? ", Davy Jones" : ""}`,
    /** @param {string} name */
    bot: (name) => `Computer: ${name}`,
    people: { invite: "A friend, by link", user: "A player, by username", open: "Anyone in the lobby" },
    pairWith: "Pair me with",
    rivals: { people: "People", anyone: "People, or their bots", bots: "People's bots" },
    username: "Their username",
    clock: "Clock",
    rated: "Rated, with seats drawn at random",
    public: "Anyone may watch, without seeing hands",
    submit: "Start",
    about: "About these rules",
  },
  waiting: {
    calledOff: "Called off",
    /** @param {string} name */
    challenged: (name) => `${name} challenges you`,
    sent: "Challenge sent",
    /** @type {ByName} */
    visibilities: {
      public: "This match is public: anyone may watch, without seeing hands.",
      private: "This match is private: nobody else can watch.",
    },
    block: "Decline and block",
    mayLeave: "You can leave this page. The match stays on your home page.",
    invite: "Invite a friend",
    waiting: "Waiting for players",
    howToInvite: "Send them this link, or let them scan it. The match starts when they join.",
    /** Each follows its player's name, if it has one. @type {ByName} */
    seats: {
      taken: " is ready.",
      challenge: " has yet to accept.",
      invite: "A seat is kept for a friend.",
      open: "A seat is listed in the lobby.",
    },
    /** @type {ByName} */
    yourSeat: { taken: "You are ready.", challenge: "You have yet to accept." },
    accept: "Accept",
    decline: "Decline",
    join: "Join",
    cancel: "Cancel",
    qr: "The link as a QR code",
    link: "The invitation's link",
    share: "Share",
    shareTitle: "Play with me",
    copy: "Copy the link",
    copied: "Copied.",
    localOnly:
      "This link works only on this computer. For a phone, start the server with --host 0.0.0.0 and open the address that it prints.",
  },
  invite: {
    /** @param {string} host @param {string} game */
    title: (host, game) => `${host} invites you to ${game}`,
    seats: "At the table so far:",
    tooLate: "Too late",
    gone: "This match has started, or was called off.",
    startYourOwn: "Start your own",
    otherDeck: "This is not the standard deck, so read its cards first.",
    arranged: "Whoever invited you has arranged the deck, and knows every card.",
    rated: "A rated match needs an account",
    signIn: "Sign in to join",
    haveAccount: "I have an account",
  },
  table: {
    name: "The table",
    you: "You",
    robot: "Robot Pirate",
    deck: "Deck",
    draw: "Draw",

    /** @type {ByName} */
    piles: { cuttle: "Scrap", scuttle: "Discards" },
    /** @type {ByName} */
    yourField: { cuttle: "Your points go here", scuttle: "Your treasure goes here" },
    /** @param {number} goal */
    ofGoal: (goal) => `of ${goal}`,
    /** @param {number} count */
    held: (count) => `${counted(count, "card")} in hand`,
    /** @param {number} team */
    team: (team) => `Team ${"AB"[team]}`,
    partner: "Partner",
    teamTotal: "team",
    opponent: "Opponent",
    hand: "Hand",
    row: "Its row",
    bot: "Bot",
    away: "Away",
    /** @type {ByName} */
    notes: {
      out: "Out",
      davy_jones: "Davy Jones",
      frozen: "frozen",
      exposed: "seen",
      threatened: "target",
      next: "next",
    },
    /** @type {ByName} */
    marks: { playable: "playable", target: "can be chosen", pointed: "pointed out" },
    /** @param {number} count */
    doubloons: (count) => counted(count, "doubloon"),
    /** @type {ByName} */
    ranks: { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" },
    /** @type {ByName} */
    suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" },
    /** @param {string} rank @param {string} suit */
    cardName: (rank, suit) => `${rank} of ${suit}`,
    /** Where a card lies. `owner` is null for the reader. @type {Record<string, (owner: string | null) => string>} */
    places: {
      hand: (owner) => (owner ? `In ${owner}'s hand` : "In your hand"),
      points: (owner) => (owner ? `Scoring for ${owner}` : "Scoring for you"),
      treasures: (owner) => (owner ? `${owner}'s treasure` : "Your treasure"),
      royals: (owner) => (owner ? `In play for ${owner}` : "In play for you"),
      permanents: (owner) => (owner ? `${owner}'s permanent` : "Your permanent"),
      jacks: () => "On a stolen card",
      row: () => "In the robot's row",
      playing: () => "Being played",
      deck: () => "On top of the deck",
      scrap: () => "In the scrap",
      discard_pile: () => "In the discard pile",
    },
    noCards: "There are no cards to see.",
  },
  match: {
    /** @param {number} count */
    home: (count) => (count ? `Home, with ${count} more waiting for you` : "Home"),
    yours: "Your match? Sign in",
    hint: "Hint",
    stopAsking: "Stop asking…",
    rules: "Rules",
    menu: "Menu",
    log: "What has happened",
    /** @param {string} game */
    yourTurnTab: (game) => `Your turn · ${game}`,
    tapACard: "Tap any card to see what it does.",
    /** @param {string} name */
    waitingFor: (name) => `Waiting for ${name}…`,
    skip: "Skip ahead",
    sending: "Sending your move…",
    tooLow: "A scuttle needs a higher number, or the same number in a higher suit: ♣ < ♦ < ♥ < ♠.",
    tapATarget: "Tap one of the glowing cards.",
    back: "Back",
    goOn: "Continue",
    playOn: "Play on, with no draw",
    dontCounter: "Don't counter",
    /** @type {ByName} */
    notes: {
      exposed: "Your rival has seen this card.",
      threatened: "The one-off is aimed at this card.",
      next: "The robot uses this card next.",
    },
    /** @param {string} name */
    choose: (name) => `Choose ${name}`,
    /** @param {string} move @param {string} place */
    moveAt: (move, place) => `${move} (${place})`,
    forItsOwner: "As its owner reads it",
    unused: "Its unused ability",
    thisTable: "At this table",
    oneMore: "Now tap another card.",
    /** @type {ByName} */
    uses: {
      points: "Play for points",
      scuttle: "Scuttle",
      oneoff: "One-off effect",
      counter: "Counter",
      glasses: "Glasses",
      royal: "Put in play",
      jack: "Steal",
      treasure: "Bank as treasure",
      ability: "Use its ability",
      curse: "Curse",
    },
    hintHelp: "Your chance of winning after each move. Tap one to play it.",
    /** @param {number} chance @param {string} move */
    hinted: (chance, move) => `${Math.round(100 * chance)}% · ${move}`,
  },
  menu: {
    title: "This match",
    history: "History",
    noMoves: "Nobody has moved yet.",
    orders: "Standing orders",
    /** @param {string} name @param {string} time */
    give: (name, time) => `Give ${name} ${time} more`,
    offerDraw: "Offer a draw",
    offering: {
      title: "Offer a draw?",
      warning: "If everyone agrees, the match ends with no winner.",
      yes: "Yes, offer it",
    },
    resign: "Resign",
    resigning: { title: "Resign this match?", warning: "It counts as a loss.", yes: "Yes, resign" },
    stop: "Stop this match",
    report: "Report",
    reportTitle: "Report this match",
    reportHelp: "The moderators will see the match, and all of its messages. Your rivals are not told.",
    /** @param {string} name */
    block: (name) => `Block ${name}`,
    /** @param {string} name */
    unblock: (name) => `Unblock ${name}`,
    reportReason: "What went wrong?",
    send: "Send",
    reported: "Thank you. A moderator will look at it, and you will be told the outcome.",
    drawOffered: "Answer offer",
    ratedDraw: "A draw can move ratings, since they allow for who has the better seat.",
    offerPending: "Answer the offer at the top of the screen. To play a move is to decline.",
    /** @param {string} name */
    drawOfferBy: (name) => `${name} offers a draw`,
    drawHelp: "If everyone agrees, the match ends with no winner. To play a move is to decline.",
    acceptDraw: "Accept the draw",
    declineDraw: "Decline, and play on",
    sound: "Sounds",
    vibration: "Vibration",
  },
  ending: {
    unrated: "It no longer counts. Ratings are worked out again without it.",
    won: "Victory!",
    lost: "Not this time",
    drawn: "All square",
    over: "Game over",
    /** @param {string[]} names */
    winners: (names) => (names.length ? `${listed(names)} ${names.length > 1 ? "win" : "wins"}!` : "Game over"),
    /** @param {string[]} names @param {string} reason @param {number} goal */
    wonAtTable: (names, reason, goal) =>
      `${listed(names)} ${reason === "goal" ? `reached ${goal}` : reason.startsWith("resign") ? "won, as the others gave up" : "won"}.`,
    /** @param {number} change */
    rating: (change) =>
      change
        ? `Your rating went ${change > 0 ? "up" : "down"} by ${Math.abs(change)}.`
        : "Your rating stays as it was.",
    again: "Play again",
    wantsRematch: "You are offered a rematch.",
    /** @type {ByName} */
    rematches: {
      asked: "Accept the rematch",
      waiting: "See your offer",
      active: "Go to the rematch",
      finished: "See the rematch",
    },
    /** @param {string} bot */
    stronger: (bot) => `Try ${bot}`,
    replay: "Review",
    newMatch: "New match",
  },
  replay: {
    title: "Replay",
    toMatch: "Back to the match",
    back: "Back",
    next: "Next",
    position: "Position",
    deal: "The deal.",
    /** @param {number} version @param {number} last */
    place: (version, last) => `Move ${version} of ${last}.`,
    /** `name` is null for the reader. @param {string | null} name @param {number} loss @param {string} move */
    better: (name, loss, move) => `Better for ${name ?? "you"}: ${move} (+${Math.round(100 * loss)}% to win).`,
    /** `name` is null for the reader. @param {string | null} name @param {number} turns @param {string} move */
    missedWin: (name, turns, move) =>
      `${name ?? "You"} had a win here${turns > 1 ? `, within ${turns} turns` : ""}: ${move}.`,
    /** @param {number} turns */
    hiddenWin: (turns) => `You had a win here${turns > 1 ? `, within ${turns} turns` : ""}. Can you find it?`,
    hiddenMove: "Can you find a better move?",
    retry: "Try again",
    tell: "Tell me",
    before: "The table is as it was before the move.",
    line: "How it wins",
    aboutLine: "In place of the move that was played. It wins against any reply; this one holds out longest.",
    /** @param {string | null} name @param {string} move */
    ply: (name, move) => `${name ?? "You"}: ${move}`,
    computing: "Working out the chances…",
    failed: "This match could not be analysed.",
    legend: "Chances to win, as each side saw them.",
    dots: "Dots are mistakes.",
    noMistakes: "Nobody made a serious mistake.",
    worst: "Worst move",
    /** @param {number} count */
    ownMistakes: (count) => `You made ${counted(count, "serious mistake")}.`,
    firstMistake: "First mistake",
    nextMistake: "Next mistake",
    showHands: "Show hands",
    hideHands: "Hide hands",
    /** `name` is null for the reader. @param {string | null} name @param {boolean} isWorst */
    mistakeBy: (name, isWorst) =>
      isWorst ? `${name ? `${name}'s` : "Your"} worst mistake.` : `A mistake by ${name ?? "you"}.`,
    /** @param {number[]} versions */
    chart: (versions) => `Winning chances. Mistakes at moves: ${versions.join(", ") || "none"}`,
  },
  help: {
    title: "How to play",
    lessons: "Learn by playing: short lessons",
    cards: "The cards",
    tipsTitle: "Tips",
    family: "With children",
    familyWays: [
      "Two to five people can share one phone or tablet. A curtain hides each hand until its player taps, or all hands lie open, so that you can help.",
      "A handicap lowers one side's goal: a child may need 15, while you need 21. Choose it when you start a match.",
    ],
    decks: "Decks",
    /** @type {Record<string, string[]>} */
    tips: {
      cuttle: [
        "Before each move, ask whether one more card would win for your rival.",
        "Keep a 2 to counter, and an ace or a jack to stop a sudden win.",
        "A king and two high cards win in three turns.",
        "An empty hand can't defend. When in doubt, draw.",
      ],
      scuttle: ["A lead draws fire, so keep a high treasure in hand until it wins."],
    },
    credit:
      "Scuttle! is Peter C. Hayward's game, from Jellybean Games. This version is unofficial, and its standard deck is our own.",
  },
  lobby: {
    title: "Lobby",
    own: "You are waiting in",
    back: "Back to the lobby",
    /** @param {number} count */
    freeSeats: (count) => (count ? counted(count, "free seat") : ""),
    watch: "Watch two computers play",
    find: "Find an opponent",
    open: "Open seats",
    noneOpen: "Nobody is waiting just now.",
    live: "Being played",
    noneLive: "No public match is under way.",
  },
  players: {
    leaders: "Leaders",
    people: "People",
    bots: "Bots",
    player: "Player",
    rating: "Rating",
    games: "Games",
    none: "No rated games yet.",
    provisional: "? marks a rating that is still provisional.",
    /** @param {string} date */
    away: (date) => `On vacation until ${date}.`,
    /** @param {string} date */
    joined: (date) => `joined ${date}`,
    challenge: "Challenge",
    otherTerms: "More options",
    isBlocked: "You have blocked this player.",
    versus: "Your record against them",
    /** @param {Schemas["Versus"]} record */
    record: ({ won, drawn, lost }) => `You have won ${won}, drawn ${drawn} and lost ${lost}.`,
    neverMet: "You have not finished a match with them yet.",
    annulledLeftOut: "Annulled results are not counted.",
    together: "See your matches with them",
    ratings: "Ratings",
    /** @param {string} game @param {number} from @param {number} to @param {number} count @param {string} date */
    chart: (game, from, to, count, date) =>
      `${game}: from ${from} to ${to}, over ${counted(count, "rated game")} since ${date}.`,
    results: "Results",
    gameAndSeat: "Game and seat",
    /** @param {number} seat @param {number} size */
    seat: (seat, size) =>
      size === 1
        ? "solo"
        : `moving ${["first", "second", "third", "fourth", "fifth"][seat]}${size > 2 ? `, of ${size}` : ""}`,
    matches: "Latest matches",
    block: "Block",
    unblock: "Unblock",
  },
  signIn: {
    title: "Sign in",
    first: "Sign in to open your match",
    thenOpens: "This device does not know you yet. The match opens as soon as you have signed in.",
    /** @param {string} username @param {string} name */
    someoneElse: (username, name) => `This link is for @${username}, and this device is signed in as: ${name}.`,
    justWatch: "Just watch it",
    create: "Create an account",
    keep: "Keep this account",
    asGuest: "You are a guest, known only to this browser. With an account you keep your matches, and can be rated.",
    optional: "You can play without one. With one, you can be rated and play from anywhere.",
    needed: "You need one to play here.",
    /** @param {string} site */
    invited: (site) => `You are invited to join ${site}.`,
    noAccount: "No account yet?",
    /** @param {string} site */
    byInvitation: (site) => `Sign-up is by invitation. Ask whoever runs ${site} for a link, and open it.`,
    newUsername: "Choose a username",
    newPassword: "Choose a password",
    newEmail: "E-mail, if you like",
    submitNew: "Create the account",
    leavesGuest: "This leaves your guest's matches behind.",
    login: "Username or e-mail",
    password: "Password",
    forgot: "I forgot my password",
    resetTitle: "A new password",
    mailMe: "Mail me a link",
    mailed: "If that account has a verified address, a link is on its way.",
    /** @param {string} site */
    noAddress: (site) => `If you never gave an address, whoever runs ${site} can make you a link.`,
  },
  account: {
    title: "You",
    profile: "Profile",
    puzzles: "Puzzles",
    /** @param {PuzzleProgress} progress */
    puzzleRating: ({ rating, solved, streak }) => `Rating ${rating} · ${solved} solved · Streak ${streak}`,
    ownProfile: "Your profile",
    saved: "Your name and address are saved.",
    name: "Name",
    email: "E-mail",
    save: "Save profile",
    changeAddress: "Change your address",
    /** @param {string} address */
    changeWarning: (address) =>
      `We will tell ${address}, with a link that undoes this. Until you verify the new address, sign in with your username.`,
    changeIt: "Change it",
    currentPassword: "Current password",
    unverified: "Follow the link that we mailed you, to verify this address.",
    resend: "Send it again",
    sent: "Sent.",
    section: "Account",
    changePassword: "Change password",
    newPassword: "New password",
    changed: "Changed. Your other devices are signed out.",
    download: "Download my data",
    signOut: "Sign out",
    becomeBot: "Turn this into a bot account",
    /** @param {string} username */
    becomingBot: (username) => ({
      title: `Turn ${username} into a bot?`,
      warning:
        "This is for an account that a program plays. It is labelled as a bot everywhere, and ranked with the bots. This can't be undone, so keep another account to play yourself.",
      yes: "Make it a bot for good",
    }),
    isBot: "This is a bot account.",
    delete: "Delete my account",
    deleted: "Your account is deleted.",
    deleting: {
      title: "Delete your account?",
      warning:
        "You resign your live matches. All your matches stay for your rivals, without your name. Any players whom this device remembers for you are deleted too. This can't be undone.",
      yes: "Delete it for good",
    },
  },
  reports: {
    title: "Your reports",
    help: "You are told when a moderator closes one. Your rivals can't see them.",
    none: "You have made none. To report a match, open its menu and choose Report.",
    /** @type {ByName} */
    standings: {
      open: "Waiting for a moderator",
      in_review: "In review",
      closed: "Closed",
      upheld: "Upheld",
      dismissed: "Dismissed",
    },
    /** @type {ByName} */
    meanings: {
      upheld: "A moderator agreed with you. Thank you for telling us.",
      dismissed: "A moderator looked at it, and found nothing to act on.",
    },
    /** @type {ByName} */
    news: { upheld: "A moderator upheld your report", dismissed: "A moderator dismissed your report" },
    /** @param {number} count */
    manyClosed: (count) => `Moderators have closed ${count} of your reports`,
    see: "See your reports",
    /** @param {string} sent @param {string | null} closed */
    dates: (sent, closed) => (closed ? `Sent ${sent}, closed ${closed}` : `Sent ${sent}`),
    match: "Open the match",
    signIn: { first: "Sign in to see your reports", thenOpens: "This device does not know you yet." },
  },
  settings: {
    device: "On this device",
    notifications: "Notifications",
    tellMe: "Tell me when",
    ways: { push: "Push", email: "Mail" },
    needsAddress: "Mail starts once you have verified an address.",
    kinds: {
      your_turn: "It is my turn",
      deadline_near: "My time is running out",
      challenge: "I am challenged",
      draw_offer: "I am offered a draw",
      match_started: "A match starts",
      match_ended: "A match ends",
      message: "I get a message",
      tournament_invite: "I am invited to a tournament",
      tournament_round: "My tournament round begins",
      tournament_ended: "A tournament ends",
      report_closed: "My report is closed",
    },
    saveKinds: "Save notifications",
    savedKinds: "Your choice of notifications is saved.",
    privacy: "Privacy",
    showOnline: "Let others see when I am online",
    takeMessages: "Take messages in my matches",
    savePrivacy: "Save privacy",
    /** @param {boolean} isShown @param {boolean} takesMessages */
    savedPrivacy: (isShown, takesMessages) =>
      `Saved. Others ${isShown ? "can" : "can't"} see when you are online, and messages are ${takesMessages ? "on" : "off"}.`,
    blocks: "Blocked players",
    noBlocks: "You have blocked nobody. You can do that from a profile, a challenge or a match's menu.",
    keepRunning: "A vacation does not pause these, as their clocks are shorter than a day:",
    vacationBegun: "Your vacation has begun.",
    /** @param {number} days @param {string} left */
    vacationCut: (days, left) =>
      `You asked for ${counted(days, "day")}, but had only ${left} left this year. Your vacation was cut to that.`,
    vacationEnded: "Welcome back. Your clocks run again.",
    vacation: "Vacation",
    /** @param {string} time */
    away: (time) => `You are away until ${time}.`,
    /** @param {string} time */
    allowance: (time) =>
      `Pauses your clocks of a day or more. You have ${time} left, and get 30 days each calendar year.`,
    days: "Days",
    leave: "Go on vacation",
    comeBack: "Come back",
    apps: "Apps that you have allowed",
    /** @param {string} app @param {string[]} scopes */
    revoke: (app, scopes) => `Revoke ${app} (${scopes.join(", ")})`,
  },
  suspended: {
    title: "Your account is suspended",
    help: "A moderator has suspended it. If they reinstate it, you can go on from this browser. Until then, the clocks of your matches still run.",
    check: "Check again",
    still: "It is still suspended.",
    signingOut: {
      title: "Sign out?",
      warning: "If you play as a guest, only this browser knows your account. Signing out loses it for good.",
      yes: "Yes, sign out",
    },
  },
};
