// The end of a game in a series: the way to the next game, or how the series ended.
import { refreshInbox } from "../inbox-watch.js";
import { useInbox } from "../inbox.js";
import { T } from "../text.js";
import { Arming } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { go, useRefresh } from "../ui/page.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { NextMatch } from "./next-match.js";

const COUNTDOWN_SECONDS = 8;

/** @param {Match} match */
export const isInOpenSeries = ({ series }) => series?.status === "active";

/** Null unless the series ended with this game. @param {Match} match */
export function seriesTitle({ series, you }) {
  if (series?.status !== "finished" || series.next_match_id) return null;
  if (!series.winners.length) return T.series.level;
  return you === null ? T.series.over : series.winners.includes(you) ? T.series.won : T.series.lost;
}

/** @param {{match: Match}} props */
export function NextGame({ match: { id, series } }) {
  const next = series?.next_match_id;
  const [seconds, setSeconds] = useState(COUNTDOWN_SECONDS);
  const [isStaying, setStaying] = useState(false);
  // Whoever comes back to look at an earlier game is no longer awaited, and is left in peace.
  const isCounting = useInbox().awaited.includes(next ?? "") && !isStaying;
  const goOn = () => go(`/match/${next}`, true);
  useEffect(() => void refreshInbox(), [next]);
  // It stands still in a hidden tab, since arriving starts the clock.
  useRefresh(1000, () => isCounting && (seconds > 1 ? setSeconds(seconds - 1) : goOn()));
  return html`
    <${Arming} situation=${`${next} ${isCounting}`}>
      <div class="ask many">
        <p class=${next ? "spoken" : "status"} role="status">
          ${!next ? T.series.dealing : isCounting && T.series.goingOn}
        </p>
        ${
          next &&
          html`
            <${Button} look="primary onward" act=${goOn}>${isCounting ? T.series.nextIn(seconds) : T.series.next}<//>
          `
        }
        ${
          isCounting
            ? html`
                <${Button} key="stay" act=${() => setStaying(true)}>${T.series.stay}<//>
              `
            : html`
                <${Button} key="review" act=${() => go(`/replay/${id}`)}>${T.ending.replay}<//>
                <${NextMatch} id=${id} beside=${next} />
              `
        }
      </div>
    <//>
  `;
}
