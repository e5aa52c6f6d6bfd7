// Signing up, and signing in.
import { call } from "../api.js";
import { keepToken } from "../token.js";
import { fullName } from "../format.js";
import { site } from "../site.js";
import { T } from "../text.js";
import { Button, Field, Form, Section } from "../ui/controls.js";
import { closeDialog, openDialog, toast } from "../ui/overlays.js";
import { Page, go } from "../ui/page.js";
import { html, useRef } from "../ui/preact.js";

const RETURNABLE =
  /^\/(new|history|people|bots|lobby|decks|one-device|learn|puzzles|tournaments(\/new)?|(match|replay|invite|player|deck|lesson|puzzle)\/@?[\w.-]+|tournament\/[\w-]+(\?invite_code=[\w-]+)?)?$/;
const USERNAME = { required: true, autocomplete: "username", autocapitalize: "none", maxlength: 30 };
const LOGIN = { ...USERNAME, maxlength: 254 };
export const OLD_PASSWORD = { type: "password", required: true, autocomplete: "current-password" };
export const NEW_PASSWORD = { type: "password", required: true, autocomplete: "new-password", minlength: 8 };

/** @param {{guest: Me | null, query: Route["query"], reload: () => void}} props */
export function SignUpOrIn({ guest, query: { code, next }, reload }) {
  function goOn() {
    if (next && RETURNABLE.test(next)) go(next, true);
    else if (code || !guest) go("/", true);
    else reload();
  }
  const signIn = html`
    <${SignIn} guest=${guest} goOn=${goOn} />
  `;
  if (site.needsInvitation && !code) {
    return html`
      ${signIn}
      <${Section} title=${T.signIn.noAccount}><p>${T.signIn.byInvitation(site.name)}</p><//>
    `;
  }
  return html`
    <${SignUp} guest=${guest} code=${code} goOn=${goOn} />
    ${signIn}
  `;
}

/** @param {{guest: Me | null, code?: string, goOn: () => void}} props */
function SignUp({ guest, code = "", goOn }) {
  /** @param {Record<string, string>} values */
  async function create(values) {
    const body = { ...values, sign_up_code: code };
    if (guest) await call("POST", "/me/claim", body);
    else keepToken((await call("POST", "/accounts", body)).token);
    goOn();
  }
  const reason = code ? T.signIn.invited(site.name) : site.hasGuests ? T.signIn.optional : T.signIn.needed;
  return html`
    <${Section} title=${guest ? T.signIn.keep : T.signIn.create}>
      <p>${guest ? T.signIn.asGuest : reason}</p>
      <${Form} label=${T.signIn.submitNew} submit=${create}>
        <${Field} label=${T.signIn.newUsername} name="username" ...${USERNAME} />
        <${Field} label=${T.signIn.newPassword} name="password" ...${NEW_PASSWORD} />
        <${Field} label=${T.signIn.newEmail} name="email" type="email" />
      <//>
    <//>
  `;
}

/** Where a link to one's own match or tournament leads, on a device that does not know its player.
 * @param {{me: Me | null, username?: string, mayWatch: boolean, goOn: () => void, words?: {first: string, thenOpens: string}}} props */
export const SignInFirst = ({ me, username, mayWatch, goOn, words = T.signIn }) => html`
  <${Page} title=${words.first}>
    <p>${me && username ? T.signIn.someoneElse(username, fullName(me)) : words.thenOpens}</p>
    <${SignIn} guest=${me?.kind === "guest" ? me : null} username=${username} goOn=${goOn} />
    ${
      mayWatch &&
      html`
        <a href=${location.pathname}>${T.signIn.justWatch}</a>
      `
    }
  <//>
`;

/** @param {{guest: Me | null, username?: string, goOn: () => void}} props */
function SignIn({ guest, username = "", goOn }) {
  const typed = useRef(username);
  /** @param {Record<string, string>} values */
  async function enter(values) {
    keepToken((await call("POST", "/tokens", { ...values, name: "Browser" })).token);
    goOn();
  }
  /** @param {Record<string, string>} values */
  async function reset(values) {
    await call("POST", "/password-resets", values);
    closeDialog();
    toast(T.signIn.mailed);
  }
  const openReset = () =>
    openDialog(
      T.signIn.resetTitle,
      html`
        <${Form} label=${T.signIn.mailMe} submit=${reset}>
          <${Field} label=${T.signIn.login} name="login" defaultValue=${typed.current} ...${LOGIN} />
        <//>
        <p>${T.signIn.noAddress(site.name)}</p>
      `,
    );
  return html`
    <${Section} title=${T.signIn.title}>
      ${
        guest &&
        html`
          <small>${T.signIn.leavesGuest}</small>
        `
      }
      <${Form} label=${T.signIn.title} submit=${enter}>
        <${Field}
          label=${T.signIn.login}
          name="username"
          defaultValue=${username}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => (typed.current = event.currentTarget.value)}
          ...${LOGIN}
        />
        <${Field} label=${T.signIn.password} name="password" ...${OLD_PASSWORD} />
      <//>
      <${Button} look="quiet" act=${openReset}>${T.signIn.forgot}<//>
    <//>
  `;
}
