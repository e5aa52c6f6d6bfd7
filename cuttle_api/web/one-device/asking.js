// Who must be handed the device. Those who have no counter or cancel may be passed over.
import { hasStatus, requestWithRetry } from "../api.js";
import { useEffect } from "../ui/preact.js";

/** The server's standing orders have answered by then, if they are going to. */
const ORDERS_MS = 1500;

/** @type {Record<string, object>} */
const SKIPPING_ORDERS = { cuttle: { resolve_without_two: true }, scuttle: { allow_without_cancel: true } };

/** @typedef {import("./screen.js").Party} Party */
/** @typedef {import("./screen.js").Person} Person */

/** Undefined while a bot must act, and after the end. @param {Party} party @param {Match} match */
export const personToAct = ({ people }, match) => people.find(({ seat }) => match.to_act.includes(seat));

/** Where hands are open, there is no secret to keep by asking. @param {Party} party */
const skips = ({ isOpen, household }) => isOpen || Boolean(household.kept.skips);

/** Or else none, since the host's defaults would answer for them and give their hand away. @param {Party} party */
export async function giveOrders(party) {
  /** @param {Person} person */
  const give = ({ feed: { match, path }, secret }) =>
    requestWithRetry(
      "PUT",
      `${path}/orders`,
      { orders: skips(party) ? SKIPPING_ORDERS[match.game] : {} },
      { as: secret },
    );
  await Promise.all(party.people.map(give)).catch((error) => {
    const hasJustEnded = hasStatus(error, 409);
    if (!hasJustEnded) throw error;
  });
}

/** The move that lets a card pass, if they have no other. @param {Match} view */
function emptyAnswer({ legal_moves: [only, another] }) {
  return only && !another && ["resolve", "allow"].includes(only.kind) ? only.move : null;
}

/** As `personToAct`, but nobody while they are being answered for. @param {Party} party @param {Match} match */
export function usePersonToAsk(party, match) {
  const toAct = personToAct(party, match);
  const view = skips(party) ? toAct?.feed.match : undefined;
  const move = view && emptyAnswer(view);
  // No order covers a player whose answer is barred, as by a queen.
  useEffect(() => {
    if (!toAct || !move) return;
    const answer = () =>
      requestWithRetry("POST", `${toAct.feed.path}/moves`, { move, version: view.version }, { as: toAct.secret });
    const timer = setTimeout(() => answer().catch(() => "An order came first."), ORDERS_MS);
    return () => clearTimeout(timer);
  }, [move, view?.version]);
  return view && (move || view.version !== match.version) ? undefined : toAct;
}
