// Getting everyone into a match. Each step is safe to repeat, so that a reload can finish what it cut off.
import { ApiError, call, createOnce, get, newKey, requestWithRetry } from "../api.js";
import { handicapOf } from "../screens/handicap-choice.js";
import { sidesOf } from "../sides.js";

/** @typedef {import("./household.js").Household} Household */

/** Returns the match's id. @param {Household} household @param {import("./household.js").Setup} setup */
export function deal(household, setup) {
  const { unfinished } = household.kept;
  const isSecondTry = JSON.stringify(unfinished?.setup) === JSON.stringify(setup);
  if (!isSecondTry) household.keep({ last: setup, unfinished: { key: newKey(), setup } });
  return finishDealing(household);
}

/** Returns the match's id, or null if nothing was begun. @param {Household} household */
export async function finishDealing(household) {
  const { unfinished } = household.kept;
  if (!unfinished) return null;
  const { ruleset, deck, seats, names, lowered, isOpen } = unfinished.setup;
  const handicap = handicapOf(sidesOf(seats.length), lowered);
  const terms = { ruleset, options: { deck }, seats, handicap, seating: "listed", one_device: true };
  /** @type {Match | undefined} */
  let match;
  try {
    const guests = [];
    for (const name of names.filter((_, seat) => seats[seat] === "invite"))
      guests.push(await household.guestCalled(name));
    const { id, status, invite_code } = (match = /** @type {Match} */ (
      await createOnce("/matches", terms, unfinished.key)
    ));
    if (isOpen) household.openHandsIn(id);
    // One at a time, since each gets the first free seat.
    for (const { token } of status === "waiting" ? guests : [])
      await requestWithRetry("POST", `/matches/${id}/join`, { invite_code }, { as: token });
    household.keep({ unfinished: undefined });
    return id;
  } catch (error) {
    if (error instanceof ApiError) {
      household.keep({ unfinished: undefined });
      if (match) await call("POST", `/matches/${match.id}/leave`).catch(() => "It expires by itself.");
    }
    throw error;
  }
}

/** Returns the next match's id. `fillSeats` then seats the guests.
 * @param {Household} household @param {Match} match @param {import("./screen.js").Person} host */
export async function dealAgain(household, { id }, host) {
  const rematch = await call("POST", `/matches/${id}/rematch`, undefined, { as: host.secret });
  if (household.hasOpenHands(id)) household.openHandsIn(rematch.id);
  return rematch.id;
}

/** Seats whoever a waiting match still lacks, and returns it. @param {Household} household @param {Match} match
 * @returns {Promise<Match>} */
export async function fillSeats(household, { id, seats }) {
  if (seats.some(({ status }) => status === "invite")) await finishDealing(household);
  for (const seat of seats.filter(({ status }) => status === "challenge")) {
    const as = household.tokenOf(seat.user_id);
    if (as) await requestWithRetry("POST", `/matches/${id}/join`, {}, { as });
  }
  return get(`/matches/${id}`);
}
