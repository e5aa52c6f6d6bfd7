// A tournament's page: loads it, follows it, and lays out its parts.
import { hasStatus } from "../api.js";
import { tournamentStage, tournamentTerms } from "../format.js";
import { SignInFirst } from "../screens/sign-in.js";
import { Section } from "../ui/controls.js";
import { Failure, Page, screen } from "../ui/page.js";
import { NameLink } from "../ui/people.js";
import { html, useLayoutEffect, useRedraw, useState } from "../ui/preact.js";
import { Invitation } from "../ui/share.js";
import { whoAmI } from "../user.js";
import { Downloads, Log, Rules } from "./about.js";
import { Brackets } from "./bracket.js";
import { Entrants, Outcome } from "./entrants.js";
import { Entry, Withdraw } from "./entry.js";
import { Feed, isKnockout } from "./feed.js";
import { Organiser } from "./organiser.js";
import { PairingsByRound } from "./pairings.js";
import { Projector } from "./projector.js";
import { Standings } from "./standings.js";
import { T } from "./text.js";

export const TournamentScreen = screen(
  async ({ id, query }, signal) => {
    const me = await whoAmI(signal);
    const feed = new Feed(id, query.invite_code, me);
    // A link from a mail or a push names its player.
    const isSomeoneElse = Boolean(query.as) && query.as !== me?.username;
    const isVisible = await feed.load(signal).then(
      () => true,
      (error) => {
        if (hasStatus(error, 404) && (isSomeoneElse || !me)) return false;
        throw error;
      },
    );
    return { feed, signIn: (isSomeoneElse || !isVisible) && { me, username: query.as, mayWatch: isVisible } };
  },
  ({ feed, signIn, route, reload }) =>
    signIn
      ? html`
          <${SignInFirst} ...${signIn} words=${T.page.signIn} goOn=${reload} />
        `
      : html`
          <${Followed} feed=${feed} View=${route.query.view === "projector" ? Projector : TournamentPage} />
        `,
);

/** @param {{feed: Feed, View: (props: {feed: Feed}) => Children}} props */
function Followed({ feed, View }) {
  const redraw = useRedraw();
  const [error, setError] = useState(null);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    feed.onChange = redraw;
    feed.follow(leaving.signal).catch(setError);
    return () => leaving.abort();
  }, [feed]);
  return error
    ? html`
        <${Failure} error=${error} />
      `
    : html`
        <${View} feed=${feed} />
      `;
}

/** @param {{feed: Feed}} props */
function TournamentPage({ feed }) {
  const { tournament, invitation } = feed;
  const { name, organiser, round, you, visibility } = tournament;
  const hasStarted = round > 0;
  const share =
    invitation &&
    html`
      <${Section} title=${T.page.share}>
        <${Invitation} url=${invitation} title=${name} help=${T.page.shareHelp} />
      <//>
    `;
  const tools =
    you?.is_organiser &&
    !tournament.ended_at &&
    html`
      <${Organiser} feed=${feed} />
    `;
  const results = isKnockout(tournament)
    ? html`
        <${Brackets} feed=${feed} />
      `
    : html`
        <${Section} title=${T.standings.title}><${Standings} feed=${feed} /><//>
        <${PairingsByRound} feed=${feed} />
      `;
  return html`
    <${Page} title=${name} look="tournament">
      <div class="columns">
        <div class="stacked facts">
          <p role="status">
            <b>${tournamentStage(tournament)}</b>
            ${` · ${T.tournaments.entrants(tournament.entrant_count)}`}
          </p>
          <p>${tournamentTerms(tournament)}${visibility === "private" && ` · ${T.page.private}`}</p>
          <p>
            ${`${T.page.organiser} `}
            <${NameLink} user=${organiser}>${organiser.name}<//>
            ${" · "}
            <a href=${feed.link({ view: "projector" })}>${T.projector.open}</a>
          </p>
        </div>
        <div class="stacked">
          <${Outcome} feed=${feed} />
          <${Entry} feed=${feed} />
        </div>
      </div>
      ${hasStarted && results}
      <div class="columns">
        ${!hasStarted && you?.is_organiser && share} ${tools}
        ${
          !hasStarted &&
          html`
            <${Section} title=${T.entrants.title}><${Entrants} feed=${feed} /><//>
          `
        }
        ${
          hasStarted &&
          isKnockout(tournament) &&
          html`
            <${Section} title=${T.standings.places}><${Standings} feed=${feed} /><//>
          `
        }
        <${Rules} feed=${feed} />
        ${(hasStarted || !you?.is_organiser) && share}
        <${Log} feed=${feed} />
        ${
          hasStarted &&
          html`
            <${Downloads} feed=${feed} />
          `
        }
      </div>
      <${Withdraw} feed=${feed} />
    <//>
  `;
}
