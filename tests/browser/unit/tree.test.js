import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf, layOut, withoutByes } from "../../../cuttle_api/web/tournaments/tree.js";

const winner = (round, table) => ({ round, table, takes: "winner" });
const loser = (round, table) => ({ round, table, takes: "loser" });
const slot = (round, table, sources, ids = [null, null]) => ({ round, table, sources, user_ids: ids });

const DOUBLE_OF_THREE = [
  slot(1, 1, [null, null], ["ada", null]),
  slot(1, 2, [null, null], ["bob", "cy"]),
  slot(2, 1, [winner(1, 1), winner(1, 2)], ["ada", null]),
  slot(2, 2, [loser(1, 1), loser(1, 2)]),
  slot(3, 1, [loser(2, 1), winner(2, 2)]),
];

test("a bye is left out, and its line leads past it", () => {
  assert.deepEqual(
    withoutByes(DOUBLE_OF_THREE).map((each) => [keyOf(each), each.sources]),
    [
      ["1.2", [null, null]],
      ["2.1", [null, winner(1, 2)]],
      ["3.1", [loser(2, 1), loser(1, 2)]],
    ],
  );
});

test("a place stands midway between those whose winners it takes", () => {
  const { columns, rows } = layOut(DOUBLE_OF_THREE.slice(0, 3));
  assert.deepEqual([rows, columns.map((places) => places.map(({ row }) => row))], [2, [[0, 1], [0.5]]]);
});
