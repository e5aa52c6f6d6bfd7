// Where everything goes on a table of a given size. Motion is the difference between two layouts.
import { isInPile } from "./scene.js";

const CARD_RATIO = 1.4;
/** Lengths are in units, and a unit is a pixel on a small phone. */
const [BAR, GAP, NARROWEST_TABLE, NARROWEST_SEAT, WIDEST_TABLE, LARGEST_UNIT] = [26, 4, 340, 165, 620, 2];
/** Enough for a wipe to be seen landing. The rest of a pile needs no elements. */
const PILE_DEPTH = 14;
const SMALLEST_PICTURE = 38;

/** Card widths: in a rival's hand, in play, in the middle, and in the near hand. */
const WIDTHS = {
  cuttle: { held: 30, field: 52, middle: 46, hand: 70 },
  scuttle: { held: 28, field: 54, middle: 44, hand: 84 },
  solo: { held: 50, field: 50, middle: 40, hand: 84 },
  crowded: { held: 17, field: 48, middle: 36, hand: 66 },
};

/** @typedef {{seat: number | null, area: Box, bar: Box, hand: Box, field: Box, isNarrow: boolean}} SeatBoxes */
/** @typedef {ReturnType<typeof layoutOf>} Layout */

/** @param {Scene} scene @param {number} near The seat at the bottom. @param {number} width @param {number} height */
export function layoutOf(scene, near, width, height) {
  const places = scene.scores.map(({ seat }) => seat);
  const rivals = [...places.slice(near + 1), ...places.slice(0, near)];
  const plans = arrangements(rivals).map((rows) => plan(scene.game, rows, width, height));
  const { rows, widths, unit, gap } = plans.reduce((best, each) => (each.fieldWidth > best.fieldWidth ? each : best));
  const inner = Math.min(width - 2 * GAP * unit, WIDEST_TABLE * unit);
  const [left, pad] = [(width - inner) / 2, GAP * unit];
  /** @param {keyof typeof widths} name */
  const tall = (name) => widths[name] * CARD_RATIO * unit;

  let y = gap;
  /** @type {SeatBoxes[]} */
  const seats = [];
  for (const row of rows) {
    const across = (inner - pad * (row.length - 1)) / row.length;
    const area = { y, width: across, height: BAR * unit + tall("held") + tall("field") + 2.5 * pad };
    for (const [column, seat] of row.entries()) {
      const x = left + column * (across + pad);
      const hand = { x: x + pad, y: y + BAR * unit + pad / 2, width: across - 2 * pad, height: tall("held") };
      const isNarrow = across < 280 * unit;
      seats.push({
        seat,
        area: { ...area, x },
        bar: { ...area, x, height: BAR * unit },
        // A narrow seat's tags share this line.
        hand: isNarrow ? { ...hand, width: hand.width * 0.52 } : hand,
        field: { ...hand, y: hand.y + hand.height + pad, height: tall("field") },
        isNarrow,
      });
    }
    y += area.height + gap;
  }

  const deck = { x: left + pad, y, width: widths.middle * unit, height: tall("middle") };
  const pile = { ...deck, x: left + inner - pad - deck.width };
  const label = 56 * unit;
  const playing = { ...deck, x: deck.x + deck.width + label, width: pile.x - deck.x - deck.width - 2 * label };
  y += deck.height + gap;

  const field = { x: left + pad, y: y + pad, width: inner - 2 * pad, height: tall("field") };
  const bar = { x: left, y: field.y + field.height + pad, width: inner, height: BAR * unit };
  const hand = { x: left, y: bar.y + bar.height + gap, width: inner, height: tall("hand") };
  seats.push({ seat: near, area: { ...bar, y, height: bar.y + bar.height - y }, bar, hand, field, isNarrow: false });

  // A lone card that waits for an answer leaves room to say what it would do.
  const isLone = scene.turn.chain.length === 1 && scene.cards.filter(({ zone }) => zone === "playing").length === 1;
  const across = Math.min(playing.width - deck.width - pad, 2.6 * deck.width);
  const callout = isLone && {
    ...playing,
    x: playing.x + (playing.width + deck.width + pad - across) / 2,
    width: across,
  };

  const boxes = { unit, seats, deck, pile, playing, callout, label, near: seats[seats.length - 1] };
  return { ...boxes, spots: spotsOf(scene, boxes) };
}

