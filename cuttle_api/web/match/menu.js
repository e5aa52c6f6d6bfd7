// A match's menu, and the dialogs that it leads to.
import { call, get } from "../api.js";
import { DAY, MINUTE, secondsOf } from "../clocks.js";
import { span, termsText } from "../format.js";
import { OrdersForm } from "../screens/orders.js";
import { T } from "../text.js";
import { Button, confirmFirst } from "../ui/controls.js";
import { closeDialog, openDialog, toast } from "../ui/overlays.js";
import { NameLink } from "../ui/people.js";
import { html } from "../ui/preact.js";
import { whoAmI } from "../user.js";
import { EffectSwitches } from "./effects.js";
import { openHistory } from "./log.js";
import { openNote } from "./note.js";
import { ReportAndBlock } from "./safety.js";
import { isInOpenSeries } from "./series.js";

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {Feed} feed @param {string} action @param {object} [body] */
async function send(feed, action, body) {
  await feed.act(call("POST", `${feed.path}/${action}`, body));
  closeDialog();
}

/** @param {Feed} feed @param {(() => void) | null} openRules If the header has no room for them. */
export async function openMenu(feed, openRules) {
  const { match, path } = feed;
  const isActive = match.status === "active";
  const isAllBots = isActive && match.seats.every((seat) => seat.kind === "builtin_bot");
  const mayStop = isAllBots && (await whoAmI())?.user_id === match.creator_id;
  const offering = {
    ...T.menu.offering,
    warning: [T.menu.offering.warning, match.rated && T.menu.ratedDraw].filter(Boolean).join(" "),
  };
  const myTeam = match.seats[match.you ?? 0].team;
  const mayGiveTime = match.clock && !match.tournament_id;
  const isSeries = isInOpenSeries(match);
  const { resign, resigning } = isSeries ? T.series : T.menu;
  const timedRivals = match.seats.filter((seat) => mayGiveTime && seat.team !== myTeam && seat.time_left !== null);
  const seconds = secondsOf(match.clock) >= DAY ? DAY : MINUTE;
  /** @param {string} label @param {() => unknown} act */
  const item = (label, act) => html`
    <${Button} act=${act}>${label}<//>
  `;
  openDialog(T.menu.title, [
    html`
      <p>${termsText(match)}</p>
      <p>${T.series.chain(match.rematch_score)}</p>
      <ul>
        ${match.seats.map(
          (seat) =>
            seat.seat !== match.you &&
            html`
              <li><${NameLink} user=${seat} /></li>
            `,
        )}
      </ul>
    `,
    openRules && item(T.match.rules, openRules),
    item(T.menu.history, () => openHistory(feed.log)),
    match.you !== null && item(T.note.title, () => openNote(`${path}/note`)),
    match.you !== null &&
      isActive && [
        item(T.menu.orders, () => openOrders(feed)),
        timedRivals.map(({ seat, label }) =>
          item(T.menu.give(label, span(seconds)), () => send(feed, "time", { seat, seconds })),
        ),
        match.seats.length > 1 &&
          item(T.menu.offerDraw, () => confirmFirst(offering, () => send(feed, "draw", { action: "offer" }))),
        item(resign, () => confirmFirst(resigning, () => send(feed, "resign"))),
      ],
    match.you !== null &&
      isSeries &&
      item(T.series.concede, () => confirmFirst(T.series.conceding, () => send(feed, "concede"))),
    mayStop && item(T.menu.stop, () => send(feed, "abort")),
    match.you !== null &&
      html`
        <${ReportAndBlock} feed=${feed} />
      `,
    html`
      <div class="row"><${EffectSwitches} /></div>
    `,
  ]);
}

/** @param {Feed} feed */
export function openDrawOffer(feed) {
  const { seats, draw_offer: offer } = feed.match;
  openDialog(
    T.menu.drawOfferBy(seats[offer?.seat ?? 0].label),
    html`
      <p>${T.menu.drawHelp}</p>
      ${
        feed.match.rated &&
        html`
          <p>${T.menu.ratedDraw}</p>
        `
      }
      <${Button} look="primary" act=${() => send(feed, "draw", { action: "decline" })}>${T.menu.declineDraw}<//>
      <${Button} act=${() => send(feed, "draw", { action: "accept" })}>${T.menu.acceptDraw}<//>
    `,
  );
}

/** @param {Feed} feed */
export async function openOrders({ match, path }) {
  /** @type {[RuleSet, Schemas["MatchOrders"]]} */
  const [ruleset, { orders, from_defaults: isDefault }] = await Promise.all([
    get(`/rulesets/${match.ruleset}`),
    get(`${path}/orders`),
  ]);
  /** @param {object} chosen @param {boolean} isChanged */
  async function save(chosen, isChanged) {
    // Saving the defaults as they are would cut this match off from later changes to them.
    if (isChanged) await call("PUT", `${path}/orders`, { orders: chosen });
    closeDialog();
    toast(isDefault && !isChanged ? T.orders.follows : T.orders.savedOwn);
  }
  async function reset() {
    await call("DELETE", `${path}/orders`);
    closeDialog();
    toast(T.orders.follows);
  }
  openDialog(
    T.menu.orders,
    html`
      <p>
        <b>${isDefault ? T.orders.follows : T.orders.own}</b>
        ${isDefault && ` ${T.orders.changeHere}`}
      </p>
      ${
        !isDefault &&
        html`
          <${Button} act=${reset}>${T.orders.reset}<//>
        `
      }
      <${OrdersForm} offered=${ruleset.orders} given=${orders} label=${T.orders.saveOwn} save=${save} />
    `,
  );
}
