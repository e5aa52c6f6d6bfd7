// A seat's part of the table: its name, clock and score.
import { timeLeft } from "../format.js";
import { T } from "../text.js";
import { classes, html, useEffect, useState } from "../ui/preact.js";
import { prefersStillness } from "./card.js";
import { styleOf } from "./layout.js";
import { Glyph, SeatNumber } from "./signs.js";
import { WORDS } from "./text.js";

export const LOW_SECONDS = 20;
const COUNT_MS = 45;

/** @typedef {{seconds: number, runsSince: number | null}} ClockReading `runsSince` is by `performance.now()`, and may be still to come. */

/** @param {ClockReading} reading */
export const secondsLeft = ({ seconds, runsSince }) =>
  seconds - (runsSince === null ? 0 : Math.max(0, performance.now() - runsSince) / 1000);

/**
 * @param {{boxes: import("./layout.js").SeatBoxes, scene: Scene, seats: Seat[], you: number | null,
 *   isActing: boolean, clock?: ClockReading | null, onTap?: (seat: number | null) => void}} props
 */
export function SeatArea({
  boxes: { seat, area, bar, hand, field, isNarrow },
  scene,
  seats,
  you,
  isActing,
  clock,
  onTap,
}) {
  const { score, goal } = /** @type {Score} */ (scene.scores.find((each) => each.seat === seat));
  const isYou = seat !== null && seat === you;
  const name = seat === null ? T.table.robot : isYou ? T.table.you : seats[seat].label;
  const own = scene.cards.filter((card) => card.seat === seat);
  const held = own.filter(({ zone }) => zone === "hand").length;
  const notes = scene.notes[`seat-${seat}`] ?? [];
  const tags = seat === null ? [] : tagsOf(seats, seat, you, notes);
  const shownTags = html`
    <span class="tags">
      ${tags.slice(0, isNarrow ? 1 : 3).map(
        (tag) => html`
          <small>${tag}</small>
        `,
      )}
    </span>
  `;
  const caption = seat === null ? T.table.row : hand.y < field.y && held > 0 && T.table.hand;
  const isShared = seat !== null && hasPartner(seats, seat);
  const { actions, task } = scene.turn;
  const Bar = onTap ? "button" : "div";
  return html`
    <div
      class=${classes("area", seats.length > 3 && `team-${seats[seat ?? 0].team}`, isActing && "acts", ...notes)}
      style=${styleOf(area)}
    >
      ${
        isNarrow
          ? shownTags
          : caption &&
            html`
              <small class="caption">${caption}</small>
            `
      }
    </div>
    ${
      isYou &&
      own.length === held &&
      html`
        <p class="placeholder" style=${styleOf(field)}>${T.table.yourField[scene.game]}</p>
      `
    }
    <${Bar}
      class=${classes("bar", isActing && "acts", isNarrow && "narrow")}
      style=${styleOf(bar)}
      data-seat=${seat ?? "robot"}
      aria-current=${isActing}
      onClick=${() => onTap?.(seat)}
    >
      ${
        task === "aim" &&
        seat !== null &&
        !isActing &&
        html`
          <${SeatNumber} seat=${seat} />
        `
      }
      <bdi class="name">${name}</bdi>
      ${
        actions?.seat === seat &&
        html`
          <span key=${actions.left} class="actions" role="img" aria-label=${WORDS.actionsLeft(actions.left)}>
            <${Glyph} name="play again" />
            ${isNarrow ? actions.left : WORDS.actionsLeft(actions.left)}
          </span>
        `
      }
      ${!isNarrow && shownTags}
      ${
        clock &&
        html`
          <${RunningClock} ...${clock} isBrief=${isNarrow} />
        `
      }
      <span class="race">
        ${
          isShared &&
          !(isNarrow && clock) &&
          html`
            <small>${T.table.teamTotal}</small>
          `
        }
        <${Count} value=${score} />
        <span>${T.table.ofGoal(goal)}</span>
      </span>
      <span class="spoken">${[T.table.held(held), ...(isNarrow ? tags : [])].join(", ")}</span>
      <i style=${{ scale: `${Math.min(1, score / Math.max(goal, 1))} 1` }} />
    <//>
  `;
}

/** @param {Seat[]} seats @param {number} seat */
const hasPartner = (seats, seat) => seats.filter(({ team }) => team === seats[seat].team).length > 1;

/** The most telling first. @param {Seat[]} seats @param {number} seat @param {number | null} you @param {string[]} notes */
function tagsOf(seats, seat, you, notes) {
  const { team, kind, rating, vacation_until: away } = seats[seat];

  const side = you === null ? T.table.team(team) : seats[you].team === team ? T.table.partner : T.table.opponent;
  return [
    ...notes.map((note) => T.table.notes[note]),
    away && T.table.away,
    hasPartner(seats, seat) && seat !== you && side,
    kind?.includes("bot") && T.table.bot,
    rating,
  ].filter(Boolean);
}

/** @param {{value: number}} props */
function Count({ value }) {
  const [shown, show] = useState(value);
  useEffect(() => {
    if (shown === value) return;
    const next = prefersStillness() ? value : shown + Math.sign(value - shown) * Math.ceil(Math.abs(value - shown) / 6);
    const timer = setTimeout(() => show(next), COUNT_MS);
    return () => clearTimeout(timer);
  }, [shown, value]);
  return html`
    <b class=${classes("score", shown !== value && "counting")}>${shown}</b>
  `;
}

/** @param {ClockReading & {isBrief: boolean}} reading */
function RunningClock(reading) {
  const [, tick] = useState("");
  useEffect(() => {
    if (reading.runsSince === null) return;
    const timer = setInterval(() => tick(timeLeft(secondsLeft(reading))), 200);
    return () => clearInterval(timer);
  }, [reading.seconds, reading.runsSince]);
  const left = secondsLeft(reading);
  return html`
    <span class=${classes("clock", reading.runsSince !== null && left < LOW_SECONDS && "low")}>
      ${timeLeft(left, reading.isBrief)}
    </span>
  `;
}
