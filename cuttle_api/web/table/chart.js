// Winning chances through a match.
import { T } from "../text.js";
import { html } from "../ui/preact.js";

const [WIDTH, HEIGHT, EDGE] = [360, 70, 8];

/** A line for each side, from what it could see: so they need not add up.
 * @param {{moves: Schemas["AnalysedMove"][], seats: Seat[], you?: number | null, at: number, goTo: (version: number) => void}} props */
export function Chart({ moves, seats, you, at, goTo }) {
  const teams = [...new Set(seats.map((seat) => seat.team))];
  const last = moves.at(-1)?.version ?? 1;
  /** @param {number} version */
  const x = (version) => EDGE + ((WIDTH - 2 * EDGE) * Math.min(version, last)) / last;
  /** @param {Schemas["AnalysedMove"]} move */
  const y = (move) => HEIGHT - EDGE - (HEIGHT - 2 * EDGE) * move.win_chance;
  /** @param {number} team */
  const pointsOf = (team) =>
    moves.filter((move) => seats[move.seat].team === team).map((move) => `${x(move.version)},${y(move)}`);
  /** @param {number} team */
  const nameOf = (team) =>
    seats
      .filter((seat) => seat.team === team)
      .map(({ seat, label }) => (seat === you ? T.table.you : label))
      .join(", ");
  /** @param {MouseEvent & {currentTarget: Element}} event */
  function jump(event) {
    const box = event.currentTarget.getBoundingClientRect();
    goTo(Math.round((last * (((event.clientX - box.left) / box.width) * WIDTH - EDGE)) / (WIDTH - 2 * EDGE)));
  }
  const mistakes = moves.filter((move) => move.mistake);
  return html`
    <figure class="chart">
      <svg
        viewBox="0 0 ${WIDTH} ${HEIGHT}"
        role="img"
        aria-label=${T.replay.chart(mistakes.map((move) => move.version))}
        onClick=${jump}
      >
        <line class="even" x1="0" x2=${WIDTH} y1=${HEIGHT / 2} y2=${HEIGHT / 2} />
        <line x1=${x(at)} x2=${x(at)} y1="0" y2=${HEIGHT} />
        ${teams.map(
          (team) => html`
            <polyline class="team-${team}" points=${pointsOf(team).join(" ")} />
          `,
        )}
        ${mistakes.map(
          (move) => html`
            <circle cx=${x(move.version)} cy=${y(move)} r=${2 + 8 * Math.min(move.loss, 0.5)} />
          `,
        )}
      </svg>
      <figcaption>
        ${teams.map(
          (team) => html`
            <span class="key team-${team}">${nameOf(team)}</span>
          `,
        )}
        <p>${[T.replay.legend, mistakes.length ? T.replay.dots : T.replay.noMistakes].join(" ")}</p>
      </figcaption>
    </figure>
  `;
}
