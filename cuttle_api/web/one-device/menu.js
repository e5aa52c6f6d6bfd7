// The menu of a match on one device, which speaks for everyone at the table.
import { call } from "../api.js";
import { termsText } from "../format.js";
import { EffectSwitches } from "../match/effects.js";
import { openHistory } from "../match/log.js";
import { Button, confirmFirst } from "../ui/controls.js";
import { closeDialog, openDialog, toast } from "../ui/overlays.js";
import { html } from "../ui/preact.js";
import { giveOrders } from "./asking.js";
import { SkipSwitch } from "./skip-switch.js";
import { T } from "./text.js";

/** @typedef {import("./screen.js").Person} Person */

/** @param {Person} person @param {string} action @param {object} [body] */
const send = ({ feed, secret }, action, body) => feed.act(call("POST", `${feed.path}/${action}`, body, { as: secret }));

/** Goes on from any offer that a lost connection left half answered. @param {Person[]} people */
async function agreeDraw(people) {
  const [first] = people;
  await first.feed.refresh();
  if (!first.feed.match.draw_offer) await send(first, "draw", { action: "offer" });
  const awaited = first.feed.match.draw_offer?.waiting_for ?? [];
  for (const person of people.filter(({ seat }) => awaited.includes(seat)))
    await send(person, "draw", { action: "accept" });
}

/** @param {import("./screen.js").Party} party @param {import("../match/feed.js").Feed} feed The holder's.
 * @param {() => void} hide Lowers the curtain, if there is one. */
export function openSharedMenu(party, feed, hide) {
  const { people, household, isOpen } = party;
  const { seats, state, status } = feed.match;
  const playing = seats.filter(
    ({ seat }) => status === "active" && !(state?.game === "scuttle" && state.players[seat].out),
  );
  const peopleIn = people.filter(({ seat }) => playing.includes(seats[seat]));
  // A built-in bot declines every draw.
  const mayDraw = playing.length > 0 && peopleIn.length === playing.length;
  /** @param {string} label @param {Parameters<typeof confirmFirst>[0]} question @param {() => Promise<void>} act */
  const item = (label, question, act) => html`
    <${Button} act=${() => confirmFirst(question, () => act().then(() => closeDialog()))}>${label}<//>
  `;
  /** @param {Person} person */
  function resignation(person) {
    const { label, team } = seats[person.seat];
    const hasPartner = seats.filter((seat) => seat.team === team).length > 1;
    return item(T.shared.resign(label), T.shared.resigning(label, hasPartner), () => send(person, "resign"));
  }
  /** @param {boolean} skips */
  function chooseSkips(skips) {
    household.keep({ skips });
    giveOrders(party).catch((error) => toast(error.message));
  }
  openDialog(
    T.menu.title,
    html`
      <p>${termsText(feed.match)}</p>
      ${
        status === "active" &&
        html`
          <small>${T.shared.mayLeave}</small>
        `
      }
      ${
        status === "active" &&
        !isOpen &&
        html`
          <${Button} act=${hide}>${T.shared.hide}<//>
          <${SkipSwitch} skips=${household.kept.skips} choose=${chooseSkips} />
        `
      }
      <${Button} act=${() => openHistory(feed.log)}>${T.menu.history}<//>
      ${mayDraw && item(T.shared.draw, T.shared.drawing, () => agreeDraw(peopleIn))} ${peopleIn.map(resignation)}
      <div class="row"><${EffectSwitches} /></div>
    `,
  );
}
