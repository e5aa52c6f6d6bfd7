// Steps through the positions that the page came with.
import { LooseCard } from "../web/table/card.js";
import { Chart } from "../web/table/chart.js";
import { isInPile, sceneOf } from "../web/table/scene.js";
import { Table } from "../web/table/table.js";
import { html, render } from "../web/ui/preact.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @type {{positions: {state: GameState, to_act: number[]}[], log: Pick<Entry, "movements">[], seats: Seat[], near: number, deck: Deck | null, analysis: Schemas["AnalysedMove"][] | null}} */
const { positions, log, seats, near, deck, analysis } = JSON.parse(part("replay").textContent ?? "");
const rows = [...document.querySelectorAll("tr")].filter((row) => row.dataset.version);
let at = 0;
/** @type {Scene | null} */
let scene = null;

/** @param {number} version */
function goTo(version) {
  at = Math.max(0, Math.min(version, positions.length - 1));
  scene = sceneOf(positions[at].state, log.slice(0, at), scene);
  render(
    html`
      <${Table} scene=${scene} seats=${seats} near=${near} you=${null} deck=${deck} acting=${positions[at].to_act} />
    `,
    part("table"),
  );
  render(
    scene.cards.filter(isInPile).map(
      ({ id }) => html`
        <${LooseCard} deck=${deck} id=${id} />
      `,
    ),
    part("pile"),
  );
  if (analysis)
    render(
      html`
        <${Chart} moves=${analysis} seats=${seats} at=${at} goTo=${goTo} />
      `,
      part("chart"),
    );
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
    }),
  );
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
