// A match that has not been dealt.
import { call } from "../api.js";
import { isSlow } from "../clocks.js";
import { endingText, fullName, termsText } from "../format.js";
import { refreshInbox } from "../inbox-watch.js";
import { IfOffline } from "../screens/bots.js";
import { ReadDeck } from "../screens/deck-choice.js";
import { site } from "../site.js";
import { T } from "../text.js";
import { token } from "../token.js";
import { Arming } from "../ui/arming.js";
import { Button, Form, NameField } from "../ui/controls.js";
import { Page, go } from "../ui/page.js";
import { NameLink, confirmBlock } from "../ui/people.js";
import { html, useEffect } from "../ui/preact.js";
import { Invitation } from "../ui/share.js";
import { ensureUser } from "../user.js";
import { BotMeanwhile, awaitStart } from "./meanwhile.js";

/** @param {{feed: import("./feed.js").Feed, deck: Deck | null}} props */
export function Waiting({ feed, deck }) {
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
      ${
        deck &&
        html`
          <${ReadDeck} load=${() => deck} />
        `
      }
      <${Arming} situation=${mine?.status}>
        ${
          match.invite_url &&
          html`
            <${Invitation} url=${match.invite_url} title=${T.waiting.shareTitle} help=${T.waiting.howToInvite} />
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
                  <${NameField} name="name" />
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
