// Under the table: what is being asked, and the ways to answer.
import { call } from "../api.js";
import { button, go } from "../controls.js";
import { h } from "../dom.js";
import { cardName, drawCard } from "../table/cards.js";
import { kindOf } from "../table/pirate-cards.js";
import { spentCards } from "../table/table.js";
import { endingText, promptText, withNames } from "../words.js";

/** @param {Match} match @param {Deck | null} deck @param {string | undefined} card */
export function statusText(match, deck, card) {
  if (match.status !== "active") return endingText(match).join(". ").replace("!.", "!");
  if (card && deck) return `${cardName(deck, card)}. ${kindOf(deck, card).text}`;
  if (match.legal_moves.length) return promptText(match, deck);
  return `Waiting for ${match.seats[match.to_act[0]].name}…`;
}

/** @param {import("./feed.js").Feed} feed @param {import("./picker.js").Picker} picker
 * @param {Scene} scene @param {(move: LegalMove) => void} play */
export function drawChoices(feed, picker, scene, play) {
  const { match } = feed;
  if (match.status !== "active") return afterTheEnd(match);
  const inThePile = spentCards(match.state).filter((card) => picker.marks(card));
  const isUseless = picker.chosen.length === 1 && match.legal_moves.length > 0 && !match.legal_moves.some((move) => move.cards.includes(picker.chosen[0]));
  const cancel = () => [...picker.chosen].forEach((card) => scene.onTap?.(card));
  return [
    match.you !== null && match.draw_offer?.waiting_for.includes(match.you) && h(
      "p",
      { class: "offer" },
      `${match.seats[match.draw_offer.seat].name} offers a draw.`,
      ["Accept", "Decline"].map((action) => button(action, async () => feed.accept(await call("POST", `${feed.path}/draw`, { action: action.toLowerCase() })))),
    ),
    picker.offered.map((move) =>
      h("button", { class: "primary move", "data-key": move.move, "data-move": move.move, onclick: () => play(move) }, label(match, move))),
    picker.chosen.length > 0 && match.legal_moves.length > 0 && button(isUseless ? "You can't use that now. Back" : "Back", cancel, "quiet"),
    !picker.isAMenu && inThePile.length > 0 && h("div", { class: "cards spread" }, inThePile.map((card) => drawCard(scene, card))),
  ];
}

/** A card's own text is already on show above. @param {Match} match @param {LegalMove} move */
function label(match, move) {
  return move.kind === "ability" && !match.state.revealed.length ? "Use its ability" : withNames(match, move.text);
}

/** @param {Match} match */
function afterTheEnd({ id, you, rematch_id: rematchId }) {
  const rematch = async () => go(`/match/${(await call("POST", `/matches/${id}/rematch`)).id}`);
  return [
    you !== null && button(rematchId ? "Join the rematch" : "Rematch", rematch, "primary"),
    h("a", { class: "button", href: `/replay/${id}` }, "Replay"),
    h("a", { class: "button", href: "/new" }, "New match"),
  ];
}
