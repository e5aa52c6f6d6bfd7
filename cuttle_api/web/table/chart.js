// Winning chances through a match.
import { h, svg } from "../dom.js";

const [WIDTH, HEIGHT, EDGE] = [360, 90, 8];

/** A line for each side, from what it could see: so they need not add up.
 * @param {AnalysedMove[]} moves @param {Seat[]} seats
 * @param {number} at @param {(version: number) => void} goTo */
export function drawChart(moves, seats, at, goTo) {
  const teams = [...new Set(seats.map((seat) => seat.team))];
  const last = moves[moves.length - 1]?.version ?? 1;
  /** @param {number} version */
  const x = (version) => EDGE + ((WIDTH - 2 * EDGE) * Math.min(version, last)) / last;
  /** @param {AnalysedMove} move */
  const y = (move) => HEIGHT - EDGE - (HEIGHT - 2 * EDGE) * move.win_chance;
  const lines = teams.map((team) => {
    const own = moves.filter((move) => seats[move.seat].team === team);
    return svg("polyline", { class: `team-${team}`, points: own.map((move) => `${x(move.version)},${y(move)}`).join(" ") });
  });
  const turningPoints = moves.filter((move) => move.turning_point);
  const chart = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Winning chances. Turning points at moves: ${turningPoints.map((move) => move.version).join(", ") || "none"}`,
      /** @param {MouseEvent} event */
      onclick: (event) => {
        const box = chart.getBoundingClientRect();
        goTo(Math.round((last * (((event.clientX - box.left) / box.width) * WIDTH - EDGE)) / (WIDTH - 2 * EDGE)));
      },
    },
    svg("line", { class: "even", x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
    svg("line", { x1: x(at), x2: x(at), y1: 0, y2: HEIGHT }),
    lines,
    turningPoints.map((move) => svg("circle", { cx: x(move.version), cy: y(move), r: 3.5 })),
  );
  const legend = teams.map((team) =>
    h("span", { class: `key team-${team}` }, seats.filter((seat) => seat.team === team).map((seat) => seat.name).join(" and ")));
  return h("figure", { class: "chart" }, chart, h("figcaption", {}, "Chance of winning, from their own view: ", legend, " Dots are turning points."));
}
