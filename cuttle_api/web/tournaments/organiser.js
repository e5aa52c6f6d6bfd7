// What only the organiser can do, to the tournament and to a pairing.
import { call, list } from "../api.js";
import { DAY, HOUR, MINUTE, isSlow } from "../clocks.js";
import { span } from "../format.js";
import { Button, Field, Form, Section, Select, confirmFirst } from "../ui/controls.js";
import { closeDialog, openDialog, toast } from "../ui/overlays.js";
import { html, useState } from "../ui/preact.js";
import { isKnockout } from "./feed.js";
import { T } from "./text.js";

const FAST_GIFTS = [MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE];
const SLOW_GIFTS = [6 * HOUR, DAY, 3 * DAY, 7 * DAY];

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {Feed} feed @param {string} part @param {object} [body] */
async function send(feed, part, body, method = "POST") {
  await call(method, `${feed.path}/${part}`, body);
  closeDialog();
  feed.refresh();
}

/** @param {string} title @param {Function} Content @param {object} props */
const dialogButton = (title, Content, props) => html`
  <${Button}
    key=${title}
    act=${() =>
      openDialog(
        title,
        html`
          <${Content} ...${props} />
        `,
      )}
  >
    ${title}
  <//>
`;

/** @param {{feed: Feed}} props */
export function StartButton({ feed }) {
  const { entrant_count: count, format } = feed.tournament;
  const ask = () => confirmFirst(T.organiser.starting(count, format === "swiss"), () => send(feed, "start"));
  return count < 2
    ? html`
        <p>${T.organiser.needsTwo}</p>
      `
    : html`
        <${Button} look="primary" act=${ask}>${T.organiser.start}<//>
      `;
}

/** @param {{feed: Feed}} props */
export function Organiser({ feed }) {
  const { status, takes_entries: takesEntries } = feed.tournament;
  const removable = feed.entrants.filter((each) => each.status !== "removed" && !feed.isMe(each.user_id));
  async function openBots() {
    const bots = await list("/bots");
    openDialog(
      T.organiser.addBot,
      html`
        <${AddBots} feed=${feed} bots=${bots} />
      `,
    );
  }
  return html`
    <${Section} title=${T.organiser.title}>
      ${
        status === "waiting"
          ? html`
              <${StartButton} feed=${feed} />
            `
          : html`
              <p>${T.organiser.pairingsHelp}</p>
            `
      }
      <div class="tools">
        ${
          takesEntries &&
          html`
            <${Button} act=${openBots}>${T.organiser.addBot}<//>
          `
        }
        ${takesEntries && dialogButton(T.organiser.invite, Invite, { feed })}
        ${removable.length > 0 && dialogButton(T.organiser.remove, Remove, { feed, entrants: removable })}
        <${Button} act=${() => confirmFirst(T.organiser.cancelling, () => send(feed, "cancel"))}>
          ${T.organiser.cancel}
        <//>
      </div>
    <//>
  `;
}

/** It stays open, as several are usually wanted. @param {{feed: Feed, bots: Schemas["Bot"][]}} props */
function AddBots({ feed, bots }) {
  const [entered, setEntered] = useState(() =>
    feed.entrants.filter(({ status }) => status !== "withdrawn").map(({ username }) => username),
  );
  /** @param {string} username */
  async function add(username) {
    await call("POST", `${feed.path}/entrants`, { entrant: `bot:${username}` });
    setEntered((before) => [...before, username]);
    feed.refresh();
  }
  return html`
    <p>${T.organiser.botHelp}</p>
    ${bots.map(({ username, name }) => {
      const isIn = entered.includes(username);
      return html`
        <${Button} key=${username} look=${isIn && "quiet"} aria-live="polite" act=${() => isIn || add(username)}>
          ${isIn ? T.organiser.isIn(name) : T.organiser.add(name)}
        <//>
      `;
    })}
  `;
}

