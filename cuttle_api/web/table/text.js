// The sentences about signs, decks and reading aloud.
import { counted } from "../text.js";

export const WORDS = {
  all: "all",
  /** @param {number} count */
  copies: (count) => `${count} ${count === 1 ? "copy" : "copies"}`,
  /** @param {number} count */
  deckSize: (count) => `${counted(count, "card")}. The signs show what each really does.`,
  seeTheDeck: "See the deck's cards",
  key: "What the signs mean",
  keyParts: { does: "What a card does", what: "To what", whose: "To whom", buttons: "On buttons" },

  readAloud: "Read aloud",
  readEverything: "Read cards and prompts aloud",
  readingIsOn: "Tap a card to hear it.",
  othersHear: "Everyone near you will hear each card that you tap, even one in your hand.",
  noVoice: "This browser has no voice, so it can't read cards aloud.",

  /** @param {number} count */
  seeAll: (count) => `See all ${count}`,
  cancel: "Cancel with this card",
  /** @param {string} name @param {string} prompt */
  playedBy: (name, prompt) => `From ${name}: ${prompt}`,
  answerInSecret: "A card has been played. Allow it, or stop it if you can.",
  /** @param {string} name */
  beingPlayedBy: (name) => `Being played by ${name}`,
  /** @param {number} count */
  actionsLeft: (count) => `${counted(count, "action")} left`,
};

/** By the name of each glyph. */
export const KEY = {
  does: {
    draw: "Draw",
    discard: "Discard",
    destroy: "Destroy",
    steal: "Steal",
    recover: "Take from the discard pile",
    "turn over": "Turn over a card and play it",
    "play again": "Go again",
    cancel: "Cancel a card as it is played",
    protect: "Protect",
    "see hands": "See your opponents' hands",
    "change goal": "Need more or fewer to win",
    "change value": "Change each treasure's worth",
    "draw extra": "Draw more each time",
    "play extra": "Go again every turn",
  },
  what: {
    treasure: "A treasure",
    permanent: "A permanent: green, and stays in play",
    card: "Either of them",
    "all treasure": "All treasures",
    "all permanent": "All permanents",
  },
  whose: {
    you: "You",
    opponents: "Your opponents",
    "one opponent": "One opponent, whom you choose",
    everyone: "Everyone, you too",
  },
  buttons: {
    treasure: "Bank it as treasure",
    choose: "Choose this",
    allow: "Allow it",
    curse: "Curse, as Davy Jones",
    pass: "Pass",
  },
};

/** @type {Record<string, string>} */
const SUBJECTS = { opponents: "Each opponent", "one opponent": "One opponent", everyone: "Everyone" };
/** @type {Record<string, string>} */
const OWNERS = { you: "your", opponents: "your opponents'", "one opponent": "one opponent's", everyone: "anyone's" };
/** @type {Record<string, string>} */
const SIDES = { you: "your side needs", opponents: "opposing sides need", everyone: "every side needs" };
/** @type {Record<string, string>} */
const PROTECTED = { treasure: "treasures", permanent: "other permanents", card: "other cards in play" };

/** In the server's words, for a deck that it has not been asked about. @param {Schemas["Ability"]} ability */
export function meaningOf({ do: verb, whose, what = "card", count = 1, by = 0 }) {
  const order = verb[0].toUpperCase() + verb.slice(1);
  const [cards, actions] = [counted(count, "card"), counted(count, "more action")];
  const things = what === "card" ? "cards in play" : `${what}s`;
  switch (verb) {
    case "draw":
    case "discard":
      if (whose === "you") return `${order} ${count === "all" ? "your hand" : cards}.`;
      return `${SUBJECTS[whose]} ${verb}s ${count === "all" ? "their hand" : cards}.`;
    case "destroy":
    case "steal":
      if (count === "all" && whose === "everyone") return `${order} all ${things}.`;
      return `${order} ${count} of ${OWNERS[whose]} ${things}.`;
    case "recover":
      return `Take ${cards} from the discard pile.`;
    case "turn over":
      return `Turn over ${cards} and play ${count === 1 ? "it" : "each"} at once.`;
    case "play again":
      return `Take ${actions} this turn.`;
    case "cancel":
      return "Cancel a card as an opponent plays it.";
    case "protect":
      return `Permanent: your ${PROTECTED[what]} are protected.`;
    case "see hands":
      return "Permanent: you see your opponents' hands.";
    case "change goal":
      return `Permanent: ${SIDES[whose]} ${Math.abs(by)} ${by < 0 ? "fewer" : "more"}.`;
    case "change value": {
      const which = whose === "everyone" ? "every treasure" : `each of ${OWNERS[whose]} treasures`;
      return `Permanent: ${which} is worth ${Math.abs(by)} ${by < 0 ? "less" : "more"}.`;
    }
    case "draw extra":
      return `Permanent: when you draw as your action, draw ${count} more.`;
    case "play extra":
      return `Permanent: take ${actions} every turn.`;
    default:
      return order;
  }
}
