import assert from "node:assert/strict";
import { test } from "node:test";

import { BEAT_MS, Queue, beatsOf } from "../../../cuttle_api/web/match/queue.js";
import { cuttleState, movement, place } from "./views.js";

const SCORES = [0, 1].map((seat) => ({ seat, score: 0, goal: 21 }));
const entry = (version, seat, ...movements) => ({
  version,
  seat,
  movements,
  move: "",
  summary: "Something happened.",
  scores: SCORES,
});
const LOG = [
  entry(2, 1, movement("KD", place("hand", 1), place("royals", 1))),
  entry(3, 1, movement(null, place("deck"), place("hand", 1))),
  entry(4, 0, movement("AC", place("hand", 0), place("points", 0))),
];
const START = { version: 1, you: 0, state: cuttleState({ hand: ["AC"] }, { hand_size: 2 }) };
const LATER = {
  version: 3,
  you: 0,
  state: cuttleState({ hand: ["AC"] }, { hand_size: 2, royals: ["KD"] }, { deck_size: 29 }),
};

function started(context, watcher = {}) {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const shown = [];
  const onChange = (begun) => begun && shown.push([begun.version, Date.now()]);
  const log = [entry(1, 0), ...LOG];
  const queue = new Queue(START, log, { onChange, isUrgent: () => false, isAway: () => false, ...watcher });
  const pass = (ms) => Array.from({ length: ms / 10 }, () => context.mock.timers.tick(10));
  queue.update(START, log);
  return { queue, shown, pass, log };
}

test("entries that come together are shown a second or more apart, and then the view", (context) => {
  const { queue, shown, pass, log } = started(context);
  queue.update(LATER, log);
  pass(BEAT_MS + 100);
  assert.deepEqual([queue.version, queue.isLive, queue.scene.deckSize], [2, false, 30]);
  pass(3000);
  assert.deepEqual([queue.version, queue.isLive, queue.scene.deckSize], [3, true, 29]);
  assert.ok(shown[1][1] - shown[0][1] >= 1000);
});

test("a card keeps its key from the back of a hand to the table", (context) => {
  const { queue, pass, log } = started(context);
  const backs = queue.scene.cards.filter(({ id }) => id === null).map(({ key }) => key);
  queue.update(LATER, log);
  pass(5000);
  assert.ok(backs.includes(queue.scene.cards.find(({ id }) => id === "KD").key));
});

test("skipping goes to the newest view, even before its entries have come", (context) => {
  const { queue, log } = started(context);
  queue.update(LATER, log.slice(0, 1));
  queue.skip();
  assert.deepEqual([queue.isLive, queue.scene.cards.filter(({ id }) => id).map(({ id }) => id)], [true, ["AC", "KD"]]);
});

test("nothing is paced on a short clock", (context) => {
  const { queue, log } = started(context, { isUrgent: () => true });
  queue.update(LATER, log);
  assert.ok(queue.isLive);
});

test("nothing is shown to a reader who is away", (context) => {
  let isAway = true;
  const { queue, shown, pass, log } = started(context, { isAway: () => isAway });
  queue.update(LATER, log);
  pass(9000);
  assert.deepEqual(shown, []);
  isAway = false;
  queue.update(LATER, log);
  assert.equal(queue.version, 2);
});

test("the reader's own move does not wait for the last one to be read", (context) => {
  const { queue, pass, log } = started(context);
  queue.update(LATER, log);
  while (!queue.isLive) pass(10);
  queue.update({ ...LATER, version: 4 }, log);
  assert.equal(queue.version, 4);
});

test("a scuttle lands on its target first, and a wipe goes all at once", () => {
  const [attack, lost] = [
    movement("9S", place("hand", 0), place("scrap")),
    movement("7H", place("points", 1), place("scrap")),
  ];
  const [[landing], both] = beatsOf({ move: "scuttle 9S 7H", movements: [attack, lost] });
  assert.deepEqual([landing.to.on, both.length], ["7H", 2]);
  assert.equal(beatsOf({ move: "resolve", movements: [attack, lost] }).length, 1);
});
