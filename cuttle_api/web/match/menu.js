// The dialogs of a match.
import { call, get } from "../api.js";
import { button, form } from "../controls.js";
import { h } from "../dom.js";
import { closeDialog, openDialog, toast } from "../notices.js";
import { helpFor } from "../screens/help.js";
import { ordersForm } from "../screens/settings.js";
import { drawCard } from "../table/cards.js";
import { spentCards } from "../table/table.js";
import { duration, entryLines, termsText } from "../words.js";

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {Feed} feed @param {Deck | null} deck */
export function openMenu(feed, deck) {
  const { match, path } = feed;
  const isPlaying = match.you !== null && match.status === "active";
  /** @param {string} action @param {object} [body] */
  const act = async (action, body, done = "") => {
    feed.accept(await call("POST", `${path}/${action}`, body));
    closeDialog();
    toast(done);
  };
  const myTeam = match.seats[match.you ?? 0].team;
  const timedRivals = match.seats.filter((seat) => seat.team !== myTeam && seat.time_left !== null);
  const seconds = (match.clock?.per_move ?? match.clock?.bank ?? 0) >= 86400 ? 86400 : 60;
  openDialog(
    "This match",
    h("p", {}, termsText(match)),
    button("How to play", () => openDialog("How to play", helpFor(match.game, deck))),
    isPlaying && [
      button("Standing orders", () => openOrders(feed)),
      timedRivals.map(({ seat, name }) => button(`Give ${name} ${duration(seconds)}`, () => act("time", { seat, seconds }))),
      match.seats.length > 1 && button("Offer a draw", () => act("draw", { action: "offer" }, "You offered a draw.")),
      button("Resign", () => openDialog("Resign this match?", button("Yes, resign", () => act("resign"), "danger"))),
    ],
    match.you !== null && button("Report", () => openReport(path)),
  );
}

/** @param {Feed} feed */
async function openOrders({ match, path }) {
  const [ruleset, { orders }] = await Promise.all([get(`/rulesets/${match.ruleset}`), get(`${path}/orders`)]);
  openDialog("Standing orders", ordersForm(ruleset.orders, orders, `${path}/orders`));
}

/** @param {string} path */
function openReport(path) {
  /** @param {Record<string, string>} values */
  const send = async (values) => {
    await call("POST", `${path}/reports`, values);
    closeDialog();
    toast("Thank you. A moderator will look at it.");
  };
  const reason = h("textarea", { name: "reason", required: true, maxlength: 1000, rows: 4 });
  openDialog("Report this match", form("Send", send, h("label", { class: "field" }, "What went wrong?", reason)));
}

/** @param {Feed} feed @param {Deck | null} deck */
export function openHistory({ match, log }, deck) {
  const lines = log.map((entry) => h("li", {}, entryLines(match, deck, entry).join(". "))).reverse();
  openDialog("History", lines.length ? h("ol", { reversed: true }, lines) : h("p", {}, "Nobody has moved yet."));
}

/** @param {GameState} state @param {Deck | null} deck */
export function openPile(state, deck) {
  const cards = spentCards(state).map((card) => drawCard({ deck }, card));
  openDialog(deck ? "The discard pile" : "The scrap", cards.length ? h("div", { class: "cards spread" }, cards) : h("p", {}, "It is empty."));
}

/** @param {Feed} feed @param {(move: LegalMove) => void} play */
export async function openHint(feed, play) {
  const { match, path } = feed;
  /** @type {{moves: {move: string, text: string, win_chance: number}[]}} */
  const { moves } = await call("GET", `${path}/hint`);
  const choices = moves.slice(0, 4).map(({ move, text, win_chance: chance }) =>
    button(`${Math.round(100 * chance)}% · ${text}`, () => {
      closeDialog();
      if (feed.match.version === match.version) match.legal_moves.filter((legal) => legal.move === move).forEach(play);
    }));
  openDialog("Hint", h("p", {}, "Your chance of winning after each move. Tap one to play it."), choices);
}
