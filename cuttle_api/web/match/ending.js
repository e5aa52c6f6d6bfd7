// The end of a match: who won and why, and what to do next.
import { call, createMatch, getNews } from "../api.js";
import { endingText, isWonHere, winnersOf } from "../format.js";
import { onNews, useWaitingBeside } from "../inbox.js";
import { T } from "../text.js";
import { Arming } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { NextMatch } from "./next-match.js";
import { NextGame, isInOpenSeries, seriesTitle } from "./series.js";

const CONFETTI = 28;
/** @type {Record<string, string>} */
const STRONGER = { random: "easy", easy: "medium", medium: "hard", hard: "expert" };

/** The series, if it ended with this game, or else the game. @param {Match} match */
function hasWon(match) {
  if (match.result?.annulled) return false;
  return seriesTitle(match) ? Boolean(match.series?.winners.includes(match.you ?? -1)) : isWonHere(match);
}

/** @param {Match} match */
function gameTitle(match) {
  if (match.result?.draw) return T.ending.drawn;
  if (match.you === null || !match.result) return T.ending.over;
  if (match.one_device) return T.ending.winners(winnersOf(match));
  if (match.series) return hasWon(match) ? T.series.wonGame : T.series.lostGame;
  return hasWon(match) ? T.ending.won : T.ending.lost;
}

/** @param {{match: Match, layout: import("../table/layout.js").Layout}} props */
export function Banner({ match, layout: { playing } }) {
  const { result, you, seats } = match;
  const score = !match.one_device && (match.series?.summary ?? T.series.chain(match.rematch_score));
  const change = you === null ? null : seats[you].rating_change;
  /** Scattered by the golden ratio. @param {unknown} _ @param {number} number */
  const piece = (_, number) => html`
    <i style=${{ "--x": (number * 0.618) % 1, "--n": number }} />
  `;
  return html`
    ${
      hasWon(match) &&
      !isInOpenSeries(match) &&
      html`
        <div class="confetti">${Array.from({ length: CONFETTI }, piece)}</div>
      `
    }
    <div
      class="banner ${hasWon(match) ? "won" : ""}"
      role="status"
      style=${{ top: `${playing.y + playing.height / 2}px` }}
    >
      <h2>${result?.annulled ? T.history.outcomes.annulled : (seriesTitle(match) ?? gameTitle(match))}</h2>
      <p>${endingText(match)}</p>
      ${
        result?.annulled &&
        match.rated &&
        html`
          <p>${T.ending.unrated}</p>
        `
      }
      ${
        score &&
        html`
          <p><b>${score}</b></p>
        `
      }
      ${
        result?.draw &&
        Boolean(change) &&
        html`
          <p>${T.menu.ratedDraw}</p>
        `
      }${
        typeof change === "number" &&
        html`
          <p>${T.ending.rating(change)}</p>
        `
      }
    </div>
  `;
}

/** A rematch that was called off keeps its id, so only its own status tells. @param {string | null} id */
function useRematchStatus(id) {
  const [status, setStatus] = useState("");
  useEffect(() => {
    if (!id) return;
    /** @param {Match} rematch */
    const keep = ({ status, seats, you }) =>
      setStatus(you !== null && status === "waiting" && seats[you].status === "challenge" ? "asked" : status);
    const check = () => getNews(`/matches/${id}`).then(keep, () => setStatus(""));
    check();
    return onNews((mayHaveChanged) => mayHaveChanged(id) && check());
  }, [id]);
  return status;
}

/** @param {{match: Match, tournament: Tournament | null}} props */
export function NextSteps({ match, tournament }) {
  const goesOn = isInOpenSeries(match) || match.series?.next_match_id;
  const Steps = goesOn ? NextGame : match.tournament_id ? BackToTournament : PlayAgain;
  return html`
    <${Steps} match=${match} tournament=${tournament} />
  `;
}

/** @param {{match: Match, tournament: Tournament | null}} props */
function BackToTournament({ match: { id, you, tournament_id: tournamentId }, tournament }) {
  const next = tournament?.you?.match_id === id ? null : tournament?.you?.match_id;
  return html`
    <${Arming} situation=${next}>
      <div class="ask many">
        ${
          you !== null &&
          !next &&
          html`
            <p class="status" role="status">${tournament?.you?.summary}</p>
          `
        }
        ${
          next &&
          html`
            <${Button} look="primary onward" act=${() => go(`/match/${next}`, true)}>${T.tournaments.nextMatch}<//>
          `
        }
        <${Button} look=${!next && "primary"} act=${() => go(`/tournament/${tournamentId}`)}>${T.tournaments.back}<//>
        <${Button} act=${() => go(`/replay/${id}`)}>${T.ending.replay}<//>
      </div>
    <//>
  `;
}

/** @param {{match: Match}} props */
function PlayAgain({ match }) {
  const { id, you, seats, ruleset, options, clock, best_of } = match;
  const status = useRematchStatus(you === null ? null : match.rematch_id);
  const hasTurns = useWaitingBeside(id).length > 0;
  const rematch = async () => go(`/match/${(await call("POST", `/matches/${id}/rematch`)).id}`);
  const rival = seats.length === 2 && you !== null && seats[1 - you];
  const stronger = hasWon(match) && rival && rival.kind === "builtin_bot" && STRONGER[rival.username ?? ""];
  const handicap = match.handicap && (you ? [...match.handicap].reverse() : match.handicap);
  const terms = { ruleset, options, clock, best_of, ...(handicap && { handicap, seating: "listed" }) };
  const tryStronger = async () =>
    go(`/match/${(await createMatch({ ...terms, seats: ["me", `bot:${stronger}`] })).id}`);
  return html`
    <${Arming} situation=${status}>
      <div class="ask many">
        ${
          status === "asked" &&
          html`
            <p class="status" role="status">${T.ending.wantsRematch}</p>
          `
        }
        ${
          you !== null &&
          html`
            <${Button} look="primary" act=${rematch}>
              ${T.ending.rematches[status] ?? (match.series ? T.series.rematch : T.ending.again)}
            <//>
          `
        }
        ${
          stronger
            ? html`
                <${Button} act=${tryStronger}>${T.ending.stronger(stronger)}<//>
              `
            : !hasTurns &&
              html`
                <${Button} act=${() => go(`/new?ruleset=${ruleset}`)}>${T.ending.newMatch}<//>
              `
        }
        <${Button} act=${() => go(`/replay/${id}`)}>${T.ending.replay}<//>
        <${NextMatch} id=${id} />
      </div>
    <//>
  `;
}
