// Your account.
import { call, get } from "../api.js";
import { keepToken } from "../token.js";
import { T } from "../text.js";
import { Button, Field, Form, Section, SettingsForm, confirmFirst } from "../ui/controls.js";
import { saveFile } from "../ui/download.js";
import { closeDialog, openDialog, toast } from "../ui/overlays.js";
import { Page, go, screen } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { hasAccount, whoAmI } from "../user.js";
import { ModerationNotices } from "./moderation-notices.js";
import { Settings, loadSettings } from "./settings.js";
import { NEW_PASSWORD, OLD_PASSWORD, SignUpOrIn } from "./sign-in.js";

export const AccountScreen = screen(
  async (_, signal) => {
    const me = await whoAmI(signal);
    const [settings, puzzles] = me ? await Promise.all([loadSettings(signal), get("/me/puzzles", signal)]) : [];
    return { me, settings, puzzles };
  },
  function Account({ me, settings, puzzles, route, reload }) {
    const isMember = me && hasAccount(me);
    return html`
      <${Page} title=${isMember ? me.username : T.account.title}>
        <${ModerationNotices} me=${me} />
        ${
          me?.kind === "bot_account" &&
          html`
            <p>${T.account.isBot}</p>
          `
        }
        ${
          me &&
          html`
            <div class="row">
              <a class="button" href="/player/${me.username}">${T.account.ownProfile}</a>
              <a class="button" href="/history">${T.history.title}</a>
            </div>
            <a class="button" href="/decks">${T.decks.own}</a>
            <a class="button" href="/reports">${T.reports.title}</a>
            <a class="button" href="/puzzles">
              ${T.account.puzzles}
              <small>${puzzles.solved + puzzles.failed > 0 && T.account.puzzleRating(puzzles)}</small>
            </a>
          `
        }
        ${
          isMember
            ? html`
                <${Profile} me=${me} reload=${reload} />
              `
            : html`
                <${SignUpOrIn} guest=${me} query=${route.query} reload=${reload} />
              `
        }
        ${
          settings &&
          html`
            <${Settings} key=${me?.user_id} ...${settings} me=${me} reload=${reload} />
          `
        }
        ${
          me &&
          html`
            <${Leaving} me=${me} reload=${reload} />
          `
        }
      <//>
    `;
  },
);

/** @param {{me: Me, reload: () => void}} props */
function Profile({ me, reload }) {
  /** @param {Record<string, string>} values */
  async function save(values) {
    await call("PATCH", "/me", values);
    closeDialog();
    reload();
    return T.account.saved;
  }
  /** A verified address is replaced only with the password, so that resets follow it at once. @param {Record<string, string>} values */
  async function confirmAndSave(values) {
    if (!me.email_verified || values.email.toLowerCase() === me.email?.toLowerCase()) return save(values);
    return openDialog(
      T.account.changeAddress,
      html`
        <p>${T.account.changeWarning(me.email ?? "")}</p>
        <${Form}
          label=${T.account.changeIt}
          submit=${(/** @type {Record<string, string>} */ more) => save({ ...values, ...more }).then(toast)}
        >
          <${Field} label=${T.account.currentPassword} name="current_password" ...${OLD_PASSWORD} />
        <//>
      `,
    );
  }
  async function resend() {
    await call("POST", "/email-verifications");
    toast(T.account.sent);
  }
  return html`
    <${Section} title=${T.account.profile}>
      <${SettingsForm} label=${T.account.save} submit=${confirmAndSave}>
        <${Field} label=${T.account.name} name="name" defaultValue=${me.name} maxlength="60" />
        <${Field} label=${T.account.email} name="email" type="email" defaultValue=${me.email} />
      <//>
      ${
        me.email &&
        !me.email_verified &&
        html`
          <p>${T.account.unverified}</p>
          <${Button} act=${resend}>${T.account.resend}<//>
        `
      }
    <//>
  `;
}

/** @param {{me: Me, reload: () => void}} props */
function Leaving({ me, reload }) {
  const isMember = hasAccount(me);
  async function becomeBot() {
    await call("POST", "/me/bot");
    closeDialog();
    toast(T.account.isBot);
    reload();
  }
  /** @param {string} path */
  async function leave(path) {
    await call("DELETE", path);
    keepToken(null);
    go("/");
  }
  async function deleteAccount() {
    // They go first, since nothing leads to them once their host has gone.
    const { Household } = await import("../one-device/household.js");
    await new Household(me.user_id).dissolve();
    await leave("/me");
    const { draftsOf, dropDraft } = await import("../decks/drafts.js");
    for (const { place } of draftsOf(me)) dropDraft(me, place);
    toast(T.account.deleted);
  }
  /** @param {Record<string, string>} values */
  async function change(values) {
    await call("PUT", "/me/password", values);
    closeDialog();
    toast(T.account.changed);
  }
  async function download() {
    saveFile("cuttle-account.json", JSON.stringify(await call("GET", "/me/export", undefined, { timeoutMs: 300_000 })));
  }
  const passwords = html`
    <${Form} label=${T.account.changeIt} submit=${change}>
      <${Field} label=${T.account.currentPassword} name="current_password" ...${OLD_PASSWORD} />
      <${Field} label=${T.account.newPassword} name="password" ...${NEW_PASSWORD} />
    <//>
  `;
  return html`
    <${Section} title=${T.account.section}>
      ${
        isMember &&
        html`
          <${Button} act=${() => openDialog(T.account.changePassword, passwords)}>${T.account.changePassword}<//>
        `
      }
      <${Button} act=${download}>${T.account.download}<//>
      ${
        isMember &&
        html`
          <${Button} act=${() => leave("/tokens/current")}>${T.account.signOut}<//>
        `
      }
      ${
        me.kind === "user" &&
        html`
          <${Button} look="quiet" act=${() => confirmFirst(T.account.becomingBot(me.username), becomeBot)}>
            ${T.account.becomeBot}
          <//>
        `
      }
      <${Button} look="quiet" act=${() => confirmFirst(T.account.deleting, deleteAccount)}>${T.account.delete}<//>
    <//>
  `;
}
