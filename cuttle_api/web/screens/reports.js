// The reports that the player has made, and what came of them.
import { list } from "../api.js";
import { dateText } from "../format.js";
import { T } from "../text.js";
import { Section } from "../ui/controls.js";
import { Page, screen } from "../ui/page.js";
import { html, useEffect } from "../ui/preact.js";
import { whoAmI } from "../user.js";
import { SignInFirst } from "./sign-in.js";

/** @typedef {Schemas["Report"]} Report */

const NEWS_FOR_MS = 14 * 24 * 3600 * 1000;
const MOST_CHECKED = 50;

/** Holds the latest `closed_at` that this device has shown. @param {Me} me */
const seenKey = (me) => `cuttle.reports-seen.${me.user_id}`;

/** Those closed lately that the player has not seen here.
 * @param {Me} me @param {AbortSignal} signal @returns {Promise<Report[]>} */
export async function loadClosedReports(me, signal) {
  const seen = Date.parse(localStorage.getItem(seenKey(me)) ?? "") || 0;
  const since = Math.max(seen, Date.now() - NEWS_FOR_MS);
  const reports = await list(`/me/reports?limit=${MOST_CHECKED}`, signal, MOST_CHECKED);
  return reports.filter((report) => Date.parse(report.closed_at) > since);
}

/** @param {{closed: Report[]}} props */
export const ReportNews = ({ closed }) =>
  closed.length > 0 &&
  html`
    <a class="button" href="/reports">
      ${closed.length > 1 ? T.reports.manyClosed(closed.length) : T.reports.news[closed[0].outcome ?? ""]}
      <small>${T.reports.see}</small>
    </a>
  `;

export const ReportsScreen = screen(
  async ({ query }, signal) => {
    const me = await whoAmI(signal);
    // A link from a mail or a push names its player.
    const isKnown = me && (!query.as || query.as === me.username);
    /** @type {Report[] | null} */
    const reports = isKnown ? await list("/me/reports", signal) : null;
    return { me, reports };
  },
  function Reports({ me, reports, route, reload }) {
    useEffect(() => {
      const closings = (reports ?? []).map((report) => report.closed_at ?? "");
      if (me && reports) localStorage.setItem(seenKey(me), closings.sort().at(-1) ?? "");
    }, [reports]);
    if (!reports)
      return html`
        <${SignInFirst} me=${me} username=${route.query.as} words=${T.reports.signIn} goOn=${reload} />
      `;
    return html`
      <${Page} title=${T.reports.title}>
        <p>${reports.length > 0 ? T.reports.help : T.reports.none}</p>
        ${reports.map(
          ({ id, match_id: matchId, reason, status, outcome, created_at: createdAt, closed_at: closedAt }) => html`
            <${Section} key=${id} title=${T.reports.standings[outcome ?? status]}>
              ${
                outcome &&
                html`
                  <p>${T.reports.meanings[outcome]}</p>
                `
              }
              <p class="report-reason">
                <q><bdi>${reason}</bdi></q>
              </p>
              <small>${T.reports.dates(dateText(createdAt), closedAt && dateText(closedAt))}</small>
              <a href="/match/${matchId}">${T.reports.match}</a>
            <//>
          `,
        )}
      <//>
    `;
  },
);
