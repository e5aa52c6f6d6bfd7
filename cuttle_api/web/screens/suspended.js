// Shown in place of any screen while this browser's account is suspended.
import { call } from "../api.js";
import { keepToken, token } from "../token.js";
import { T } from "../text.js";
import { Button, confirmFirst } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { Page, go } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { whoAmI } from "../user.js";

/** @param {{goOn: () => void}} props */
export function Suspended({ goOn }) {
  const check = async () => ((await whoAmI()) || !token() ? goOn() : toast(T.suspended.still));
  async function signOut() {
    // The token is refused, but the call still ends this browser's OAuth session.
    await call("DELETE", "/tokens/current").catch(() => null);
    keepToken(null);
    go("/");
    goOn();
  }
  return html`
    <${Page} title=${T.suspended.title}>
      <p>${T.suspended.help}</p>
      <${Button} look="primary" act=${check}>${T.suspended.check}<//>
      <${Button} look="quiet" act=${() => confirmFirst(T.suspended.signingOut, signOut)}>${T.account.signOut}<//>
    <//>
  `;
}
