// How to play.
import { get } from "../api.js";
import { page, section } from "../controls.js";
import { h, show } from "../dom.js";
import { drawCard } from "../table/cards.js";

const CUTTLE_CARDS = [
  ["AS", "Scrap every point card, yours too."],
  ["2D", "Counter a one-off. Or scrap a king, queen, jack or glasses."],
  ["3C", "Take a card from the scrap."],
  ["4H", "Your rival discards two."],
  ["5S", "Draw two."],
  ["6D", "Scrap every king, queen, jack and glasses."],
  ["7C", "Turn over the top card and play it."],
  ["8H", "Stays as glasses: you see your rival's hand."],
  ["9S", "Send a card back to your rival's hand, frozen for a turn."],
  ["JD", "Steals a point card."],
  ["QC", "Guards your other cards from jacks, 2s and 9s."],
  ["KH", "Lowers your goal: to 14, then 10, 5 and 0."],
];
const CUTTLE_TIPS = [
  "Before each move, ask whether one more card would win for your rival.",
  "Keep a 2 to counter, and an ace or a jack to stop a sudden win.",
  "A king and two high cards win in three turns.",
  "An empty hand can't defend. When in doubt, draw.",
  "Against the computer, Hint ranks your moves.",
];

/** @param {string} game @param {Deck | null} deck */
export function helpFor(game, deck) {
  /** @param {string} card @param {string} text */
  const explained = (card, text) => h("li", {}, drawCard({ deck }, card), text);
  if (game === "scuttle" && deck) {
    return [
      h("p", {}, "Be first to 21 doubloons. On your turn, draw a card, or play one: as treasure for its coin, or for its ability. A permanent stays in play."),
      h("p", {}, "Alone, you face the Robot Pirate, which uses the last card of its row and then takes a treasure. Four play as two teams, who need 30. The fifth player, like a solo one, is Davy Jones: he draws after every turn, and can discard a card to destroy one."),
      h("p", {}, "A tip: a lead draws fire, so keep a high treasure in hand until it wins."),
      h("ul", { class: "cards explained" }, deck.cards.map((kind) => explained(`${kind.key}-1`, kind.text || "Only a treasure."))),
      h("small", {}, "Scuttle! is Peter C. Hayward's game, from Jellybean Games. This version is unofficial, and its standard deck is our own."),
    ];
  }
  return [
    h("p", {}, "Be first to have 21 points on the table. On your turn, do one thing:"),
    h("ul", {}, ["Draw a card.", "Play an ace to 10 for its points.", "Scuttle: scrap a rival's point card with a higher one of yours. Suits break ties: ♣ ♦ ♥ ♠, from low to high.", "Play a card for its power. Those of ace to 7, and 9, are one-offs: used once, unless a 2 counters."].map((text) => h("li", {}, text))),
    h("ul", { class: "cards explained" }, CUTTLE_CARDS.map(([card, text]) => explained(card, text))),
    h("h3", {}, "Tips"),
    h("ul", {}, CUTTLE_TIPS.map((tip) => h("li", {}, tip))),
    h("small", {}, "These are the standard rules. The others differ a little, and a card always tells you what it can do."),
  ];
}

/** @type {ScreenOf} */
export async function helpScreen(root, _, signal) {
  const deck = await get("/rulesets/scuttle/decks/standard", signal);
  show(root, page("How to play", section("Cuttle", helpFor("cuttle", null)), section("Scuttle!", helpFor("scuttle", deck))));
}
