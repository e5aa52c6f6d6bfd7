// On to another puzzle, of the theme and length that the address holds.
import { call } from "../api.js";
import { toast } from "../ui/overlays.js";
import { go } from "../ui/page.js";
import { T } from "./text.js";

const MOST_ASKS = 5;

/** The player's choice as a query, or "". @param {Record<string, string>} query */
export function choiceOf({ theme, turns, failed }) {
  const chosen = Object.entries({ theme, turns, failed }).filter(([, value]) => value);
  return chosen.length ? `?${new URLSearchParams(chosen)}` : "";
}

/** @param {Record<string, string>} query @param {string} [current] The puzzle to leave, whose address is replaced. */
export async function openNext(query, current) {
  let id = current;
  // For a visitor the server picks at random, and so may pick this one.
  for (let asked = 0; id === current && asked < MOST_ASKS; asked++)
    ({ id } = await call("GET", `/puzzles/next${choiceOf(query)}`));
  if (id === current) toast(T.puzzles.noOther);
  else go(`/puzzle/${id}${choiceOf(query)}`, Boolean(current));
}
