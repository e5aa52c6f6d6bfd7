// Tournaments as rows of a list.
import { dateText, tournamentStage, tournamentTerms } from "../format.js";
import { T } from "../text.js";
import { Section } from "../ui/controls.js";
import { classes, html } from "../ui/preact.js";

/** @param {{id: string, name: string, aside: string, isUrgent?: boolean, children: Children}} props */
const Row = ({ id, name, aside, isUrgent, children }) => html`
  <div class=${classes("listed", isUrgent && "urgent")}>
    <a href="/tournament/${id}">
      <span class="top">
        <b><bdi>${name}</bdi></b>
        <small>${aside}</small>
      </span>
      ${children}
    </a>
  </div>
`;

/** @param {Tournament} tournament */
function tournamentRow(tournament) {
  const { id, name, you, winners, entrant_count: count } = tournament;
  const isUrgent = Boolean(you?.match_id) || (you?.status === "invited" && you.can_join);
  const part = you?.status ? you.summary : you?.is_organiser && T.tournaments.organising;
  const news = winners.length ? T.tournaments.wonBy(winners.map((user) => user.name)) : part;
  return html`
    <${Row} key=${id} id=${id} name=${name} aside=${tournamentStage(tournament)} isUrgent=${isUrgent}>
      <span class="latest">${news}</span>
      <small>${`${T.tournaments.entrants(count)} · ${tournamentTerms(tournament)}`}</small>
    <//>
  `;
}

/** @param {{title: string, tournaments: Tournament[]}} props */
export const Tournaments = ({ title, tournaments }) =>
  tournaments.length > 0 &&
  html`
    <${Section} title=${title}><div class="rows">${tournaments.map(tournamentRow)}</div><//>
  `;

/** @param {{won: Schemas["Profile"]["tournaments_won"]}} props */
export const Titles = ({ won }) =>
  won.length > 0 &&
  html`
    <${Section} title=${T.tournaments.won}>
      <div class="rows">
        ${won.map(
          ({ id, name, format, entrant_count: count, ended_at: endedAt }) => html`
            <${Row} key=${id} id=${id} name=${name} aside=${dateText(endedAt ?? "")}>
              <small>${`${T.tournaments.formats[format]} · ${T.tournaments.entrants(count)}`}</small>
            <//>
          `,
        )}
      </div>
    <//>
  `;
