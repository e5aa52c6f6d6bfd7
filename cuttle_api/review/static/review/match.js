// Steps through the positions that the page came with.
import { show } from "../web/dom.js";
import { drawCard, fan } from "../web/table/cards.js";
import { drawChart } from "../web/table/chart.js";
import { drawTable, spentCards } from "../web/table/table.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @type {{positions: Position[], seats: Seat[], near: number, deck: Deck | null, analysis: AnalysedMove[] | null}} */
const { positions, seats, near, deck, analysis } = JSON.parse(part("replay").textContent ?? "");
const rows = [...document.querySelectorAll("tr")].filter((row) => row.dataset.version);
let at = 0;

/** @param {number} version */
function goTo(version) {
  at = Math.max(0, Math.min(version, positions.length - 1));
  show(part("table"), drawTable({ ...positions[at], seats, near, deck, you: null }));
  show(part("pile"), fan("Spent cards", "", spentCards(positions[at].state).map((card) => drawCard({ deck }, card))));
  if (analysis) show(part("chart"), drawChart(analysis, seats, at, goTo));
  part("position").value = String(at);
  part("caption").value = `${at} of ${positions.length - 1}: ${rows[at].querySelector("a")?.textContent}`;
  rows.forEach((row, number) => (row.ariaCurrent = number === at ? "true" : null));
  const list = rows[at].closest("section");
  list?.scrollTo(0, rows[at].offsetTop - list.clientHeight / 2);

  const address = new URL(location.href);
  address.searchParams.set("at", String(at));
  history.replaceState(null, "", address);
  for (const link of document.querySelectorAll("a")) {
    if (link.closest(".viewpoints")) link.search = `?as=${new URLSearchParams(link.search).get("as")}&at=${at}`;
  }
}

if (positions.length) {
  part("position").addEventListener("input", () => goTo(Number(part("position").value)));
  part("back").addEventListener("click", () => goTo(at - 1));
  part("forward").addEventListener("click", () => goTo(at + 1));
  rows.forEach((row, number) =>
    row.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      goTo(number);
    }));
  document.addEventListener("keydown", (event) => {
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Infinity }[event.key];
    if (wanted === undefined || event.altKey || document.activeElement?.matches("input, textarea, select")) return;
    event.preventDefault();
    goTo(wanted);
  });
  goTo(Number(new URLSearchParams(location.search).get("at") ?? Infinity) || 0);
}

const action = part("id_action");
if (action) {
  const showWhatItNeeds = () => {
    part("id_seat").parentElement?.toggleAttribute("hidden", !["award", "add_time"].includes(action.value));
    part("id_minutes").parentElement?.toggleAttribute("hidden", action.value !== "add_time");
  };
  action.addEventListener("change", showWhatItNeeds);
  showWhatItNeeds();
}
