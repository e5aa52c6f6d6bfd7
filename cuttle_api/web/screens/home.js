// The way in, and your matches.
import { createMatch, ensureUser, list, sleep, whoAmI } from "../api.js";
import { button, go, page, section } from "../controls.js";
import { h, show } from "../dom.js";
import { drawCard } from "../table/cards.js";
import { duration, endingText, gameName, names } from "../words.js";

const REFRESH_MS = 10_000;

/** @type {ScreenOf} */
export async function homeScreen(root, _, signal) {
  /** @param {string} rival */
  const start = async (rival) => {
    await ensureUser();
    go(`/match/${(await createMatch({ seats: ["me", rival] })).id}`);
  };
  const inbox = h("div", { class: "stacked" });
  show(root, page(
    "Cuttle",
    h("div", { class: "cards hero", "aria-hidden": "true" }, ["9C", "JD", "AS", "QH", "KC"].map((card) => drawCard({ deck: null }, card))),
    h("p", { class: "lead" }, "A duel with an ordinary deck. Race to 21, while each card can wreck your rival's plans."),
    button("Play the computer", () => start("bot:easy"), "primary big"),
    button("Play a friend", () => start("invite"), "big"),
    h("a", { class: "button", href: "/new" }, "Stronger bots, and Scuttle!"),
    inbox,
    h("footer", {}, h("a", { href: "/help" }, "How to play"), " · ", h("a", { href: "/api/v1/docs" }, "Write your own client")),
  ));
  keepCurrent(inbox, signal).catch(() => show(inbox));
}

/** @param {HTMLElement} inbox @param {AbortSignal} signal */
async function keepCurrent(inbox, signal) {
  if (!(await whoAmI(signal))) return;
  for (; !signal.aborted; await sleep(REFRESH_MS)) {
    if (document.hidden) continue;
    const queries = ["my_turn=true", "status=waiting", "status=active"].map((query) => list(`/matches?${query}`, signal));
    /** @type {Match[][]} */
    const [mine, waiting, active, finished] = await Promise.all([...queries, list("/matches?status=finished&limit=5", signal, 5)]);
    /** @param {Match} match */
    const isChallenge = ({ seats, you }) => you !== null && seats[you].status === "challenge";
    const groups = {
      "Your turn": mine,
      Challenges: waiting.filter(isChallenge),
      "Waiting for others": [...active.filter((match) => !match.legal_moves.length), ...waiting.filter((match) => !isChallenge(match))],
      Finished: finished,
    };
    show(inbox, Object.entries(groups).map(([title, matches]) => matches.length > 0 && section(title, matches.map(inboxRow))));
  }
}

/** @param {Match} match */
function inboxRow(match) {
  const left = match.deadline && `${duration(Number(match.seats[match.to_act[0]].time_left))} left`;
  const rivals = names(match.seats.filter((seat) => seat.seat !== match.you)) || "the robot";
  return matchRow(match, rivals, [gameName(match), match.result ? endingText(match)[0] : left].filter(Boolean).join(" · "));
}

/** @param {Terms} match @param {string} title @param {string} details */
export function matchRow({ id }, title, details) {
  return h("a", { class: "listed", href: `/match/${id}`, "data-key": id }, h("b", {}, title), h("small", {}, details));
}
