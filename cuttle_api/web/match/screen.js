// Playing or watching one match.
import { get, insist } from "../api.js";
import { button, page } from "../controls.js";
import { h, show } from "../dom.js";
import { toast } from "../notices.js";
import { drawTable } from "../table/table.js";
import { duration, entryLines, gameName } from "../words.js";
import { Feed } from "./feed.js";
import { openHint, openHistory, openMenu, openPile } from "./menu.js";
import { drawChoices, statusText } from "./panel.js";
import { Picker } from "./picker.js";
import { drawWaiting } from "./waiting.js";

/** A bot can answer so fast that the second half of a double tap would land on a new position. */
const DOUBLE_TAP_MS = 400;
const LOW_SECONDS = 20;

/** @type {ScreenOf} */
export async function matchScreen(root, id, signal) {
  const feed = new Feed(await get(`/matches/${id}`, signal), draw);
  /** @type {Deck | null} */
  const deck = feed.match.game === "scuttle" ? await get(`${feed.path}/cards`, signal) : null;
  // These stay in place, so that a screen reader announces what changes in them.
  const [tools, felt, choices] = ["tools", "felt", "choices"].map((name) => h("div", { class: name }));
  const [news, status] = ["news", "status"].map((name) => h("p", { class: name, "aria-live": "polite", tabindex: -1 }));
  const board = h(
    "main",
    { class: `board ${feed.match.game}` },
    h("header", {}, h("a", { href: "/", "aria-label": "Home" }, "‹"), h("h1", { tabindex: -1 }, gameName(feed.match)), tools),
    felt,
    h("div", { class: "panel" }, news, status, choices),
  );
  let picker = new Picker([]);
  let isSending = false;
  let sentAt = -Infinity;

  /** @param {LegalMove} move */
  async function play({ move }) {
    if (isSending || performance.now() - sentAt < DOUBLE_TAP_MS) return;
    [isSending, sentAt] = [true, performance.now()];
    choices.setAttribute("aria-busy", "true");
    try {
      feed.accept(await insist("POST", `${feed.path}/moves`, { move, version: feed.match.version }));
    } catch (error) {
      toast(error instanceof Error ? error.message : "");
      feed.reconnect();
    }
    isSending = false;
    setTimeout(() => choices.removeAttribute("aria-busy"), sentAt + DOUBLE_TAP_MS - performance.now());
  }

  /** @param {string} card */
  function onTap(card) {
    const settled = picker.tap(card);
    draw();
    if (settled) play(settled);
  }

  function draw() {
    const { match, log } = feed;
    if (!match.state) return show(root, drawWaiting(feed));
    if (!board.isConnected) show(root, board);
    if (JSON.stringify(picker.moves) !== JSON.stringify(match.legal_moves)) picker = new Picker(match.legal_moves);
    board.dataset.version = String(match.version);
    const last = log.at(-1);
    const fresh = last?.seat === match.you ? [] : (last?.move?.split(" ") ?? []);
    /** @type {Scene} */
    const scene = {
      ...match,
      deck,
      near: match.you ?? 0,
      marks: (card) => `${picker.marks(card)}${fresh.includes(card) && !picker.chosen.length ? " fresh" : ""}`,
      onTap,
      onPile: () => openPile(match.state, deck),
    };
    const hadFocus = board.contains(document.activeElement);
    const mayHint = !match.rated && match.legal_moves.length > 1 && match.seats.every((seat) => seat.seat === match.you || seat.kind === "builtin_bot");
    show(tools, mayHint && button("Hint", () => openHint(feed, play)), button("History", () => openHistory(feed, deck)), button("Menu", () => openMenu(feed, deck)));
    show(felt, drawTable(scene));
    show(choices, drawChoices(feed, picker, scene, play));
    // Two lines, since a bot's choice of target, or the next bot, follows at once.
    const recent = log.slice(log.at(-2)?.seat === match.you ? -1 : -2);
    say(news, recent.flatMap((entry) => entryLines(match, deck, entry)).slice(-2).join(". "));
    board.classList.toggle("choosing", picker.offered.length > 2 && picker.chosen.length > 0);
    say(status, statusText(match, deck, picker.chosen.at(-1)));
    status.classList.toggle("ended", match.status !== "active");
    if (hadFocus && !board.contains(document.activeElement)) status.focus({ preventScroll: true });
    document.title = `${match.legal_moves.length ? "Your turn · " : ""}${gameName(match)}`;
    drawClocks();
  }

  function drawClocks() {
    const { seats, to_act: toAct, deadline } = feed.match;
    for (const clock of felt.querySelectorAll(".clock")) {
      const seat = Number(clock.getAttribute("data-seat"));
      const isRunning = deadline !== null && toAct.includes(seat);
      const left = Number(seats[seat].time_left) - (isRunning ? (performance.now() - feed.receivedAt) / 1000 : 0);
      say(clock, duration(left));
      clock.classList.toggle("low", isRunning && left < LOW_SECONDS);
    }
  }

  const ticking = setInterval(drawClocks, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  draw();
  feed.follow(signal).catch((error) => show(root, page("That didn't work", h("p", {}, error.message))));
}

/** @param {Element} element @param {string} text */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
