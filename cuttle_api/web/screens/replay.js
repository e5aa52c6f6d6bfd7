// Stepping through a finished match, beside the expert's opinion.
import { get, list, sleep } from "../api.js";
import { button } from "../controls.js";
import { h, show } from "../dom.js";
import { openPile } from "../match/menu.js";
import { toast } from "../notices.js";
import { drawChart } from "../table/chart.js";
import { drawTable } from "../table/table.js";
import { entryLines } from "../words.js";

const ASK_AGAIN_MS = 2000;

/** @type {ScreenOf} */
export async function replayScreen(root, id, signal) {
  const path = `/matches/${id}`;
  /** @type {[Match, Entry[]]} */
  const [match, log] = await Promise.all([get(path, signal), list(`${path}/moves`, signal)]);
  const deck = match.game === "scuttle" ? await get(`${path}/cards`, signal) : null;
  const [felt, chart] = [h("div", { class: "felt" }), h("div", {}, "Working out the chances…")];
  const caption = h("p", { class: "news", "aria-live": "polite" });
  const slider = h("input", { type: "range", min: 0, max: match.version, "aria-label": "Position", oninput: () => goTo(Number(slider.value)) });
  /** @type {AnalysedMove[]} */
  let analysis = [];
  /** @type {Map<number, Match>} */
  const positions = new Map();
  let at = 0;
  let isFetching = false;

  /** @param {number} version */
  async function goTo(version) {
    at = Math.max(0, Math.min(version, match.version));
    slider.value = String(at);
    const review = analysis.find((move) => move.version === at);
    const advice = review && review.loss >= 0.03 && ` Better by ${Math.round(100 * review.loss)}%: ${review.best_text}.`;
    show(caption, at ? `${at}. ${entryLines(match, deck, log[at - 1]).join(". ")}.` : "The deal.", advice);
    if (analysis.length) show(chart, drawChart(analysis, match.seats, at, goTo));
    // One request at a time, however fast the slider moves.
    if (isFetching) return;
    isFetching = true;
    try {
      for (let wanted = at; !positions.has(at); wanted = at) positions.set(wanted, await get(`${path}/states/${wanted}`, signal));
    } catch (error) {
      if (!signal.aborted) toast(String(error));
      return;
    } finally {
      isFetching = false;
    }
    const position = /** @type {Match} */ (positions.get(at));
    const seats = position.seats.map((seat) => ({ ...seat, time_left: null }));
    show(felt, drawTable({ ...position, seats, deck, near: match.you ?? 0, onPile: () => openPile(position.state, deck) }));
  }

  async function fetchAnalysis() {
    let answer;
    while ((answer = await get(`${path}/analysis`, signal)).status !== "done") await sleep(ASK_AGAIN_MS);
    analysis = answer.moves;
    show(chart);
    goTo(at);
  }

  document.title = "Replay · Cuttle";
  show(root, h(
    "main",
    { class: `board replay ${match.game}` },
    h("header", {}, h("a", { href: `/match/${id}`, "aria-label": "Back to the match" }, "‹"), h("h1", { tabindex: -1 }, "Replay")),
    felt,
    h("div", { class: "panel" }, h("div", { class: "row" }, button("Back", () => void goTo(at - 1)), slider, button("Next", () => void goTo(at + 1))), caption, chart),
  ));
  document.addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && target !== slider) goTo(at + step);
  }, { signal });
  fetchAnalysis().catch((error) => show(chart, error.message));
  await goTo(0);
}
