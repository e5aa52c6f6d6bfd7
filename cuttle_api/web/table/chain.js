// Beside the cards that wait in the middle to be allowed or cancelled: whose each is, and what it would do.
import { T } from "../text.js";
import { html } from "../ui/preact.js";
import { styleOf } from "./layout.js";
import { kindOf } from "./pirate-cards.js";
import { Glyph, UseSigns } from "./signs.js";

/** @param {{scene: Scene, layout: import("./layout.js").Layout, deck: Deck, seats: Seat[], you: number | null}} props */
export function Chain({
  scene: {
    turn: { chain },
    cards,
  },
  layout: { spots, callout },
  deck,
  seats,
  you,
}) {
  return chain.map(({ card, seat, do: step }, place) => {
    const owner = html`
      <bdi>${seat === null ? T.table.robot : seat === you ? T.table.you : seats[seat].label}</bdi>
    `;
    if (callout)
      return html`
        <p class="callout" style=${styleOf(callout)} aria-hidden="true">
          ${owner}
          <${UseSigns} use=${step === "bank" ? "treasure" : "ability"} kind=${kindOf(deck, card ?? "")} isStacked />
        </p>
      `;
    const spot = spots.get(cards.find(({ id }) => id === card)?.key ?? -1);
    // The last card stands, so it stops the one before, which then stops nothing.
    const isStopped = (chain.length - place) % 2 === 0;
    return (
      spot &&
      html`
        <p key=${card} class="link" style=${{ ...styleOf(spot), zIndex: spot.z + 1 }} aria-hidden="true">
          ${owner}
          ${
            isStopped &&
            html`
              <${Glyph} name="stopped" />
            `
          }
        </p>
      `
    );
  });
}
