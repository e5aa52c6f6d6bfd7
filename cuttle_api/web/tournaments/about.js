// A tournament's rules in brief, its log, and its results as files.
import { call, list } from "../api.js";
import { momentText } from "../format.js";
import { Button, Section } from "../ui/controls.js";
import { saveFile } from "../ui/download.js";
import { openDialog } from "../ui/overlays.js";
import { html } from "../ui/preact.js";
import { LOG_SHOWN, isKnockout } from "./feed.js";
import { T } from "./text.js";

/** Reading the answer as text drops it, and without it Excel misreads a name that is not ASCII. */
const BYTE_ORDER_MARK = "\ufeff";

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {{feed: Feed}} props */
export function Rules({ feed: { tournament, standings } }) {
  const tieBreaks = standings[0]?.tie_breaks.map(({ title }) => title) ?? [];
  const rules = [
    T.formats[tournament.format],
    tournament.format === "double_knockout" && T.about.secondFinal,
    isKnockout(tournament) ? T.about.decider : T.about.points,
    tieBreaks.length > 0 && T.about.tieBreaks(tieBreaks),
    T.about.dealt,
    T.about.organiser,
  ];
  return html`
    <${Section} title=${T.about.title}>
      <ul class="rules">
        ${rules.map(
          (rule) =>
            rule &&
            html`
              <li>${rule}</li>
            `,
        )}
      </ul>
      <a href="/help?game=${tournament.game}">${T.about.game}</a>
    <//>
  `;
}

/** @param {Feed["log"]} entries */
const entriesList = (entries) => html`
  <ul class="tournament-log">
    ${entries.map(
      ({ id, at, summary }) => html`
        <li key=${id}>
          ${summary}
          <small>${momentText(at)}</small>
        </li>
      `,
    )}
  </ul>
`;

/** @param {{feed: Feed}} props */
export function Log({ feed }) {
  const openWhole = async () => openDialog(T.about.log, entriesList(await list(feed.address("/log"))));
  return (
    feed.log.length > 0 &&
    html`
      <${Section} title=${T.about.log}>
        <div role="log">${entriesList(feed.log)}</div>
        ${
          feed.log.length === LOG_SHOWN &&
          html`
            <${Button} act=${openWhole}>${T.about.wholeLog}<//>
          `
        }
      <//>
    `
  );
}

/** @param {{feed: Feed}} props */
export function Downloads({ feed }) {
  /** @param {string} part */
  async function download(part) {
    const text = await call("GET", feed.address(`/${part}.csv`), undefined, { asText: true });
    saveFile(`${feed.tournament.name} - ${part}.csv`, BYTE_ORDER_MARK + text);
  }
  return html`
    <${Section} title=${T.about.downloads}>
      <div class="row">
        ${Object.entries(T.about.files).map(
          ([part, label]) => html`
            <${Button} act=${() => download(part)}>${label}<//>
          `,
        )}
      </div>
    <//>
  `;
}
