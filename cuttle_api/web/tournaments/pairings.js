// A pairing as a card, the dialog that it opens, and the pairings of a round.
import { call } from "../api.js";
import { timeLeft } from "../format.js";
import { Section, Select } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { useRefresh } from "../ui/page.js";
import { classes, html, useEffect, useState } from "../ui/preact.js";
import { PairingTools } from "./organiser.js";
import { useShortList } from "./short-list.js";
import { T } from "./text.js";

/** @typedef {import("./feed.js").Feed} Feed */

const REFRESH_MS = 3000;

/** @param {Feed} feed @param {Pairing} pairing */
export function openPairing(feed, pairing) {
  const { visibility, you } = feed.tournament;
  const { user_ids: ids, match_ids: matches, status, reason, summary } = pairing;
  const mayWatch = visibility === "public" || you?.is_organiser || (you?.status && you.status !== "removed");
  /** @param {string} id @param {number} index */
  function link(id, index) {
    const [game, isLast] = [matches.length > 1 && index + 1, index === matches.length - 1];
    if (isLast && status === "active")
      return html`
        <a class="button primary" href="/match/${id}">${ids.some(feed.isMe) ? T.awaited.go : T.pairings.watch(game)}</a>
      `;
    // After a forfeit or a decision, a rated match is still being played.
    return html`
      <a class="button" href="/${isLast && reason !== "played" ? "match" : "replay"}/${id}">
        ${T.pairings.review(game)}
      </a>
    `;
  }
  openDialog(
    T.pairings.between(ids.map(feed.nameOf)),
    html`
      <p>${summary}</p>
      ${
        mayWatch &&
        status === "active" &&
        html`
          <${AtTheTable} feed=${feed} id=${matches.at(-1)} />
        `
      }
      ${
        mayWatch
          ? matches.map(link)
          : matches.length > 0 &&
            html`
              <small>${T.pairings.onlyEntrants}</small>
            `
      }
      <${PairingTools} feed=${feed} pairing=${pairing} />
    `,
  );
}

/** Who has not come, and whose clock runs. @param {{feed: Feed, id: string}} props */
function AtTheTable({ feed, id }) {
  const [match, setMatch] = useState(/** @type {Match | null} */ (null));
  // In the background, or a player would count as having come.
  const load = () => call("GET", `/matches/${id}?background=true`).then(setMatch, () => setMatch(null));
  useEffect(() => void load(), [id]);
  useRefresh(REFRESH_MS, load);
  const lines = (match?.seats ?? []).flatMap(({ seat, user_id: userId, time_left: left }) => {
    const name = feed.nameOf(userId ?? "");
    return [
      match?.absent_seats.includes(seat) && T.pairings.absent(name),
      match?.to_act.includes(seat) && left !== null && T.pairings.timeLeft(name, timeLeft(left)),
    ];
  });
  return html`
    <p>${lines.filter(Boolean).join(" ")}</p>
  `;
}

/**
 * @param {{feed: Feed, pairing: Pairing | null, ids: (string | null)[], unknown?: string[], number?: number}} props
 * `unknown` stands for each player who is not known yet.
 */
export function PairingCard({ feed, pairing, ids, unknown = [], number }) {
  const isLive = pairing?.status === "active";
  const hasScore = pairing && (pairing.reason === "played" || pairing.wins.some(Boolean));
  /** @param {number} side */
  function line(side) {
    const id = ids[side] ?? null;
    const hasWon = id !== null && id === pairing?.winner_id;
    const hasLost = pairing?.status === "finished" && !hasWon && !pairing.is_draw;
    const score =
      id && (hasScore ? pairing.wins[pairing.user_ids.indexOf(id)] : hasWon ? "✓" : pairing?.is_draw && "½");
    return html`
      <span class=${classes("side", hasWon && "won", (hasLost || !id) && "lost", feed.isMe(id) && "own")}>
        <bdi>${id ? feed.nameOf(id) : pairing ? T.pairings.bye : unknown[side]}</bdi>
        <b>${score}</b>
      </span>
    `;
  }
  const tag = isLive ? T.pairings.live : T.pairings.reasons[pairing?.reason ?? ""];
  const content = html`
    <span class="number">${number}</span>
    ${line(0)} ${line(1)}
    ${
      tag &&
      html`
        <small class="tag">${tag}</small>
      `
    }
  `;
  if (!pairing)
    return html`
      <div class="pairing">${content}</div>
    `;
  return html`
    <button
      class=${classes("pairing", isLive && "live")}
      aria-haspopup="dialog"
      onClick=${() => openPairing(feed, pairing)}
    >
      ${content}
      <span class="spoken">${pairing.summary}</span>
    </button>
  `;
}

/** @param {{feed: Feed, pairings: Pairing[]}} props */
export const PairingCards = ({ feed, pairings }) => html`
  <ul class="pairings">
    ${pairings.map(
      (pairing) => html`
        <li key=${pairing.id}>
          <${PairingCard}
            feed=${feed}
            pairing=${pairing}
            ids=${pairing.user_ids}
            number=${feed.tournament.format === "swiss" && pairing.table}
          />
        </li>
      `,
    )}
  </ul>
`;

/** @param {{feed: Feed}} props */
export function PairingsByRound({ feed }) {
  const [chosen, choose] = useState("");
  // Outside a Swiss, matches of several rounds run at once.
  const live = feed.tournament.format === "swiss" ? [] : feed.pairings.filter(({ status }) => status === "active");
  const rounds = [...new Set(feed.pairings.map(({ round }) => round))];
  const choices = [
    ...(live.length ? [["live", T.pairings.playing]] : []),
    ...rounds.map((round) => [`${round}`, T.tournaments.round(round)]),
  ];
  const current = live.length ? "live" : `${feed.tournament.round}`;
  const value = choices.some(([each]) => each === chosen) ? chosen : current;
  const pairings = value === "live" ? live : feed.pairings.filter(({ round }) => `${round}` === value);
  const [shown, more] = useShortList(pairings, (pairing) => pairing.user_ids.some(feed.isMe));
  return html`
    <${Section} title=${T.pairings.title}>
      <div class="narrow">
        <${Select}
          label=${T.pairings.round}
          choices=${choices}
          value=${value}
          choose=${(/** @type {string} */ round) => choose(round === current ? "" : round)}
          help=${T.pairings.help}
        />
      </div>
      <${PairingCards} feed=${feed} pairings=${shown} />
      ${more}
    <//>
  `;
}