/** @param {{feed: Feed}} props */
function Invite({ feed }) {
  /** @param {Record<string, string>} values */
  async function invite(values) {
    const username = values.username.trim().replace(/^@/, "");
    await send(feed, "entrants", { entrant: `user:${username}` });
    toast(T.organiser.invited(username));
  }
  return html`
    <p>${T.organiser.inviteHelp}</p>
    <${Form} label=${T.organiser.send} submit=${invite}>
      <${Field} label=${T.start.username} name="username" required autocapitalize="none" autocomplete="off" />
    <//>
  `;
}

/** @param {{feed: Feed, entrants: Entrant[]}} props */
function Remove({ feed, entrants }) {
  const sorted = entrants.toSorted((one, other) => one.label.localeCompare(other.label));
  const [id, choose] = useState(sorted[0].user_id);
  return html`
    <${Select}
      label=${T.organiser.entrant}
      choices=${sorted.map((each) => [each.user_id, each.label])}
      value=${id}
      choose=${choose}
    />
    <p>${T.organiser.removeHelp(feed.tournament.round > 0)}</p>
    <${Button} look="danger" act=${() => send(feed, `entrants/${id}`, undefined, "DELETE")}>
      ${T.organiser.removeFor(feed.nameOf(id))}
    <//>
  `;
}

/** @param {{feed: Feed, pairing: Pairing}} props */
export function PairingTools({ feed, pairing }) {
  const { you, status } = feed.tournament;
  const isOpen = pairing.status === "active" || pairing.status === "waiting";
  return (
    you?.is_organiser &&
    status === "active" &&
    isOpen &&
    html`
      <div class="row">
        ${pairing.status === "active" && dialogButton(T.organiser.addTime, AddTime, { feed, pairing })}
        ${dialogButton(T.organiser.decide, Decide, { feed, pairing })}
      </div>
    `
  );
}

/** @param {{feed: Feed, pairing: Pairing}} props */
function AddTime({ feed, pairing }) {
  const gifts = isSlow(feed.tournament.clock) ? SLOW_GIFTS : FAST_GIFTS;
  const [whose, setWhose] = useState("");
  const [seconds, setSeconds] = useState(`${gifts[1]}`);
  async function add() {
    await send(feed, `pairings/${pairing.id}/time`, { seconds: Number(seconds), user_id: whose || undefined });
    toast(T.organiser.added(span(Number(seconds))));
  }
  const players = (feed.tournament.rated ? [] : pairing.user_ids).map((id) => [id, feed.nameOf(id)]);
  return html`
    <${Select}
      label=${T.organiser.whose}
      choices=${[["", T.organiser.both], ...players]}
      value=${whose}
      choose=${setWhose}
    />
    <${Select}
      label=${T.organiser.howMuch}
      choices=${gifts.map((gift) => [`${gift}`, span(gift)])}
      value=${seconds}
      choose=${setSeconds}
    />
    <p>${T.organiser.timeHelp}</p>
    <${Button} look="primary" act=${add}>${T.organiser.addFor(span(Number(seconds)))}<//>
  `;
}

/** @param {{feed: Feed, pairing: Pairing}} props */
function Decide({ feed, pairing }) {
  const results = new Map(pairing.user_ids.map((id) => [id, T.organiser.wins(feed.nameOf(id))]));
  if (!isKnockout(feed.tournament)) results.set("", T.organiser.draw);
  const [winner, choose] = useState(pairing.user_ids[0]);
  return html`
    <${Select} label=${T.organiser.result} choices=${[...results]} value=${winner} choose=${choose} />
    <p>${T.organiser.decideHelp(feed.tournament.rated)}</p>
    <${Button} look="danger" act=${() => send(feed, `pairings/${pairing.id}/decide`, { winner_id: winner || null })}>
      ${T.organiser.decideFor(results.get(winner) ?? "")}
    <//>
  `;
}
