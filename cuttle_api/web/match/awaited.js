// On any screen: a match that was dealt by itself waits for the player.
import { useInbox } from "../inbox.js";
import { T } from "../text.js";
import { Arming } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { html, useEffect } from "../ui/preact.js";
import { useLocation } from "../vendor/router.js";
import { playEffect } from "./effects.js";

export function Awaited() {
  const { path } = useLocation();
  const id = useInbox().awaited.find((each) => path !== `/match/${each}`);
  useEffect(() => void (id && playEffect("turn")), [id]);
  return html`
    <div id="awaited" role="status">
      ${
        id &&
        html`
          <${Arming} situation=${id}>
            <b>${T.awaited.ready}</b>
            <${Button} act=${() => go(`/match/${id}`)}>${T.awaited.go}<//>
          <//>
        `
      }
    </div>
  `;
}
