import assert from "node:assert/strict";
import { test } from "node:test";

import { holds, layoutOf } from "../../../cuttle_api/web/table/layout.js";
import { advance, sceneOf } from "../../../cuttle_api/web/table/scene.js";
import { cuttleState, movement, place, scuttleState } from "./views.js";

const SCREENS = [
  [360, 460],
  [320, 390],
  [390, 360],
  [518, 1024],
  [970, 820],
  [2160, 1400],
];
const CUTTLE = cuttleState(
  { hand: ["AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C"], points: [{ card: "TD", jacks: ["JC", "JD", "JH"] }] },
  { hand_size: 8, royals: ["8D", "QD", "KD"], points: ["AD", "2D", "3D", "4D"].map((card) => ({ card, jacks: [] })) },
  { scrap: ["5D"], pending: { card: "AS", counters: ["2H", "2S"] } },
);
const STATES = [CUTTLE, ...[1, 2, 3, 4, 5].flatMap((seats) => [1, 6].map((count) => scuttleState(seats, count)))];

const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const isWithin = (inner, outer) =>
  [0, 1].every((far) => holds(grown(outer, 0.01), inner.x + far * inner.width, inner.y + far * inner.height));
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("every card is on the table, and no two parts of it overlap", () => {
  for (const state of STATES) {
    for (const [width, height] of SCREENS) {
      const scene = sceneOf(state);
      const { spots, seats, deck, pile, playing, near } = layoutOf(scene, 0, width, height);
      assert.equal(spots.size, scene.cards.length);
      for (const spot of spots.values()) assert.ok(isWithin(spot, { x: 0, y: 0, width, height }));
      const parts = [...seats.map(({ area }) => area), deck, pile, playing, near.hand];
      assert.ok(parts.every((one, number) => parts.slice(number + 1).every((other) => !overlap(one, other))));
    }
  }
});

test("a card in play lies in its owner's area, and a jack on its point card", () => {
  const scene = sceneOf(CUTTLE);
  const { spots, seats } = layoutOf(scene, 1, 360, 460);
  const spotOf = (id) => spots.get(scene.cards.find((card) => card.id === id).key);
  assert.ok(isWithin(spotOf("KD"), seats.find(({ seat }) => seat === 1).field));
  assert.ok(spotOf("KD").y > spotOf("TD").y);
  assert.ok(isWithin(spotOf("JH"), spotOf("TD")) && spotOf("JH").z > spotOf("JD").z);
});

test("rivals sit clockwise from the near seat, with cards large enough to name", () => {
  const { seats } = layoutOf(sceneOf(scuttleState(5, 1)), 3, 360, 460);
  assert.deepEqual(
    seats.map(({ seat }) => seat),
    [0, 1, 4, 2, 3],
  );
  assert.ok(seats.every(({ field }) => field.height / 1.4 > 42));
});

test("a larger screen gets larger cards", () => {
  const [phone, desktop] = [SCREENS[0], SCREENS[4]].map(
    (size) => layoutOf(sceneOf(CUTTLE), 0, ...size).near.hand.height,
  );
  assert.ok(desktop > 1.6 * phone);
});

test("a cancel joins the chain as it lands, and the chain goes once a card leaves the middle", () => {
  const agenda = [
    { do: "cancel", seat: 1, card: "map-1" },
    { do: "use", seat: 0, card: "map-1" },
  ];
  const asked = sceneOf({ ...scuttleState(2, 1), phase: "cancel", agenda });
  const { spots, callout } = layoutOf(asked, 0, 360, 460);
  const lying = spots.get(asked.cards.find(({ id }) => id === "map-1").key);
  assert.ok(lying.x + lying.width <= callout.x);

  const answered = advance(asked, [movement("chest-4", place("hand", 1), place("playing"))]);
  assert.deepEqual(answered.turn.chain, [agenda[1], { do: "cancelling", seat: 1, card: "chest-4" }]);
  assert.deepEqual(advance(answered, [movement("map-1", place("playing"), place("discard_pile"))]).turn.chain, []);
});
