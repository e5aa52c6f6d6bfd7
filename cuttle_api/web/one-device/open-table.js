// Open hands on one device: there is no curtain, and the table turns to whoever must act.
import { html, useState } from "../ui/preact.js";
import { personToAct, usePersonToAsk } from "./asking.js";
import { OpenFeed } from "./open-feed.js";
import { SharedBoard } from "./shared-board.js";
import { T } from "./text.js";

/** @param {{party: import("./screen.js").Party}} props */
export function OpenTable({ party }) {
  const [feed] = useState(() => new OpenFeed(party.people, personToAct(party, party.host.feed.match) ?? party.host));
  const [holder, setHolder] = useState(feed.holder);
  feed.holder = holder;
  feed.gather();
  const { match } = feed;
  const toAsk = usePersonToAsk(party, match);
  const next = toAsk !== holder ? toAsk : undefined;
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
