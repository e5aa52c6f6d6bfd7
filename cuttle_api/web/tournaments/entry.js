// The reader's own part: entering, their next match, and withdrawing.
import { requestWithRetry } from "../api.js";
import { isSlow } from "../clocks.js";
import { refreshInbox } from "../inbox-watch.js";
import { PushOffer } from "../screens/push-settings.js";
import { Arming } from "../ui/arming.js";
import { Button, Form, NameField, confirmFirst } from "../ui/controls.js";
import { closeDialog } from "../ui/overlays.js";
import { html } from "../ui/preact.js";
import { ensureUser, isNameless, needsAccount, whoAmI } from "../user.js";
import { T } from "./text.js";

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {{feed: Feed}} props */
export function Entry({ feed }) {
  const { you, status, clock, takes_entries: takesEntries, ended_at: endedAt } = feed.tournament;
  const isWaiting = you?.status === "entered" && status === "waiting";
  const isShutOut = !you?.status && !you?.is_organiser && !takesEntries && !endedAt;
  return html`
    <${Arming} situation=${`${you?.status} ${you?.match_id}`}>
      <p class=${you?.status ? "own-part" : null} role="status">
        ${isShutOut ? T.entry.closed : you?.status && you.summary}
      </p>
      ${
        you?.match_id &&
        html`
          <a class="button primary onward" href="/match/${you.match_id}">${T.tournaments.nextMatch}</a>
        `
      }
      ${
        isWaiting &&
        !isSlow(clock) &&
        html`
          <small>${T.entry.stay}</small>
        `
      }
      ${
        isWaiting &&
        html`
          <${PushOffer} />
        `
      }
      ${
        !endedAt &&
        html`
          <${Join} feed=${feed} />
        `
      }
    <//>
  `;
}

/** @param {{feed: Feed}} props */
function Join({ feed }) {
  const { me, tournament } = feed;
  const { you, rated, status, takes_entries: takesEntries } = tournament;
  const signIn = `/you?next=${encodeURIComponent(feed.link())}`;
  if (needsAccount(me, rated))
    return (
      takesEntries &&
      html`
        <a class="button primary" href=${signIn}>${rated ? T.entry.rated : T.entry.signIn}</a>
      `
    );
  const onlyOrganises = you?.is_organiser && !you.status && status === "active";
  if (onlyOrganises || !(you?.can_join ?? takesEntries)) return null;

  /** @param {Record<string, string>} [values] */
  async function join({ name } = {}) {
    await ensureUser(name);
    feed.me = await whoAmI();
    await requestWithRetry("POST", `${feed.path}/join`, { invite_code: feed.code });
    feed.refresh();
    refreshInbox();
  }
  const isInvited = you?.status === "invited";
  const isBack = you?.status === "withdrawn" && status === "active";
  const label = isInvited
    ? T.entry.accept
    : isBack
      ? T.entry.comeBack
      : you?.is_organiser
        ? T.entry.joinOwn
        : T.entry.join;
  return html`
    ${
      status === "active" &&
      !isBack &&
      html`
        <small>${T.entry.late}</small>
      `
    }
    ${
      isNameless(me)
        ? html`
            <${Form} label=${label} submit=${join}>
              <${NameField} name="name" required />
            <//>
          `
        : html`
            <${Button} look=${!you?.is_organiser && "primary"} act=${join}>${label}<//>
          `
    }
    ${
      isInvited &&
      html`
        <${Button} act=${() => leave(feed)}>${T.entry.decline}<//>
      `
    }
    ${
      !me &&
      html`
        <a href=${signIn}>${T.invite.haveAccount}</a>
      `
    }
  `;
}

/** @param {Feed} feed */
async function leave(feed) {
  await requestWithRetry("POST", `${feed.path}/leave`);
  closeDialog();
  refreshInbox();
  await feed.refresh();
}

/** @param {{feed: Feed}} props */
export function Withdraw({ feed }) {
  const { you, status, format, ended_at: endedAt } = feed.tournament;
  const question = status === "waiting" ? T.entry.leaving : T.entry.withdrawing(format);
  return (
    you?.status === "entered" &&
    !(endedAt || you.is_out) &&
    html`
      <${Button} look="narrow" act=${() => confirmFirst(question, () => leave(feed))}>${T.entry.withdraw}<//>
    `
  );
}
