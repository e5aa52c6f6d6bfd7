// Draws a scene of either game. It knows where cards lie, and no rules.
import { T } from "../text.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../ui/preact.js";
import { CardOnTable, whereabouts } from "./card.js";
import { Chain } from "./chain.js";
import { useDragging } from "./dragging.js";
import { holds, layoutOf, styleOf } from "./layout.js";
import { isInPile } from "./scene.js";
import { SeatArea } from "./seat.js";
import { Glyph } from "./signs.js";
import { WORDS } from "./text.js";

const DEAL_STEP_MS = 45;
/** In units. With less of each card showing, a finger can't pick one from the fan. */
const NARROWEST_EDGE = 20;

/**
 * @typedef {object} TableProps
 * @property {Scene} scene
 * @property {Seat[]} seats
 * @property {number} near The seat at the bottom.
 * @property {number | null} you
 * @property {Deck | null} deck
 * @property {(number | null)[]} acting
 * @property {(id: string) => string[]} [marksOf] Such as `playable`, `target` and `selected`.
 * @property {(seat: number) => import("./seat.js").ClockReading | null} [clockOf]
 * @property {(id: string, event: MouseEvent) => void} [onTap]
 * @property {(id: string | null) => void} [onHover]
 * @property {(seat: number | null) => void} [onSeat]
 * @property {() => void} [onPile]
 * @property {(event: MouseEvent) => void} [onDeck]
 * @property {boolean} [mayDraw]
 * @property {boolean} [isArmed]
 * @property {(id: string) => void} [onPickUp]
 * @property {(id: string, onto: string | null) => void} [onDrop] Onto a card, `field`, `middle` or nothing.
 * @property {Record<string, string>} [dropZones] What a drop on `field` or `middle` would do.
 * @property {(layout: import("./layout.js").Layout) => Children} [overlay]
 */

/** It fills its parent. @param {TableProps} props */
export function Table(props) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const table = /** @type {HTMLElement} */ (element.current);
    const observer = new ResizeObserver(() => setSize({ width: table.clientWidth, height: table.clientHeight }));
    observer.observe(table);
    return () => observer.disconnect();
  }, []);
  const { scene, near } = props;
  const layout = useMemo(() => size.height > 0 && layoutOf(scene, near, size.width, size.height), [scene, near, size]);
  return html`
    <div
      ref=${element}
      class="table ${scene.game}"
      role="group"
      aria-label=${T.table.name}
      style=${{ "--unit": `${layout ? layout.unit : 1}px` }}
    >
      ${
        layout &&
        html`
          <${Contents} ...${props} layout=${layout} element=${element.current} />
        `
      }
    </div>
  `;
}

