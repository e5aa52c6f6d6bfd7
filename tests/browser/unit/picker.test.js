import assert from "node:assert/strict";
import { test } from "node:test";

import { NOTHING, chooseUse, drop, marksOf, tap } from "../../../cuttle_api/web/match/picker.js";

function legal(move) {
  const [kind, ...cards] = move.split(" ");
  const target = kind !== "discard" && cards.length > 1 ? cards.pop() : null;
  return { move, kind, cards, target };
}
const MOVES = [
  "points 9S",
  "scuttle 9S 7H",
  "oneoff 9S 7H",
  "oneoff 9S KH",
  "points 8C",
  "glasses 8C",
  "points AC",
  "oneoff AC",
  "draw",
].map(legal);
const NINE = { cards: ["9S"] };

test("a tap picks a card and plays nothing, and a second puts it back", () => {
  assert.deepEqual(tap(MOVES, NOTHING, "9S"), { picked: NINE });
  assert.deepEqual(tap(MOVES, NINE, "9S"), { picked: NOTHING });
  assert.deepEqual(tap(MOVES, NINE, "QD"), { picked: { cards: ["QD"] } });
});

test("a tap on a target plays only if that leaves one move", () => {
  assert.equal(tap(MOVES, NINE, "KH").move.move, "oneoff 9S KH");
  const { picked, move } = tap(MOVES, NINE, "7H");
  assert.deepEqual([move, chooseUse(MOVES, picked, "scuttle").move.move], [undefined, "scuttle 9S 7H"]);
});

test("a use waits for its target, and lights only its own", () => {
  const { picked, move } = chooseUse(MOVES, NINE, "scuttle");
  assert.equal(move, undefined);
  assert.deepEqual(
    ["7H", "KH", "AC"].map((card) => marksOf(MOVES, picked, card)),
    [["target"], [], []],
  );
  assert.equal(chooseUse(MOVES, NINE, "points").move.move, "points 9S");
});

test("a discard of two needs both cards, in either order", () => {
  const moves = ["discard AC 2C", "discard AC 3C", "discard 2C 3C"].map(legal);
  const one = tap(moves, NOTHING, "3C").picked;
  assert.equal(chooseUse(moves, one, "discard").move, undefined);
  assert.equal(drop(moves, "3C", "middle").move, undefined);
  assert.equal(chooseUse(moves, tap(moves, one, "AC").picked, "discard").move.move, "discard AC 3C");
});

test("a drop plays what its place can only mean, and otherwise asks", () => {
  const played = (card, onto) => drop(MOVES, card, onto).move?.move;
  assert.deepEqual(
    [played("AC", "field"), played("AC", "middle"), played("9S", "KH")],
    ["points AC", "oneoff AC", "oneoff 9S KH"],
  );
  assert.deepEqual(
    [played("8C", "field"), played("9S", "middle"), played("9S", "7H")],
    [undefined, undefined, undefined],
  );
  assert.equal(drop([...MOVES, legal("scuttle AC AD")], "AC", "middle").move, undefined);
  assert.deepEqual(drop(MOVES, "AC", null), { picked: NOTHING });
});
