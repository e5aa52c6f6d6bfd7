// Your tournaments, and the public ones.
import { list } from "../api.js";
import { liveTournaments } from "../screens/inbox.js";
import { Tournaments } from "../screens/tournament-rows.js";
import { token } from "../token.js";
import { Page, screen, useRefresh } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { T } from "./text.js";

const SHOWN = 20;
const REFRESH_MS = 10_000;

export const ListScreen = screen(
  async ({ query }, signal) => {
    const shown = Number(query.shown) || SHOWN;
    /** @type {Tournament[][]} */
    const [own, ...byStatus] = await Promise.all([
      token() ? liveTournaments(signal) : [],
      ...["waiting", "active", "finished"].map((status) =>
        list(`/tournaments?status=${status}&limit=${SHOWN + 1}`, signal, shown + 1),
      ),
    ]);
    const others = byStatus.map((each) => each.slice(0, shown).filter(({ id }) => !own.some((one) => one.id === id)));
    return { own, others, more: byStatus.some((each) => each.length > shown) && shown + SHOWN };
  },
  function List({ own, others: [open, running, finished], more, refresh }) {
    useRefresh(REFRESH_MS, refresh);
    return html`
      <${Page} title=${T.tournaments.title}>
        <p>${T.list.about}</p>
        <a class="button primary" href="/tournaments/new">${T.list.create}</a>
        <${Tournaments} title=${T.tournaments.yours} tournaments=${own} />
        <${Tournaments} title=${T.list.open} tournaments=${open} />
        <${Tournaments} title=${T.list.running} tournaments=${running} />
        <p>${own.length + open.length + running.length === 0 && T.list.none}</p>
        <${Tournaments} title=${T.list.finished} tournaments=${finished} />
        ${
          more &&
          html`
            <a class="button" href="/tournaments?shown=${more}">${T.history.more}</a>
          `
        }
      <//>
    `;
  },
);
