// Hidden hands on one device. While the curtain is down, no board is on the page at all.
import { get } from "../api.js";
import { gameName } from "../format.js";
import { lastSeen } from "../match/pacing.js";
import { LONGEST_RECAP } from "../match/screen.js";
import { isMeant, useArmedAfter } from "../ui/arming.js";
import { closeDialog, toast } from "../ui/overlays.js";
import { Heading } from "../ui/page.js";
import { html, useEffect, useLayoutEffect, useState } from "../ui/preact.js";
import { usePersonToAsk } from "./asking.js";
import { SharedBoard } from "./shared-board.js";
import { T } from "./text.js";

/** Longer than for other controls: a stray tap here shows a hand, and a child's double tap is slow. */
const ARM_AFTER_MS = 700;
/** By seat, and far apart, for a child who knows their go by its colour. */
const HUES = [215, 340, 135, 280, 30];

/** @typedef {import("./screen.js").Person} Person */

/** @param {{party: import("./screen.js").Party}} props */
export function Curtained({ party }) {
  const newest = party.people
    .map(({ feed }) => feed.match)
    .reduce((one, other) => (other.version > one.version ? other : one));
  const [held, hold] = useState(/** @type {{holder: Person, start: Match} | null} */ (null));
  const isOver = newest.status !== "active";
  const toAct = usePersonToAsk(party, newest);
  const drop = () => (closeDialog(), toast(""), hold(null));
  // Whoever wakes the device, or comes back to this page, may be someone else.
  useEffect(() => {
    if (isOver) return;
    const leaving = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden && drop(), leaving);
    addEventListener("pagehide", drop, leaving);
    return () => leaving.abort();
  }, [isOver]);

  /** @param {Person} holder */
  async function lift(holder) {
    const start = await whereTheyLeft(holder);
    if (!document.hidden) hold({ holder, start });
  }

  if (!held && !isOver)
    return html`
      <${Curtain} key=${toAct?.seat} match=${newest} person=${toAct} lift=${lift} />
    `;
  const holder = held?.holder ?? party.people.find(({ feed }) => feed.match === newest) ?? party.host;
  const { feed } = holder;
  return html`
    <${SharedBoard}
      key=${holder.seat}
      party=${party}
      holder=${holder}
      feed=${feed}
      start=${held?.start ?? null}
      next=${toAct !== holder && feed.match.version === newest.version ? toAct : undefined}
      label=${T.shared.hide}
      waitsForTap=${hasSecretNews(holder)}
      pass=${drop}
    />
  `;
}

/** Whether their last move, or what followed it, showed them a card that they will want to look at. @param {Person} person */
function hasSecretNews({ seat, feed: { log } }) {
  const since = log.slice(
    Math.max(
      0,
      log.findLastIndex((entry) => entry.seat === seat),
    ),
  );
  return since.some(
    ({ movements, events }) =>
      movements.some(({ to }) => to.zone === "hand" && to.seat === seat) ||
      events.some((event) => event.kind === "hand_seen" && event.cards),
  );
}

/** The position from which to play what they missed. @param {Person} person @returns {Promise<Match>} */
async function whereTheyLeft({ seat, feed, secret }) {
  await feed.refresh();
  const { match, log, path } = feed;
  const lastOwn = log.findLast((entry) => entry.kind === "move" && entry.seat === seat)?.version ?? 0;
  const from = Math.max(lastSeen(match), lastOwn, match.version - LONGEST_RECAP);
  return from < match.version ? get(`${path}/states/${from}`, undefined, secret) : match;
}

/** @param {{match: Match, person?: Person, lift: (person: Person) => Promise<void>}} props No `person` while a bot acts. */
function Curtain({ match, person, lift }) {
  const isArmed = useArmedAfter("", ARM_AFTER_MS);
  const [isLifting, setLifting] = useState(false);
  useLayoutEffect(() => closeDialog(), []);
  const seat = match.seats[match.to_act[0]];
  const { label } = seat;
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!person || isLifting || !isMeant(event, isArmed)) return;
    setLifting(true);
    lift(person)
      .catch((error) => toast(error.message))
      .finally(() => setLifting(false));
  }
  return html`
    <main class="curtain ${match.game}">
      <header>
        <a href="/" aria-label=${T.match.home(0)}>‹</a>
        <${Heading} title=${gameName(match.ruleset)} />
      </header>
      <p role="status">${person ? T.shared.reasons[match.state?.phase ?? ""] : T.shared.thinking(label)}</p>
      ${
        person &&
        html`
          <button type="button" class="lift" aria-disabled=${!isArmed} aria-busy=${isLifting} onClick=${onClick}>
            <span class="initial" aria-hidden="true" style=${{ "--hue": HUES[person.seat] }}>${[...label][0]}</span>
            <b>${T.shared.pass(label)}</b>
            <span>${T.shared.lift(label)}</span>
          </button>
        `
      }
    </main>
  `;
}
