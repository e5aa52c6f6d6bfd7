// Who has entered, and who has won.
import { profileOf } from "../ui/people.js";
import { classes, html } from "../ui/preact.js";
import { useShortList } from "./short-list.js";
import { T } from "./text.js";

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {{feed: Feed, entrant: Entrant}} props */
export function EntrantName({ feed, entrant }) {
  const { user_id: id, label, kind, status } = entrant;
  const notes = [feed.isMe(id) && T.entrants.you, kind.includes("bot") && T.entrants.bot, T.entrants.statuses[status]];
  return html`
    <span class="entrant">
      <a href=${profileOf(entrant)}><bdi>${label}</bdi></a>
      <small>${notes.filter(Boolean).join(", ")}</small>
    </span>
  `;
}

/** @param {{feed: Feed, isWhole?: boolean}} props */
export function Entrants({ feed, isWhole = false }) {
  const listed = feed.entrants.filter(({ status }) => status === "entered" || status === "invited");
  const [shown, more] = useShortList(listed, ({ user_id: id }) => isWhole || feed.isMe(id));
  if (!listed.length)
    return html`
      <p>${T.entrants.none}</p>
    `;
  return html`
    <ul class="entrants">
      ${shown.map(
        (entrant) => html`
          <li key=${entrant.user_id} class=${classes(feed.isMe(entrant.user_id) && "own", entrant.status)}>
            <${EntrantName} feed=${feed} entrant=${entrant} />
          </li>
        `,
      )}
    </ul>
    ${more}
  `;
}

/** @param {{feed: Feed}} props */
export function Outcome({ feed: { tournament, nameOf } }) {
  const names = tournament.winners.map((user) => nameOf(user.user_id) || user.name);
  return html`
    <p class=${classes("outcome", names.length > 0 && "won")} role="status">
      ${names.length ? T.tournaments.wonBy(names) : tournament.cancel_summary}
    </p>
  `;
}
