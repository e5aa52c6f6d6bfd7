// One lesson, at the table.
import { get, requestWithRetry } from "../api.js";
import { PracticeTable } from "../practice/table.js";
import { standardDeck } from "../screens/help.js";
import { Button } from "../ui/controls.js";
import { loadStyles } from "../ui/lazy.js";
import { go, screen } from "../ui/page.js";
import { classes, html } from "../ui/preact.js";
import { FirstMatch } from "./first-match.js";
import { courseOf, keepSolved, loadLessons } from "./progress.js";
import { T } from "./text.js";

/** @typedef {Schemas["LessonAttempt"]} LessonAttempt */

export const LessonScreen = screen(
  async ({ id }, signal) => {
    const [lessons] = await Promise.all([loadLessons(signal), loadStyles("/static/web/practice/practice.css")]);
    /** @type {Schemas["Lesson"]} */
    const lesson = await get(`/lessons/${id}`, signal);
    const [guide, deck] = await Promise.all([
      get(`/rulesets/${lesson.ruleset}/guide?seats=2`, signal),
      lesson.game === "scuttle" ? standardDeck(signal) : null,
    ]);
    return { lesson, course: courseOf(lesson.game, lessons), guide, deck };
  },
  function Lesson({ lesson, course, guide, deck }) {
    const number = course.findIndex(({ id }) => id === lesson.id) + 1;
    const next = course.find(({ id }) => id === lesson.next_id);

    /** @param {string[]} moves */
    async function send(moves) {
      const attempt = await requestWithRetry("POST", `/lessons/${lesson.id}/attempts`, { moves });
      if (attempt.status === "solved") keepSolved(lesson.id, moves);
      return attempt;
    }

    /** @param {import("../practice/table.js").Controls} controls */
    function actions({ attempt: { status }, restart, moves }) {
      if (status === "playing") return null;
      if (status === "failed")
        return html`
          <${Button} look="primary" act=${() => restart(moves.length - 1)}>${T.practice.again}<//>
        `;
      return next
        ? html`
            <${Button} look="primary" act=${() => go(`/lesson/${next.id}`, true)}>${T.learn.next(next.title)}<//>
          `
        : html`
            <${FirstMatch} lesson=${lesson} />
          `;
    }

    return html`
      <div class=${classes("lesson", number === 1 && "first")} style=${{ "--tap": JSON.stringify(T.learn.tap) }}>
        <${PracticeTable}
          start=${lesson.start}
          send=${send}
          guide=${guide}
          deck=${deck}
          title=${T.learn.heading(number, course.length, lesson.title)}
          back="/learn?game=${lesson.game}"
          opening=${T.learn.opening}
          actions=${actions}
          pointAt=${(/** @type {LessonAttempt} */ attempt) => attempt.point_at}
          detail=${(/** @type {{attempt: LessonAttempt}} */ { attempt }) => html`
            <${Steps} attempt=${attempt} count=${lesson.step_count} />
          `}
        />
      </div>
    `;
  },
);

/** A dot for each step. learn.css points at the deck by its class. @param {{attempt: LessonAttempt, count: number}} props */
const Steps = ({ attempt: { status, step, point_at: pointAt }, count }) =>
  status === "playing" &&
  html`
    <span class=${classes("steps", pointAt.includes("deck") && "at-deck")} aria-hidden="true">
      ${"●".repeat(step) + "○".repeat(count - step)}
    </span>
  `;
