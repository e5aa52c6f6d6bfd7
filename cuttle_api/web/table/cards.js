// A card of either game, and the ways that cards lie together.
import { h } from "../dom.js";
import { kindOf, pirateCardFace } from "./pirate-cards.js";
import { playingCardFace, playingCardName } from "./playing-cards.js";

/** @typedef {Pick<Scene, "deck" | "marks" | "onTap">} Look */

/** @param {Deck | null} deck @param {string} card */
export function cardName(deck, card) {
  return deck ? kindOf(deck, card).name : playingCardName(card);
}

/** @param {Look} look @param {string} card @param {string[]} notes are both classes and spoken. */
export function drawCard({ deck, marks, onTap }, card, ...notes) {
  const kind = deck && kindOf(deck, card);
  const marked = marks?.(card) ?? "";
  const worth = kind?.doubloons ? [`${kind.doubloons} doubloons`] : [];
  const spoken = [cardName(deck, card), ...worth, ...notes, ...(marked.match(/playable|target/g) ?? [])];
  const shared = {
    class: ["card", marked, ...notes].join(" "),
    "data-card": card,
    "aria-label": spoken.join(", "),
    title: kind ? `${kind.name}. ${kind.text}` : null,
  };
  const face = kind ? pirateCardFace(kind) : playingCardFace(card);
  if (!onTap) return h("span", { ...shared, role: "img" }, face);
  const pressed = String(marked.includes("selected"));
  return h("button", { ...shared, type: "button", "data-key": card, "aria-pressed": pressed, onclick: () => onTap(card) }, face);
}

export function cardBack() {
  return h("span", { class: "card back" });
}

/** Cards side by side, overlapping as far as they must.
 * @param {string} label @param {string} look @param {Element[]} cards */
export function fan(label, look, cards) {
  return h("div", { class: `fan ${look}`, role: "group", "aria-label": label }, cards.map((card) => h("div", {}, card)));
}

/** @param {Scene} scene @param {number} seat @param {Holder} holder @param {(card: string) => string[]} notesOn */
export function drawHand(scene, seat, { hand, known, hand_size: size }, notesOn = () => []) {
  const faces = (hand ?? known).map((card) => drawCard(scene, card, ...notesOn(card)));
  const backs = Array.from({ length: size - faces.length }, cardBack);
  const whose = seat === scene.you ? "Your" : `${scene.seats[seat].name}'s`;
  return fan(`${whose} hand, ${size} cards`, seat === scene.near ? "hand" : "held", [...faces, ...backs]);
}

/** @param {Scene} scene @param {number} deckSize @param {string[]} onTop @param {string} pileName @param {string[]} pile */
export function drawPiles(scene, deckSize, onTop, pileName, pile) {
  const top = onTop.length ? drawCard(scene, onTop[0]) : deckSize ? cardBack() : h("span", { class: "card gap" });
  const last = pile.length ? drawCard({ deck: scene.deck }, pile[pile.length - 1]) : h("span", { class: "card gap" });
  const opens = { class: "pile", type: "button", "data-key": "pile", onclick: scene.onPile };
  return [
    h("div", { class: "pile" }, top, h("small", {}, `Deck ${deckSize}`)),
    scene.onPile ? h("button", opens, last, h("small", {}, `${pileName} ${pile.length}`)) : h("div", { class: "pile" }, last, h("small", {}, `${pileName} ${pile.length}`)),
  ];
}
