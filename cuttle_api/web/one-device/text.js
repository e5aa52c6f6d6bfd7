// The sentences of play on one device, which are fetched with its screens.
import { T as shared, listed } from "../text.js";

export const T = {
  ...shared,
  setup: {
    title: "Play on one device",
    about: "Pass this phone or tablet from one to the next. Nobody needs an account.",
    noGuests:
      "This site has guests turned off, and everyone else at your device would play as a guest. So it can't be played here. Each of you can still sign in on a device of your own.",
    /** @param {number} number */
    computer: (number) => `Player ${number} (computer)`,
    /** @param {number} number */
    player: (number) => `Player ${number}`,
    host: "Player 1: your name",
    /** @param {string} name */
    account: (name) => `Player 1 is you, ${name}.`,
    /** @param {number} number */
    nameOf: (number) => `Name of player ${number}`,
    name: "Name",
    person: "A person",
    /** @param {string[][]} sides */
    teams: ([first, second, alone]) =>
      `${listed(first)} are a team, against ${listed(second)}.${alone ? ` And ${alone[0]} plays alone, as Davy Jones.` : ""}`,
    hands: "Hands",
    curtain: "Curtain",
    curtainHelp: "Each hand is hidden until its player taps.",
    open: "Open hands",
    openHelp: "Everyone's cards lie face up, so that you can help a small child.",
    skip: "Pass it round less",
    skipHelp:
      "In Cuttle, and with a deck that cancels, the others are asked whether to stop a card, again and again. This asks only those who can, so everyone learns who holds such a card.",
    start: "Deal the cards",
    needsTwo: "At least two people play on one device. Alone, choose “Play the computer” on the Play screen.",
    needsNames: "Give everyone a name.",
    sameName: "Two players have the same name. Give each their own, so that you know whose go it is.",
    /** @param {string} why */
    unfinished: (why) => `The game that you were starting could not be dealt. ${why}`,
  },
  household: {
    title: "Players whom this device remembers",
    help: "Each is a guest on this site, known only to this browser. Type the same name to play as them again.",
    /** @param {string} name */
    forget: (name) => `Forget ${name}`,
    /** @param {string} name */
    forgetting: (name) => ({
      title: `Forget ${name}?`,
      warning: `Their guest is deleted, and gives up any game under way. Your past games stay, without their name.`,
      yes: "Yes, forget them",
    }),
  },
  shared: {
    /** @param {string} name */
    pass: (name) => `Pass to ${name}`,
    /** @param {string} name */
    lift: (name) => `${name}, tap when nobody else can see.`,
    /** Why someone is asked, by the game's phase. @type {Record<string, string>} */
    reasons: {
      counter: "A card was played. Will you counter it?",
      cancel: "A card was played. Will you cancel it?",
      discard: "You must discard.",
    },
    /** @param {string} name */
    thinking: (name) => `${name} is playing…`,
    /** @param {string} name */
    goOf: (name) => `${name}'s go`,
    /** @param {string} name */
    next: (name) => `${name} is next.`,
    /** @param {string} name */
    asked: (name) => `${name} may stop that card.`,
    /** @param {string} name */
    answerOf: (name) => `${name} answers`,
    hide: "Hide my cards",
    /** @param {string} name */
    turnTo: (name) => `Over to ${name}`,
    /** @param {string[]} tallies */
    wins: (tallies) => `Games won: ${tallies.join(", ")}`,
    change: "Change the game",
    nextGame: "Go to the next game",
    /** @param {string} name */
    resign: (name) => `${name} gives up`,
    /** @param {string} name @param {boolean} hasPartner */
    resigning: (name, hasPartner) => ({
      title: `Does ${name} give up?`,
      warning: `${hasPartner ? "Their whole team is" : `${name} is`} then out of this game. If only one side is left, it wins.`,
      yes: "Yes, give up",
    }),
    draw: "Call it a draw",
    drawing: {
      title: "Call it a draw?",
      warning: "The game ends now, with no winner. Ask everyone first.",
      yes: "We all agree",
    },
    mayLeave: "You can stop at any time. The game waits for you on the Play screen.",
  },
  elsewhere: {
    title: "This game is on another device",
    /** @param {string[]} names */
    where: (names) =>
      `It is being played by ${listed(names)}, on the device where it was started. Only that browser can show the cards, so go on there.`,
    lost: "If that device is lost, or its browser was cleared, you can give up your own seat here.",
  },
};