/** @param {TableProps & {layout: import("./layout.js").Layout, element: HTMLElement}} props */
function Contents(props) {
  const { scene, seats, you, deck, layout, marksOf = () => [], dropZones = {} } = props;
  const zones = { field: layout.near.field, middle: layout.playing };
  /** A card that was turned over lies in the middle already, and putting it back must not play it.
   * @param {string} zone @param {string} held */
  const takes = (zone, held) => zone === "field" || scene.cards.some(({ id, zone }) => id === held && zone === "hand");
  const { drag, handlersFor, endsADrag } = useDragging(
    (id) => props.onPickUp?.(id),
    (id, event) => props.onDrop?.(id, event && landingOf(id, event)),
    (id) => marksOf(id).includes("playable"),
  );

  /** @param {string} held @param {PointerEvent} event */
  function landingOf(held, { clientX, clientY }) {
    const { left, top } = props.element.getBoundingClientRect();
    /** @param {Box | undefined} box */
    const isHit = (box) => box && holds(box, clientX - left, clientY - top);
    const targets = scene.cards.filter(
      ({ id, key }) => id && marksOf(id).includes("target") && isHit(layout.spots.get(key)),
    );
    const zone = Object.entries(zones).find(([, box]) => isHit(box))?.[0];
    return targets.at(-1)?.id ?? (zone && takes(zone, held) ? zone : null);
  }

  /** @param {TableCard} card @param {number} order */
  function drawCard(card, order) {
    const { id, key } = card;
    const spot = /** @type {Spot} */ (layout.spots.get(key));
    const isTappable = id && !isInPile(card) && card.zone !== "deck";
    const marks = id && isTappable ? marksOf(id) : [];
    const held = drag?.id === id && drag;
    const handlers = isTappable && {
      onClick: (/** @type {MouseEvent} */ event) => endsADrag(event) || props.onTap?.(id, event),
      onPointerEnter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && props.onHover?.(id),
      onPointerLeave: () => props.onHover?.(null),
      "aria-disabled": marks.includes("target") && props.isArmed === false,
      ...(marks.includes("playable") && handlersFor(id)),
    };
    return html`
      <${CardOnTable}
        key=${key}
        card=${card}
        deck=${deck}
        spot=${held ? { ...spot, x: spot.x + held.dx, y: spot.y + held.dy } : spot}
        origin=${card.origin && (isInPile({ ...card, zone: card.origin }) ? layout.pile : layout.deck)}
        delay=${scene.cards.every(({ origin }) => origin === "deck") ? order * DEAL_STEP_MS : 0}
        isHeld=${Boolean(held)}
        place=${whereabouts(scene, card, seats, you)}
        notes=${(id && scene.notes[id]) || []}
        marks=${marks}
        looks=${looksOf(scene, id)}
        handlers=${handlers || null}
      />
    `;
  }

  // The near hand comes first, for the Tab key.
  /** @param {TableCard} card */
  const rank = ({ zone, seat }) => Number(zone !== "hand" || seat !== props.near);
  const cards = scene.cards.filter(({ key }) => layout.spots.has(key)).sort((one, other) => rank(one) - rank(other));
  return html`
    ${cards.map(drawCard)}
    <${SpreadOut} ...${props} />
    <${Chain} ...${props} />
    <${Piles} ...${props} />
    ${layout.seats.map(
      (boxes) => html`
        <${SeatArea}
          key=${boxes.seat}
          boxes=${boxes}
          scene=${scene}
          seats=${seats}
          you=${you}
          isActing=${props.acting.includes(boxes.seat)}
          clock=${boxes.seat !== null && props.clockOf?.(boxes.seat)}
          onTap=${props.onSeat}
        />
      `,
    )}
    ${
      drag &&
      Object.entries(zones).map(
        ([name, box]) =>
          dropZones[name] &&
          takes(name, drag.id) &&
          html`
            <p class="drop" style=${styleOf(box)}>${dropZones[name]}</p>
          `,
      )
    }
    ${!drag && props.overlay?.(layout)}
  `;
}

/** @param {TableProps & {layout: import("./layout.js").Layout}} props */
function SpreadOut({ scene, near, layout, onSeat }) {
  const { x, y, width, height } = layout.near.hand;
  const held = scene.cards.filter(({ id, zone, seat }) => id && zone === "hand" && seat === near).length;
  return (
    onSeat &&
    held * NARROWEST_EDGE * layout.unit > width &&
    html`
      <button
        class="spread-out"
        style=${{ left: `${x + width / 2}px`, top: `${y + height}px` }}
        onClick=${() => onSeat(near)}
      >
        <${Glyph} name="choose" />
        ${WORDS.seeAll(held)}
      </button>
    `
  );
}

/** @param {Scene} scene @param {string | null} id */
function looksOf({ turn: { chain } }, id) {
  const step = chain.find(({ card }) => card === id);
  return step ? [`to-${step.do}`, ...(step === chain.at(-1) ? ["answered"] : [])] : [];
}

/** @param {TableProps & {layout: import("./layout.js").Layout}} props */
function Piles({ scene, layout: { deck, pile, label }, mayDraw = false, isArmed = true, onDeck, onPile }) {
  const spent = scene.cards.filter(isInPile).length;
  const [DeckTag, PileTag] = [onDeck, onPile].map((handler) => (handler ? "button" : "div"));
  /** @param {string} name */
  const sign = (name) =>
    scene.game === "scuttle" &&
    html`
      <${Glyph} name=${name} />
    `;
  return html`
    <${DeckTag}
      class=${classes("pile deck", mayDraw && "playable")}
      style=${{ ...styleOf({ ...deck, width: deck.width + label }), "--w": `${deck.width}px` }}
      aria-disabled=${onDeck && !isArmed}
      onClick=${onDeck}
    >
      <span class=${classes("card", scene.deckSize ? "back" : "gap")} />
      <small>
        ${mayDraw ? T.table.draw : T.table.deck}
        <b>${scene.deckSize}${mayDraw && sign("draw")}</b>
      </small>
      ${
        mayDraw &&
        html`
          <span class="spoken">${T.table.deck}</span>
        `
      }
    <//>
    <${PileTag}
      class="pile spent"
      style=${{ ...styleOf({ ...pile, x: pile.x - label, width: pile.width + label }), "--w": `${pile.width}px` }}
      onClick=${onPile}
    >
      <span class="card gap" />
      <small>
        ${T.table.piles[scene.game]}
        <b>${sign("discard")}${spent}</b>
      </small>
    <//>
  `;
}
