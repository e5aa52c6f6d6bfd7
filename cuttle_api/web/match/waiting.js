// A match that has not been dealt.
import { call, ensureUser } from "../api.js";
import { endingText, fullName, termsText } from "../format.js";
import { refreshInbox } from "../inbox-watch.js";
import { IfOffline } from "../screens/bots.js";
import { site } from "../site.js";
import { T } from "../text.js";
import { token } from "../token.js";
import { Arming } from "../ui/arming.js";
import { Button, Field, Form } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { Page, go } from "../ui/page.js";
import { NameLink, confirmBlock } from "../ui/people.js";
import { html, useEffect, useMemo, useRef } from "../ui/preact.js";
import { encode } from "../vendor/uqr.js";
import { BotMeanwhile, awaitStart } from "./meanwhile.js";

/** @param {Clock} clock */
const isSlow = (clock) => (clock?.per_move ?? clock?.bank ?? 0) >= 3600;

/** @param {{feed: import("./feed.js").Feed}} props */
export function Waiting({ feed }) {
  const { match, path } = feed;
  const isSeated = match.you !== null && match.seats[match.you].status === "taken";
  // A slow challenge can wait in the inbox, and whoever is still here at the deal needs no word of it.
  const isUrgent = match.seats.some((seat) => seat.status === "open") || !isSlow(match.clock);
  useEffect(
    () => () => void (isSeated && isUrgent && feed.match.status === "waiting" && awaitStart(match.id)),
    [isSeated],
  );
  if (match.state)
    return html`
      <p class="loading">${T.loading}</p>
    `;
  if (match.status !== "waiting") {
    return html`
      <${Page} title=${T.waiting.calledOff}>
        <p>${endingText(match)}</p>
        <p>${termsText(match)}</p>
        <ul>
          ${match.seats.map(
            (seat) =>
              seat.user_id &&
              seat.seat !== match.you &&
              html`
                <li><${NameLink} user=${seat} /></li>
              `,
          )}
        </ul>
        <a class="button" href="/new">${T.ending.newMatch}</a>
      <//>
    `;
  }
  const mine = match.you === null ? null : match.seats[match.you];
  const isChallenged = mine?.status === "challenge";
  const mayJoin = isChallenged || (!mine && match.seats.some((seat) => seat.status === "open"));
  /** @param {Record<string, string>} values */
  async function join({ name } = {}) {
    await ensureUser(name);
    feed.accept(await call("POST", `${path}/join`, {}));
    feed.reconnect();
    refreshInbox();
  }
  async function leave() {
    await call("POST", `${path}/leave`);
    go("/");
  }
  /** @param {Seat} seat */
  const stateOf = (seat) =>
    seat === mine
      ? T.waiting.yourSeat[seat.status]
      : [
          seat.user_id &&
            html`
              <${NameLink} user=${seat} />
            `,
          T.waiting.seats[seat.status],
        ];
  const sender = isChallenged && match.seats.find((seat) => seat.user_id === match.creator_id);
  const isListed = match.seats.some((seat) => seat.status === "open");
  const isSent = mine?.user_id === match.creator_id && match.seats.some((seat) => seat.status === "challenge");
  const title = match.invite_url ? T.waiting.invite : isSent ? T.waiting.sent : T.waiting.waiting;
  return html`
    <${Page} title=${sender ? T.waiting.challenged(fullName(sender)) : title}>
      <p>${termsText(match)}</p>
      <p>${T.waiting.visibilities[match.visibility]}</p>
      <${Arming} situation=${mine?.status}>
        ${
          match.invite_url &&
          html`
            <${Invitation} url=${match.invite_url} />
          `
        }
        <ul>
          ${match.seats.map(
            (seat) => html`
              <li>${stateOf(seat)}</li>
            `,
          )}
        </ul>
        ${match.seats.map(
          (seat) =>
            seat !== mine &&
            seat.kind === "bot_account" &&
            seat.status === "challenge" &&
            html`
              <${IfOffline} username=${seat.username} />
            `,
        )}
        ${
          mayJoin &&
          (!token() && site.hasGuests
            ? html`
                <${Form} label=${T.waiting.join} submit=${join}>
                  <${Field} label=${T.yourName} name="name" maxlength="60" autocomplete="nickname" />
                <//>
              `
            : html`
                <${Button} look="primary" act=${join}>${isChallenged ? T.waiting.accept : T.waiting.join}<//>
              `)
        }
        ${
          mine &&
          html`
            <${Button} act=${leave}>${isChallenged ? T.waiting.decline : T.waiting.cancel}<//>
          `
        }
        ${
          sender &&
          html`
            <${Button} look="quiet" act=${() => confirmBlock(sender, () => go("/"))}>${T.waiting.block}<//>
          `
        }
        ${
          mine &&
          !isChallenged &&
          html`
            <small>${T.waiting.mayLeave}</small>
          `
        }
      <//>
      <${BotMeanwhile} isWaiting=${isListed && mine?.status === "taken"} offer=${match} />
    <//>
  `;
}

/** @param {{url: string}} props */
function Invitation({ url }) {
  const link = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  async function copy() {
    link.current?.select();
    // A page on plain HTTP has no clipboard API.
    await (navigator.clipboard?.writeText(url) ?? document.execCommand("copy"));
    toast(T.waiting.copied);
  }
  const isLocal = /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);
  return html`
    <p>${T.waiting.howToInvite}</p>
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${T.waiting.qr}>
      <path d=${squares.join("")} />
    </svg>
    <input ref=${link} readonly value=${url} aria-label=${T.waiting.link} onFocus=${() => link.current?.select()} />
    <div class="row">
      ${
        "share" in navigator &&
        html`
          <${Button} look="primary" act=${() => navigator.share({ title: T.waiting.shareTitle, url })}>
            ${T.waiting.share}
          <//>
        `
      }
      <${Button} act=${copy}>${T.waiting.copy}<//>
    </div>
    ${
      isLocal &&
      html`
        <small>${T.waiting.localOnly}</small>
      `
    }
  `;
}
