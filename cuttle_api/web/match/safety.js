// Reporting a match, and blocking its players.
import { call, list } from "../api.js";
import { T } from "../text.js";
import { Button, Form } from "../ui/controls.js";
import { closeDialog, openDialog, toast } from "../ui/overlays.js";
import { confirmBlock, othersIn } from "../ui/people.js";
import { html, useEffect, useState } from "../ui/preact.js";

/** @param {{feed: import("./feed.js").Feed, look?: string}} props */
export function ReportAndBlock({ feed: { match, path }, look }) {
  const [blocked, setBlocked] = useState(/** @type {Schemas["User"][]} */ ([]));
  useEffect(() => void (othersIn(match).length && list("/me/blocks?limit=500").then(setBlocked, () => null)), []);
  /** @param {Seat} seat */
  async function unblock(seat) {
    await call("DELETE", `/me/blocks/${seat.username}`);
    closeDialog();
    toast(T.people.unblocked);
  }
  return [
    html`
      <${Button} look=${look} act=${() => openReport(path)}>${T.menu.report}<//>
    `,
    othersIn(match).map((seat) =>
      blocked.some((user) => user.user_id === seat.user_id)
        ? html`
            <${Button} look=${look} act=${() => unblock(seat)}>${T.menu.unblock(seat.label)}<//>
          `
        : html`
            <${Button} look=${look} act=${() => confirmBlock(seat)}>${T.menu.block(seat.label)}<//>
          `,
    ),
  ];
}

/** @param {string} path */
function openReport(path) {
  /** @param {Record<string, string>} values */
  async function report(values) {
    await call("POST", `${path}/reports`, values);
    closeDialog();
    toast(T.menu.reported);
  }
  openDialog(
    T.menu.reportTitle,
    html`
      <p>${T.menu.reportHelp}</p>
      <${Form} label=${T.menu.send} submit=${report}>
        <label class="field">
          ${T.menu.reportReason}
          <textarea name="reason" required maxlength="1000" rows="4" />
        </label>
      <//>
    `,
  );
}
