// Loads a match, follows it, and shows its waiting room or its table.
import { get, hasStatus, list } from "../api.js";
import { token } from "../token.js";
import { SignInFirst } from "../screens/sign-in.js";
import { T } from "../text.js";
import { loadStyles } from "../ui/lazy.js";
import { Failure, Page, screen } from "../ui/page.js";
import { html, useLayoutEffect, useRedraw, useState } from "../ui/preact.js";
import { whoAmI } from "../user.js";
import { Board } from "./board.js";
import { prepareSound } from "./effects.js";
import { Feed } from "./feed.js";
import { lastSeen } from "./pacing.js";
import { Waiting } from "./waiting.js";

/** A longer absence is not played through, and is in the log. */
export const LONGEST_RECAP = 20;
const PASSING_USES = ["discard", "take", "choose", "curse"];

/** What the table needs beside the match. @param {string} id @param {AbortSignal} signal
 * @param {string} [as] The reader's token, if not the browser's own. */
export async function loadMatch(id, signal, as) {
  const path = `/matches/${id}`;
  /** @type {Match} */
  const match = await get(path, signal, as);
  /** @type {[Entry[], Guide, Deck | null]} */
  const [log, guide, deck] = await Promise.all([
    match.version ? list(`${path}/moves`, signal, Infinity, as) : [],
    get(`${path}/guide?cards=all`, signal, as),
    match.game === "scuttle" ? get(`${path}/cards`, signal, as) : null,
  ]);
  // It is kept for the whole match, so it loses the uses that only this position offers.
  for (const card of guide.cards) card.uses = card.uses.filter(({ kind }) => !PASSING_USES.includes(kind));
  // A card whose author gave it no text shows what the guide says of it.
  for (const kind of deck?.cards ?? []) {
    const uses = guide.cards.find(({ card }) => card === `${kind.key}-1`)?.uses ?? [];
    kind.text ||= uses.flatMap(({ kind, text }) => (kind === "treasure" ? [] : [text])).join(" ");
  }
  return { match, log, guide, deck };
}

/** @param {Route} route @param {AbortSignal} signal */
async function loadFeed({ id, query }, signal) {
  const loading = loadMatch(id, signal);
  prepareSound();
  const { match, log, guide, deck } = await loading;
  const feed = new Feed(match, log);
  const lastOwn = feed.log.findLast(({ seat, kind }) => kind === "move" && seat === match.you)?.version ?? 0;
  const hasRecap = match.you !== null && !match.one_device && match.version - lastOwn <= LONGEST_RECAP;
  const from = Math.max(lastSeen(match), "from-the-deal" in query ? 0 : hasRecap ? lastOwn : match.version);
  /** @type {Match | null} */
  const start = from < match.version ? await get(`${feed.path}/states/${from}`, signal) : match.state && match;
  return { feed, start, guide, deck, seat: match.you };
}

/** @param {Match} match @param {AbortSignal} signal */
async function loadShared(match, signal) {
  const [{ SharedMatch, loadSeats }] = await Promise.all([
    import("../one-device/screen.js"),
    loadStyles("/static/web/one-device/one-device.css"),
  ]).catch(() => Promise.reject(new Error(T.errors.notLoaded)));
  return { View: SharedMatch, ...(await loadSeats(match, signal)) };
}

export const MatchScreen = screen(
  async (route, signal) => {
    // A link from a mail or a push names its player.
    const username = route.query.as;
    const isStranger = !token();
    const loaded = await loadFeed(route, signal).catch((error) => {
      if (hasStatus(error, 404) && (username || isStranger)) return null;
      // The token was dead, and has now been dropped.
      if (hasStatus(error, 401) && !token()) return null;
      throw error;
    });
    if (loaded?.feed.match.one_device) return { loaded: await loadShared(loaded.feed.match, signal), signIn: null };
    if (loaded && (loaded.seat !== null || !username)) return { loaded, signIn: null };
    const me = await whoAmI(signal);
    if (me && me.username === username) return { loaded: loaded ?? (await loadFeed(route, signal)), signIn: null };
    return { loaded: null, signIn: { me, username, mayWatch: loaded !== null } };
  },
  ({ loaded, signIn, reload }) =>
    loaded
      ? html`
          <${"View" in loaded ? loaded.View : Followed} ...${loaded} reload=${reload} />
        `
      : html`
          <${SignInFirst} ...${signIn} goOn=${reload} />
        `,
);

/** @param {Awaited<ReturnType<typeof loadFeed>> & {reload: () => void}} props */
function Followed({ feed, seat, reload, ...loaded }) {
  const redraw = useRedraw();
  const [error, setError] = useState(null);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    feed.onChange = redraw;
    feed.follow(leaving.signal).then(() => leaving.signal.aborted || reload(), setError);
    return () => leaving.abort();
  }, [feed]);
  // Whoever joins a public match may first have been sent its deal as a spectator.
  // And a guide that was loaded before the deal tells of a handicap without its players' names.
  const isOutdated =
    feed.match.state !== null && (feed.match.you !== seat || Boolean(feed.match.handicap && !loaded.start));
  useLayoutEffect(() => void (isOutdated && reload()), [isOutdated]);
  if (error && !feed.match.state && seat === null)
    return html`
      <${Page} title=${T.invite.tooLate}>
        <p>${T.invite.gone}</p>
        <a class="button" href="/lobby">${T.lobby.back}</a>
      <//>
    `;
  if (error)
    return html`
      <${Failure} error=${error} />
    `;
  if (!feed.match.state || isOutdated)
    return html`
      <${Waiting} feed=${feed} deck=${loaded.deck} />
    `;
  return html`
    <${Board} key=${feed} feed=${feed} ...${loaded} />
  `;
}
