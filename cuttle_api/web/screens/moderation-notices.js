// Tells the player what a moderator has done, until they say that they have read it.
import { T } from "../text.js";
import { Button, Section } from "../ui/controls.js";
import { html, useRedraw } from "../ui/preact.js";

/** What was dismissed is known only to this browser, and a new one should not bring it all back. */
const SHOWN_MS = 30 * 24 * 3600 * 1000;

/** @param {{me: Me | null}} props */
export function ModerationNotices({ me }) {
  const redraw = useRedraw();
  if (!me) return null;
  const key = `cuttle.moderation.${me.user_id}`;
  const unread = me.moderation_notices.filter(
    ({ id, at }) => id > Number(localStorage.getItem(key)) && Date.now() - Date.parse(at) < SHOWN_MS,
  );
  if (unread.length === 0) return null;
  function dismiss() {
    localStorage.setItem(key, String(unread[0].id));
    redraw();
  }
  return html`
    <${Section} title=${T.moderation.title}>
      ${unread.toReversed().map(
        ({ id, summary }) => html`
          <p key=${id}>${summary}</p>
        `,
      )}
      <${Button} act=${dismiss}>${T.moderation.dismiss}<//>
    <//>
  `;
}