/** Rivals sit clockwise, in one row or in two. @param {(number | null)[]} rivals */
function arrangements(rivals) {
  return rivals.length < 3 ? [[rivals]] : [[rivals.slice(1, -1), [rivals[0], rivals[rivals.length - 1]]], [rivals]];
}

/** @param {string} game @param {(number | null)[][]} rows @param {number} width @param {number} height */
function plan(game, rows, width, height) {
  const kind = rows.length > 1 ? "crowded" : rows[0][0] === null ? "solo" : game === "cuttle" ? "cuttle" : "scuttle";
  const widths = WIDTHS[kind];
  const rival = BAR + (widths.held + widths.field) * CARD_RATIO + 2.5 * GAP;
  const own = BAR + (widths.field + widths.hand) * CARD_RATIO + 2 * GAP;
  const [filled, gaps] = [rows.length * rival + widths.middle * CARD_RATIO + own, rows.length + 4];
  const columns = Math.max(...rows.map((row) => row.length));
  const needed = Math.max(NARROWEST_TABLE, columns * NARROWEST_SEAT);
  const unit = Math.min(height / (filled + gaps * GAP), width / needed, LARGEST_UNIT);
  return { rows, widths, unit, gap: (height - filled * unit) / gaps, fieldWidth: widths.field * unit };
}

/** By each card's key. @param {Scene} scene
 * @param {{unit: number, seats: SeatBoxes[], deck: Box, pile: Box, playing: Box, callout: Box | false}} boxes */
function spotsOf({ game, cards }, { unit, seats, deck, pile, playing, callout }) {
  /** @type {Map<number, Spot>} */
  const spots = new Map();
  /** Side by side, overlapping as far as they must. A null leaves a space.
   * @param {(TableCard | null)[]} row @param {Box} box @param {number} layer */
  function fan(row, { x, y, width, height }, layer, isCentred = true) {
    const steps = row.reduce((sum, card) => sum + (card ? 1 : 0.25), -1);
    // A playing card is known by its corner. One of Scuttle!'s needs its middle, so it shrinks first.
    const full = height / CARD_RATIO;
    const smallest = game === "cuttle" ? full : Math.min(full, Math.max(SMALLEST_PICTURE * unit, 0.6 * full));
    const across = Math.max(smallest, Math.min(full, width / (steps + 1) - 2 * unit));
    const size = { y: y + (height - across * CARD_RATIO) / 2, width: across, height: across * CARD_RATIO };
    const step = Math.min(across + 3 * unit, steps > 0 ? (width - across) / steps : 0);
    let at = x + (isCentred ? (width - across - steps * step) / 2 : 0);
    for (const [place, card] of row.entries()) {
      if (card) spots.set(card.key, { x: at, ...size, z: layer + 2 * place });
      at += card ? step : step / 4;
    }
  }

  for (const { seat, hand, field, isNarrow } of seats) {
    /** @param {string[]} zones */
    const own = (...zones) => cards.filter((card) => card.seat === seat && zones.includes(card.zone));
    const [scoring, lasting] = [own("points", "treasures"), own("royals", "permanents")];
    fan(own("hand", "row"), hand, 400, !isNarrow);
    fan([...scoring, ...(scoring.length && lasting.length ? [null] : []), ...lasting], field, 100);
  }
  for (const under of cards) {
    const spot = spots.get(under.key);
    const riders = cards.filter(({ on }) => on !== null && on === under.id);
    for (const [place, { key }] of spot ? riders.entries() : []) {
      const { x, y, width, height, z } = /** @type {Spot} */ (spot);
      const [size, shift] = [0.56, (0.44 * place) / Math.max(riders.length - 1, 1)];
      const small = { width: width * size, height: height * size };
      spots.set(key, {
        ...small,
        x: x + width * (riders.length > 1 ? shift : 0.44),
        y: y + height * (1 - size),
        z: z + 100 + place,
      });
    }
  }
  fan(
    cards.filter(({ zone }) => zone === "playing"),
    callout ? { ...playing, width: playing.width - callout.width - GAP * unit } : playing,
    300,
  );
  for (const card of cards.filter(({ zone }) => zone === "deck")) spots.set(card.key, { ...deck, z: card.id ? 3 : 2 });
  for (const [place, { key }] of cards.filter(isInPile).slice(-PILE_DEPTH).entries())
    spots.set(key, { ...pile, z: 2 + place });
  return spots;
}

/** @param {Box} box @param {number} x @param {number} y */
export const holds = (box, x, y) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** @param {Box} box */
export const styleOf = ({ x, y, width, height }) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});
