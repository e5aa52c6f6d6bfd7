// Steps through a match's positions.
import { Chart } from "../web/table/chart.js";
import { sceneOf } from "../web/table/scene.js";
import { Table } from "../web/table/table.js";
import { html, render } from "../web/ui/preact.js";
import { CardLists, CardMeanings } from "./card-lists.js";
import { Positions } from "./positions.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/**
 * @type {{first_shown: number, positions: Record<number, import("./positions.js").Position>, window_size: number,
 *   query: Record<string, string>, seats: Seat[], cards: string[], moved: number[][], near: number, deck: Deck | null,
 *   chances: [number, number, number, number, boolean][] | null}}
 */
const { seats, near, deck, ...page } = JSON.parse(part("replay")?.textContent ?? "{}");
const rows = [...document.querySelectorAll("tr")].filter((row) => row.dataset.version);
const last = rows.length - 1;
// A scene needs only the order in which the cards moved.
const log = /** @type {Pick<Entry, "movements">[]} */ (
  page.moved?.map((numbers) => ({ movements: numbers.map((number) => ({ card: page.cards[number] })) }))
);
const analysis = page.chances?.map(([version, seat, chance, loss, mistake]) => ({
  version,
  seat,
  win_chance: chance,
  loss,
  mistake,
}));
const positions = new Positions({
  known: page.positions,
  last,
  windowSize: page.window_size,
  url: `${part("table")?.dataset.positions}?${new URLSearchParams(page.query)}`,
  onSettled(hasFailed) {
    if (hasFailed(at)) part("failure").hidden = false;
    else if (part("table").ariaBusy) goTo(at);
  },
});
let at = 0;
/** @type {Scene | null} */
let scene = null;

/** @param {number} version */
function goTo(version) {
  show(version);
  positions.fetchNear(at);
}

/** @param {import("./positions.js").Position} position */
function drawTable({ state, to_act: acting }) {
  scene = sceneOf(state, log.slice(0, at), scene);
  render(
    html`
      <${Table} scene=${scene} seats=${seats} near=${near} you=${null} deck=${deck} acting=${acting} />
    `,
    part("table"),
  );
  render(
    html`
      <${CardLists} scene=${scene} seats=${seats} near=${near} deck=${deck} />
    `,
    part("card-lists"),
  );
}

/** @param {number} version */
function show(version) {
  at = Math.max(0, Math.min(version, last));
  const position = positions.at(at);
  if (position) drawTable(position);
  part("table").ariaBusy = part("card-lists").ariaBusy = position ? null : "true";
  part("failure").hidden = true;
  if (analysis)
    render(
      html`
        <${Chart} moves=${analysis} seats=${seats} at=${at} goTo=${goTo} />
      `,
      part("chart"),
    );
  part("position").value = String(at);
  part("caption").value = `${at} of ${last}: ${rows[at].querySelector("a")?.textContent}`;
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

if (part("table")) {
  part("retry").addEventListener("click", () => goTo(at));
  part("position").addEventListener("input", () => goTo(Number(part("position").value)));
  part("go-to").addEventListener("change", () => goTo(Math.trunc(Number(part("go-to").value))));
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
  if (deck)
    render(
      html`
        <${CardMeanings} deck=${deck} />
      `,
      part("card-meanings"),
    );
  show(page.first_shown);
  // It can be typed in before this script has loaded.
  if (part("go-to").value) part("go-to").dispatchEvent(new Event("change"));
}
