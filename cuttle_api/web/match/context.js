// What a match is part of, said at its table: a tournament, a series or a chain of rematches.
import { call, msUntil } from "../api.js";
import { T } from "../text.js";
import { useRefresh } from "../ui/page.js";
import { html, useEffect, useRedraw, useState } from "../ui/preact.js";

const RECHECK_MS = 5000;

/** It is kept current once the match is over, when the reader waits for their next.
 * @param {Match} match @returns {Tournament | null} */
export function useTournamentOf({ tournament_id: id, status, series }) {
  const [tournament, setTournament] = useState(/** @type {Tournament | null} */ (null));
  const load = () => id && call("GET", `/tournaments/${id}`).then(setTournament, () => "The table does without it.");
  useEffect(() => void load(), [id, status, series?.status]);
  useRefresh(RECHECK_MS, () => status !== "active" && !tournament?.ended_at && load());
  return tournament;
}

/** @param {{match: Match, tournament: Tournament | null}} props */
export function Context({ match, tournament }) {
  const { series, rematch_score: chain, tournament_id: id, grace } = match;
  const score = series ? `${T.series.game(series.game, series.best_of)} · ${series.summary}` : T.series.chain(chain);
  return html`
    ${
      (id || score) &&
      html`
        <p class="context">
          ${
            id &&
            html`
              <a href="/tournament/${id}"><bdi>${tournament?.name ?? T.tournaments.one}</bdi></a>
            `
          }
          <b>${score}</b>
        </p>
      `
    }
    ${
      grace &&
      html`
        <${Grace} match=${match} ...${grace} />
      `
    }
  `;
}

/** @param {{match: Match, until: string, waiting_for: number[]}} props */
function Grace({ match: { seats, you }, until, waiting_for: absent }) {
  useRefresh(500, useRedraw());
  const seconds = Math.ceil(msUntil(until) / 1000);
  const names = absent.filter((seat) => seat !== you).map((seat) => seats[seat].label);
  return (
    seconds > 0 &&
    names.length > 0 &&
    html`
      <p class="grace">
        <span role="status">${T.awaited.rivals(names)}</span>
        ${` ${T.awaited.clocksStart(seconds)}`}
      </p>
    `
  );
}
