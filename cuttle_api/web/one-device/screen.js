// A match on one device: loads each person's own view of it, and follows them all.
import { call } from "../api.js";
import { endingText, termsText } from "../format.js";
import { Feed } from "../match/feed.js";
import { isOut } from "../match/reader.js";
import { loadMatch } from "../match/screen.js";
import { token } from "../token.js";
import { Button, confirmFirst } from "../ui/controls.js";
import { closeDialog } from "../ui/overlays.js";
import { Failure, Page, go } from "../ui/page.js";
import { profileOf } from "../ui/people.js";
import { html, useLayoutEffect, useRedraw, useState } from "../ui/preact.js";
import { giveOrders } from "./asking.js";
import { Curtained } from "./curtain.js";
import { Household, isDeadToken } from "./household.js";
import { OpenTable } from "./open-table.js";
import { fillSeats } from "./seating.js";
import { T } from "./text.js";

/**
 * @typedef {{seat: number, feed: Feed, secret: string, guide: Guide, deck: Deck | null}} Person
 * @typedef {{people: Person[], host: Person, household: Household, isOpen: boolean, isWhole: boolean}} Party
 *   `isWhole` is whether this browser has everyone who played.
 */

/** `party` is null unless the match can be shown here. @param {Match} found As the host sees it. @param {AbortSignal} signal */
export async function loadSeats(found, signal) {
  const household = new Household(found.seats[found.you ?? 0].user_id ?? "");
  const match = found.status === "waiting" ? await fillSeats(household, found) : found;
  if (!match.state) return { match, party: null };
  const seats = match.seats.filter(({ kind }) => kind !== "builtin_bot");
  /** @param {Seat} seat @returns {Promise<Person[]>} */
  async function load({ seat, user_id: id }) {
    const secret = seat === match.you ? token() : household.tokenOf(id);
    if (!secret) return [];
    try {
      const { match: view, log, guide, deck } = await loadMatch(match.id, signal, secret);
      return [{ seat, feed: new Feed(view, log, secret), secret, guide, deck }];
    } catch (error) {
      if (isDeadToken(error)) return [];
      throw error;
    }
  }
  const people = (await Promise.all(seats.map(load))).flat();
  const host = people.find(({ seat }) => seat === match.you);
  const absent = seats.filter(({ seat }) => !people.some((person) => person.seat === seat));
  // A guest who was forgotten has resigned, and the others can play on.
  if (!host || (match.status === "active" && absent.some(profileOf))) return { match, party: null };
  const party = { people, host, household, isOpen: household.hasOpenHands(match.id), isWhole: absent.length === 0 };
  if (match.status === "active") await giveOrders(party);
  return { match, party };
}

/** @param {{match: Match, party: Party | null, reload: () => void}} props */
export function SharedMatch({ match, party, reload }) {
  const redraw = useRedraw();
  const [error, setError] = useState(null);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    for (const { feed } of party?.people ?? []) {
      feed.onChange = redraw;
      feed.follow(leaving.signal).then(
        () => leaving.signal.aborted || reload(),
        (error) => (isDeadToken(error) ? reload() : setError(error)),
      );
    }
    return () => leaving.abort();
  }, [party]);
  if (error)
    return html`
      <${Failure} error=${error} />
    `;
  if (!party)
    return html`
      <${NotHere} match=${match} />
    `;
  return html`
    <${party.isOpen ? OpenTable : Curtained} key=${party} party=${party} />
  `;
}

/** @param {{match: Match}} props */
function NotHere({ match }) {
  if (match.ended_at)
    return html`
      <${Page} title=${T.waiting.calledOff}>
        <p>${endingText(match)}</p>
        <a class="button" href="/one-device">${T.oneDevice.link}</a>
      <//>
    `;
  const people = match.seats.filter((seat) => seat.kind !== "builtin_bot" && profileOf(seat));
  const own = match.seats[match.you ?? 0];
  const hasPartner = match.seats.some(({ seat, team }) => team === own.team && seat !== own.seat);
  /** @param {string} action */
  async function quit(action) {
    await call("POST", `/matches/${match.id}/${action}`);
    closeDialog();
    go("/");
  }
  return html`
    <${Page} title=${T.elsewhere.title}>
      <p>${T.elsewhere.where(people.map(({ label }) => label))}</p>
      <p>${termsText(match)}</p>
      <a class="button primary" href="/">${T.failure.home}</a>
      ${
        !match.state &&
        html`
          <${Button} act=${() => quit("leave")}>${T.waiting.cancel}<//>
        `
      }
      ${
        match.state &&
        !isOut(match) &&
        html`
          <small>${T.elsewhere.lost}</small>
          <${Button} act=${() => confirmFirst(T.shared.resigning(own.label, hasPartner), () => quit("resign"))}>
            ${T.shared.resign(own.label)}
          <//>
        `
      }
    <//>
  `;
}
