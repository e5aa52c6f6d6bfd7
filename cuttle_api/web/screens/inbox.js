// A player's matches on the home page: what waits for them, what they wait for, and what has ended.
import { get, list } from "../api.js";
import { dateText } from "../format.js";
import { useInbox } from "../inbox.js";
import { isChallenge, isOfferedDraw, isOut } from "../match/reader.js";
import { T } from "../text.js";
import { Section } from "../ui/controls.js";
import { othersIn } from "../ui/people.js";
import { html } from "../ui/preact.js";
import { MatchRow, challengeRow } from "./match-rows.js";
import { PushOffer } from "./push-settings.js";
import { Tournaments } from "./tournament-rows.js";

const ENDED_SHOWN = 5;
const JUST_ENDED_MS = 24 * 3600 * 1000;
const JUST_ENDED_SHOWN = 3;
const WRITTEN_SHOWN = 10;

/** The reader's own that have not ended. @param {AbortSignal} signal @returns {Promise<Tournament[]>} */
export async function liveTournaments(signal) {
  const lists = ["active", "waiting"].map((status) => list(`/tournaments?mine=true&status=${status}`, signal));
  return (await Promise.all(lists)).flat();
}

/** @param {AbortSignal} signal */
export async function loadInbox(signal) {
  /** @type {[Schemas["Inbox"], Match[], Match[], Match[], Tournament[]]} */
  const [inbox, dealt, undealt, ended, live] = await Promise.all([
    get("/me/inbox", signal),
    list("/matches?status=active&with=last_entry", signal),
    list("/matches?status=waiting", signal),
    list(`/matches?order=ended&limit=${ENDED_SHOWN}`, signal, ENDED_SHOWN),
    liveTournaments(signal),
  ]);
  const shared = [...dealt, ...undealt].filter((match) => match.one_device);
  const [active, waiting] = [dealt, undealt].map((matches) => matches.filter((match) => !match.one_device));
  const unread = new Map(inbox.unread_messages.map(({ match_id: id, count }) => [id, count]));
  const mine = inbox.turns.flatMap((id) => active.filter((match) => match.id === id));
  const inPlay = active.filter((match) => !mine.includes(match) && (!isOut(match) || unread.has(match.id)));
  const offered = inPlay.filter(isOfferedDraw);
  const writtenIn = [...unread.keys()].filter((id) => !active.some((match) => match.id === id));
  /** @type {Match[]} */
  const written = await Promise.all(writtenIn.slice(0, WRITTEN_SHOWN).map((id) => get(`/matches/${id}`, signal)));
  const others = [
    ...offered,
    ...inPlay.filter((match) => !offered.includes(match)),
    ...waiting.filter((match) => !isChallenge(match)),
  ];
  const challenges = waiting.filter(isChallenge);
  const invitations = live.filter(({ id }) => inbox.tournament_invites.includes(id));
  const tournaments = live.filter(({ you }) => you?.is_organiser || you?.status === "entered");
  const size = [shared, mine, challenges, others, written, invitations, tournaments].flat().length;
  // With a long inbox above them, the latest results would be out of sight.
  const justEnded =
    size === 0
      ? []
      : ended
          .filter((match) => !unread.has(match.id) && Date.now() - Date.parse(match.ended_at ?? "") < JUST_ENDED_MS)
          .slice(0, JUST_ENDED_SHOWN);
  return {
    shared,
    mine,
    challenges,
    invitations,
    tournaments,
    others,
    news: [...written, ...justEnded],
    ended: ended.filter((match) => !justEnded.includes(match) && !unread.has(match.id)),
    unread,
    size,
  };
}

/** @param {Awaited<ReturnType<typeof loadInbox>>} props */
export function Inbox({ shared, mine, challenges, invitations, tournaments, others, news, unread }) {
  const { planned, noted } = useInbox();
  const awayUntil = [...mine, ...others]
    .map(({ seats, you }) => you !== null && seats[you].vacation_until)
    .find(Boolean);
  /** @param {Match} match */
  const row = (match) => html`
    <${MatchRow}
      key=${match.id}
      match=${match}
      unread=${unread.get(match.id)}
      marks=${[planned.includes(match.id) && T.inbox.planned, noted.includes(match.id) && T.inbox.noted]}
    />
  `;
  /** @param {string} title @param {Match[]} matches */
  const group = (title, matches, toRow = row) =>
    matches.length > 0 &&
    html`
      <${Section} key=${title} title=${title}><div class="rows">${matches.map(toRow)}</div><//>
    `;
  return html`
    <div class="row">
      ${
        mine.length > 0 &&
        html`
          <a class="button primary" href="/match/${mine[0].id}">${T.inbox.start}</a>
        `
      }
      <a class="button" href="/new">${T.ending.newMatch}</a>
      <a class="button" href="/history">${T.history.title}</a>
    </div>
    ${
      awayUntil &&
      html`
        <p>${T.inbox.onVacation(dateText(awayUntil))}</p>
      `
    }
    ${group(T.oneDevice.mark, shared)} ${group(T.home.challenges, challenges, challengeRow)}
    <${Tournaments} title=${T.tournaments.invitations} tournaments=${invitations} />
    ${group(T.home.yourTurn, mine)}
    <${Tournaments} title=${T.tournaments.yours} tournaments=${tournaments} />
    ${
      [...mine, ...others].some((match) => othersIn(match).length > 0) &&
      html`
        <${PushOffer} />
      `
    }
    ${group(T.inbox.justEnded, news)} ${group(T.home.waiting, others)}
  `;
}

/** @param {{matches: Match[]}} props */
export const Ended = ({ matches }) =>
  matches.length > 0 &&
  html`
    <${Section} title=${T.home.finished}>
      <div class="rows">
        ${matches.map(
          (match) => html`
            <${MatchRow} key=${match.id} match=${match} />
          `,
        )}
      </div>
      <a class="button" href="/history">${T.history.all}</a>
    <//>
  `;
