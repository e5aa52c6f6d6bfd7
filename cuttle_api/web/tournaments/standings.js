// The table of standings. For a round robin it is a crosstable, and for a Swiss it has a column for each round.
import { classes, html } from "../ui/preact.js";
import { EntrantName } from "./entrants.js";
import { isKnockout } from "./feed.js";
import { openPairing } from "./pairings.js";
import { useShortList } from "./short-list.js";
import { T } from "./text.js";

/** @typedef {import("./feed.js").Feed} Feed */
/** @typedef {{head: Children, title: string, look?: string, cell: (standing: Standing) => Children}} Column */

/** @param {number} points */
const withHalves = (points) => `${Math.round(100 * points) / 100}`.replace(/^0\.5$|\.5$/, "½");

/** @param {Pairing} pairing @param {string} id */
function resultOf({ status, reason, winner_id: winner, is_draw: isDraw }, id) {
  if (status !== "finished") return { active: "live", waiting: "waiting" }[status] ?? "none";
  if (reason === "annulled") return "none";
  return isDraw ? "drawn" : winner === id ? "won" : "lost";
}

/** @param {Feed} feed @returns {Column[]} */
function resultColumns(feed) {
  const isSwiss = feed.tournament.format === "swiss";
  /** @param {Pairing} pairing @param {string} id */
  const rivalIn = (pairing, id) => pairing.user_ids.find((each) => each !== id) ?? null;
  const found = new Map(
    feed.pairings.flatMap((pairing) =>
      pairing.user_ids.map((id) => [`${id} ${isSwiss ? pairing.round : rivalIn(pairing, id)}`, pairing]),
    ),
  );
  /** @param {string} id @param {string | number} column */
  function cell(id, column) {
    const pairing = found.get(`${id} ${column}`);
    if (!pairing)
      return (
        id === column &&
        html`
          <span class="result self" />
        `
      );
    const [result, rival] = [resultOf(pairing, id), rivalIn(pairing, id)];
    // The keyboard reaches each pairing in the list below, and is spared a stop at every cell.
    return html`
      <button
        class="result ${result}"
        tabindex="-1"
        title=${pairing.summary}
        onClick=${() => openPairing(feed, pairing)}
      >
        <b>${T.standings.signs[result]}</b>
        ${
          isSwiss &&
          html`
            <bdi>${rival ? feed.nameOf(rival) : T.pairings.bye}</bdi>
          `
        }
        <span class="spoken">${pairing.summary}</span>
      </button>
    `;
  }
  if (isSwiss)
    return Array.from({ length: feed.tournament.round }, (_, index) => ({
      head: T.standings.round(index + 1),
      title: T.tournaments.round(index + 1),
      look: "round",
      cell: ({ user_id: id }) => cell(id, index + 1),
    }));
  return feed.standings.map(({ user_id: rival, label }) => ({
    head: html`
      <bdi>${label}</bdi>
    `,
    title: label,
    look: "rival",
    cell: ({ user_id: id }) => cell(id, rival),
  }));
}

/** @param {Feed} feed @param {boolean} isBrief @returns {Column[]} */
function columnsOf(feed, isBrief) {
  /** @type {Column} */
  const record = {
    head: T.standings.record,
    title: T.standings.recordInFull,
    cell: ({ won, drawn, lost }) => `${won}–${drawn}–${lost}`,
  };
  if (isKnockout(feed.tournament)) return [record];
  /** @type {Column} */
  const points = {
    head: T.standings.points,
    title: T.standings.points,
    look: "points",
    cell: (each) => withHalves(each.points),
  };
  /** @type {Column[]} */
  const tieBreaks = (feed.standings[0]?.tie_breaks ?? []).map(({ title }, index) => ({
    head: title,
    title,
    look: "tie-break",
    cell: (each) => withHalves(each.tie_breaks[index].value),
  }));
  if (isBrief) return [points, ...(feed.tournament.format === "swiss" ? [record] : resultColumns(feed))];
  return [points, ...resultColumns(feed), record, ...tieBreaks];
}

/** @param {{feed: Feed, isBrief?: boolean}} props A brief one is for the projector: it has every row, and fewer columns. */
export function Standings({ feed, isBrief = false }) {
  const [shown, more] = useShortList(feed.standings, ({ user_id: id }) => isBrief || feed.isMe(id));
  const columns = columnsOf(feed, isBrief);
  const table = html`
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">${T.players.player}</th>
          ${columns.map(
            ({ head, title, look }) => html`
              <th scope="col" class=${look} title=${title}>${head}</th>
            `,
          )}
        </tr>
      </thead>
      <tbody>
        ${shown.map(
          (standing) => html`
            <tr key=${standing.user_id} class=${classes(feed.isMe(standing.user_id) && "own")}>
              <th scope="row">
                <span class="ranked">
                  <span class="rank">${standing.rank}</span>
                  <${EntrantName} feed=${feed} entrant=${standing} />
                </span>
              </th>
              ${columns.map(
                ({ cell, look }) => html`
                  <td class=${look}>${cell(standing)}</td>
                `,
              )}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
  if (isBrief) return table;
  return html`
    <div class="scrolls" role="group" aria-label=${T.standings.title} tabindex="0">${table}</div>
    ${more}
    <small>${T.standings.legends[feed.tournament.format]}</small>
  `;
}
