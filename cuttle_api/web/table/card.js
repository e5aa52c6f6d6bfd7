// A card of either game: its face, its name, and its element on the table.
import { T } from "../text.js";
import { classes, html, useLayoutEffect, useMemo, useRef } from "../ui/preact.js";
import { PirateCardFace, kindOf } from "./pirate-cards.js";
import { PlayingCardFace, playingCardName } from "./playing-cards.js";
import { WORDS } from "./text.js";

const FLIGHT_MS = 420;
/** From this width, a card has room for its text. */
const ROOMY = 76;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Deck | null} deck @param {string} card */
export const cardName = (deck, card) => (deck ? kindOf(deck, card).name : playingCardName(card));

/** @param {Place} place @param {Pick<Seat, "label">[]} seats @param {number | null} you */
export function placeText({ zone, seat }, seats, you) {
  const owner = seat === null ? T.table.robot : seat === you ? null : seats[seat].label;
  return T.table.places[zone]?.(owner) ?? "";
}

/** Also says who is playing a card that may be cancelled.
 * @param {Scene} scene @param {TableCard} card @param {Pick<Seat, "label">[]} seats @param {number | null} you */
export function whereabouts({ turn }, card, seats, you) {
  const player = turn.chain.find((step) => step.card === card.id)?.seat ?? you;
  return player === null || player === you ? placeText(card, seats, you) : WORDS.beingPlayedBy(seats[player].label);
}

/** @param {Deck | null} deck @param {string} id @param {string} zone */
function faceOf(deck, id, zone) {
  return deck
    ? html`
        <${PirateCardFace} kind=${kindOf(deck, id)} />
      `
    : html`
        <${PlayingCardFace} card=${id} isGlasses=${zone === "royals" && id[0] === "8"} />
      `;
}

/** A card off the table, in a list. @param {{deck: Deck | null, id: string, onTap?: (id: string) => void}} props */
export function LooseCard({ deck, id, onTap }) {
  const shared = { class: "card", "data-card": id };
  const face = html`
    <span class="spoken">${cardName(deck, id)}</span>
    ${faceOf(deck, id, "")}
  `;
  return onTap
    ? html`
        <button type="button" ...${shared} onClick=${() => onTap(id)}>${face}</button>
      `
    : html`
        <span ...${shared}>${face}</span>
      `;
}

/** On whole pixels, or the card is blurred. @param {Box} box @param {number} width */
const transformOf = (box, width) =>
  `translate(${Math.round(box.x)}px, ${Math.round(box.y)}px) scale(${box.width / width})`;

/**
 * It flies from wherever it last was, or from `origin` when it first appears.
 * @param {{card: TableCard, deck: Deck | null, spot: Spot, origin?: Box, delay: number, isHeld: boolean,
 *   place: string, notes: string[], marks: string[], looks: string[], handlers: object | null}} props
 */
export function CardOnTable({
  card: { id, zone },
  deck,
  spot,
  origin,
  delay,
  isHeld,
  place,
  notes,
  marks,
  looks,
  handlers,
}) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef({ box: origin, zone: "" });
  useLayoutEffect(() => {
    const { box, zone: lastZone } = last.current;
    last.current = { box: spot, zone };
    if (!box || isHeld || prefersStillness()) return;
    const path = [box, spot].map((each) => ({ transform: transformOf(each, spot.width) }));
    const timing = { duration: FLIGHT_MS, delay: lastZone ? 0 : delay };
    element.current?.animate(path, { ...timing, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)", fill: "backwards" });
    // An animation of its own, so that the flight's can stay on the compositor.
    if (zone !== lastZone) element.current?.animate({ zIndex: [600 + spot.z, 600 + spot.z] }, timing);
  }, [spot.x, spot.y, spot.width]);

  const face = useMemo(() => id && faceOf(deck, id, zone), [id, zone === "royals"]);
  const worth = deck && id && kindOf(deck, id).doubloons;
  const spoken = id && [
    cardName(deck, id),
    worth && T.table.doubloons(worth),
    place,
    ...notes.map((note) => T.table.notes[note]),
    ...marks.map((mark) => T.table.marks[mark]),
  ];
  return html`
    <button
      ref=${element}
      type="button"
      class=${classes("card", !id && "back", spot.width >= ROOMY && "roomy", spot.width < 32 && "tiny", isHeld && "held", `in-${zone}`, ...notes, ...marks, ...looks)}
      style=${{ "--w": `${spot.width}px`, transform: transformOf(spot, spot.width), zIndex: isHeld ? 999 : spot.z }}
      data-card=${id}
      inert=${!handlers}
      aria-pressed=${marks.includes("selected")}
      ...${handlers}
    >
      <span class="spoken">${spoken && spoken.filter(Boolean).join(", ")}</span>
      ${face}${
        notes.length > 0 &&
        html`
          <small class="note" aria-hidden="true">${T.table.notes[notes[0]]}</small>
        `
      }
    </button>
  `;
}
