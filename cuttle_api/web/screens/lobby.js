// Open seats, and matches to watch.
import { list } from "../api.js";
import { BotMeanwhile } from "../match/meanwhile.js";
import { isChallenge } from "../match/reader.js";
import { T } from "../text.js";
import { Section } from "../ui/controls.js";
import { Page, screen, useRefresh } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { whoAmI } from "../user.js";
import { challengeRow, termsRow } from "./match-rows.js";
import { Tournaments } from "./tournament-rows.js";

const SHOWN = 50;
const TOURNAMENTS_SHOWN = 3;
const REFRESH_MS = 3000;

/** @param {Terms[]} matches @param {string} otherwise */
const rows = (matches, otherwise) =>
  matches.length
    ? html`
        <div class="rows">${matches.map(termsRow)}</div>
      `
    : html`
        <p>${otherwise}</p>
      `;

export const LobbyScreen = screen(
  async (_, signal) => {
    const me = await whoAmI(signal);
    /** @type {Terms[][]} */
    const [open, live] = await Promise.all(["/lobby", "/lobby/live"].map((path) => list(path, signal, SHOWN)));
    /** @type {Match[]} */
    const waiting = me ? await list("/matches?status=waiting", signal) : [];
    /** @type {Tournament[]} */
    const tournaments = await list(`/tournaments?status=waiting&limit=${TOURNAMENTS_SHOWN}`, signal, TOURNAMENTS_SHOWN);
    const own = open.filter(({ id }) => waiting.some((match) => match.id === id));
    return {
      open: open.filter((match) => !own.includes(match)),
      own,
      live,
      tournaments,
      challenges: waiting.filter(isChallenge),
    };
  },
  function Lobby({ open, own, live, tournaments, challenges, refresh }) {
    useRefresh(REFRESH_MS, refresh);
    return html`
      <${Page} title=${T.lobby.title}>
        <a class="button primary" href="/new?open">${T.lobby.find}</a>
        <a class="button" href="/tournaments">${T.tournaments.title}</a>
        ${
          challenges.length > 0 &&
          html`
            <${Section} title=${T.home.challenges}><div class="rows">${challenges.map(challengeRow)}</div><//>
          `
        }
        ${
          own.length > 0 &&
          html`
            <${Section} title=${T.lobby.own}>${rows(own, "")}<//>
          `
        }
        <${Section} title=${T.lobby.open}>
          ${rows(open, T.lobby.noneOpen)}
          <${BotMeanwhile} isWaiting=${open.length === 0} offer=${own[0]} />
        <//>
        <${Tournaments} title=${T.tournaments.open} tournaments=${tournaments} />
        <${Section} title=${T.lobby.live}>
          ${rows(live, T.lobby.noneLive)}
          <a href="/new?watch">${T.lobby.watch}</a>
        <//>
      <//>
    `;
  },
);
