// Open hands on one device: there is no curtain, and the table turns to whoever must act.
import { requestWithRetry } from "../api.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { OpenFeed } from "./open-feed.js";
import { SharedBoard, personToAct } from "./shared-board.js";
import { T } from "./text.js";

/** The server's standing orders have answered by then, if they are going to. */
const ORDERS_MS = 1500;

/** The move that lets a card pass, if they have no other. @param {Match} view */
function emptyAnswer({ legal_moves: [only, another] }) {
  return only && !another && ["resolve", "allow"].includes(only.kind) ? only.move : null;
}

/** @param {{party: import("./screen.js").Party}} props */
export function OpenTable({ party }) {
  const [feed] = useState(() => new OpenFeed(party.people, personToAct(party, party.host.feed.match) ?? party.host));
  const [holder, setHolder] = useState(feed.holder);
  feed.holder = holder;
  feed.gather();
  const { match, path } = feed;
  const toAct = personToAct(party, match);
  const view = toAct?.feed.match;
  const move = view && emptyAnswer(view);
  // No order covers a player whose answer is barred, as by a queen.
  useEffect(() => {
    if (!move) return;
    const answer = () =>
      requestWithRetry("POST", `${path}/moves`, { move, version: view.version }, { as: toAct.secret });
    const timer = setTimeout(() => answer().catch(() => "An order came first."), ORDERS_MS);
    return () => clearTimeout(timer);
  }, [move, view?.version]);
  const next = toAct !== holder && view?.version === match.version && !move ? toAct : undefined;
  return html`
    <${SharedBoard}
      party=${party}
      holder=${holder}
      feed=${feed}
      start=${null}
      next=${next}
      label=${next && T.shared.turnTo(match.seats[next.seat].label)}
      waitsForTap=${false}
      pass=${() => next && setHolder(next)}
    />
  `;
}
