// The cards that the table shows small or stacked, spread out under it.
import { LooseCard, placeText } from "../web/table/card.js";
import { isInPile } from "../web/table/scene.js";
import { meaningOf } from "../web/table/text.js";
import { T } from "../web/text.js";
import { html } from "../web/ui/preact.js";

/** @param {{scene: Scene, seats: Seat[], near: number, deck: Deck | null}} props */
export function CardLists({ scene, seats, near, deck }) {
  /** @param {string} title @param {TableCard[]} cards */
  const list = (title, cards) =>
    cards.length > 0 &&
    html`
      <figure>
        <figcaption>${title}</figcaption>
        <div class="cards">
          ${cards.map(
            ({ id }) => html`
              <${LooseCard} deck=${deck} id=${id} />
            `,
          )}
        </div>
      </figure>
    `;
  const farSeats = seats.length > 2 ? seats.filter(({ seat }) => seat !== near) : [];
  return [
    ...farSeats.map(({ seat }) =>
      list(
        placeText({ zone: "hand", seat, on: null }, seats, null),
        scene.cards.filter((card) => card.id && card.zone === "hand" && card.seat === seat),
      ),
    ),
    list(T.table.piles[scene.game], scene.cards.filter(isInPile)),
  ];
}

/** From the abilities, since a deck's author can write anything as a card's text. @param {{deck: Deck}} props */
export const CardMeanings = ({ deck }) => html`
  <details>
    <summary>What each card does</summary>
    <ul class="entries">
      ${deck.cards.map(
        ({ name, doubloons, abilities }) => html`
          <li>
            <b><bdi>${name}</bdi></b>
            ${` ${doubloons ? `(${T.table.doubloons(doubloons)}) ` : ""}${abilities.map(meaningOf).join(" ")}`}
          </li>
        `,
      )}
    </ul>
  </details>
`;
