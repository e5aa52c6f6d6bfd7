// Other people: open seats, matches to watch, leaderboards and profiles.
import { call, get, list, whoAmI } from "../api.js";
import { button, go, page, section, select } from "../controls.js";
import { h, show } from "../dom.js";
import { names, termsText } from "../words.js";
import { matchRow } from "./home.js";

const SHOWN = 50;

/** @typedef {{ruleset: string, rating: number, games: number, provisional: boolean}} Rating */

/** @type {ScreenOf} */
export async function lobbyScreen(root, _, signal) {
  await whoAmI(signal);
  const [open, live] = await Promise.all(["/lobby", "/lobby/live"].map((path) => list(path, signal, SHOWN)));
  /** @param {Terms[]} matches @param {string} otherwise */
  const rows = (matches, otherwise) => (matches.length ? matches.map((match) => matchRow(match, names(match.seats), termsText(match))) : h("p", {}, otherwise));
  show(root, page(
    "Lobby",
    h("div", { class: "row" }, h("a", { class: "button primary", href: "/new?open" }, "Find an opponent"), button("Refresh", () => go("/lobby", true))),
    section("Open seats", rows(open, "Nobody is waiting just now.")),
    section("Being played", rows(live, "No public match is under way.")),
  ));
}

/** @type {ScreenOf} */
export async function leadersScreen(root, id, signal) {
  /** @type {RuleSet[]} */
  const rulesets = await list("/rulesets", signal);
  const chosen = id || rulesets[0].id;
  const [people, bots] = await Promise.all([false, true].map((areBots) => list(`/leaderboards/${chosen}?bots=${areBots}`, signal, SHOWN)));
  const game = select("Game", "ruleset", rulesets.map((each) => [each.id, each.name]), chosen);
  game.addEventListener("change", (event) => go(`/leaders/${/** @type {HTMLSelectElement} */ (event.target).value}`, true));
  /** @param {(User & Rating)[]} leaders */
  const board = (leaders) => ratingsTable("Player", leaders.map((each, place) => [[`${place + 1}. `, h("a", { href: `/player/${each.username}` }, each.username)], each]));
  show(root, page("Leaders", game, section("People", board(people)), section("Bots", board(bots))));
}

/** @type {ScreenOf} */
export async function profileScreen(root, username, signal) {
  const me = await whoAmI(signal);
  /** @type {User & {ratings: Rating[], vacation_until: string | null}} */
  const user = await get(`/users/${username}`, signal);
  const isBlocked = me && (await list("/me/blocks", signal)).some((each) => each.user_id === user.user_id);
  const toggleBlock = async () => {
    await call(isBlocked ? "DELETE" : "PUT", `/me/blocks/${username}`);
    go(location.pathname, true);
  };
  const isOther = me?.user_id !== user.user_id;
  show(root, page(
    names([/** @type {any} */ (user)]),
    h("p", {}, `@${user.username}`, user.vacation_until && `, on vacation until ${new Date(user.vacation_until).toLocaleDateString()}`),
    ratingsTable("Game", user.ratings.map((rating) => [rating.ruleset, rating])),
    isOther && h("a", { class: "button primary", href: `/new?challenge=${user.username}` }, "Challenge"),
    me && isOther && user.kind !== "builtin_bot" && button(isBlocked ? "Unblock" : "Block", toggleBlock),
  ));
}

/** @param {string} heading @param {[Child, Rating][]} rows */
function ratingsTable(heading, rows) {
  if (!rows.length) return h("p", {}, "No rated games yet.");
  return [
    h(
      "table",
      {},
      h("tr", {}, [heading, "Rating", "Games"].map((text) => h("th", {}, text))),
      rows.map(([label, { rating, provisional, games }]) => h("tr", {}, [label, `${rating}${provisional ? "?" : ""}`, games].map((cell) => h("td", {}, cell)))),
    ),
    rows.some(([, rating]) => rating.provisional) && h("small", {}, "? marks a rating that is still provisional."),
  ];
}
