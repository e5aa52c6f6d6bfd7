// Both games' lessons, and which to take next.
import { gameName } from "../format.js";
import { Section } from "../ui/controls.js";
import { Page, screen } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { FirstMatch } from "./first-match.js";
import { courseOf, loadLessons } from "./progress.js";
import { T } from "./text.js";

export const CoursesScreen = screen(
  async (_, signal) => ({ lessons: await loadLessons(signal) }),
  function Courses({ lessons, route }) {
    const games = [...new Set(lessons.map(({ game }) => game))];
    games.sort((one, other) => Number(other === route.query.game) - Number(one === route.query.game));
    return html`
      <${Page} title=${T.learn.title}>
        ${games.map(
          (game, place) => html`
            <${Course} course=${courseOf(game, lessons)} look=${place === 0 ? "primary" : ""} />
          `,
        )}
      <//>
    `;
  },
);

/** @param {{course: Schemas["LessonSummary"][], look: string}} props */
function Course({ course, look }) {
  const [{ game }] = course;
  const next = course.find(({ finished }) => !finished);
  return html`
    <${Section} title=${gameName(game)}>
      <p>${T.learn.pitches[game]}</p>
      <div class="row">
        ${
          next
            ? html`
                <a class="button ${look}" href="/lesson/${next.id}">
                  ${course.some(({ finished }) => finished) ? T.learn.goOn(next.title) : T.learn.start}
                </a>
              `
            : html`
                <${FirstMatch} lesson=${course[0]} look=${look} />
              `
        }
      </div>
      <ol class="course">
        ${course.map(
          ({ id, title, finished }, place) => html`
            <li>
              <a href="/lesson/${id}">
                ${
                  finished
                    ? html`
                        <span class="finished" role="img" aria-label=${T.learn.finished}>✓</span>
                      `
                    : html`
                        <span aria-hidden="true">${place + 1}</span>
                      `
                }
                ${title}
              </a>
            </li>
          `,
        )}
      </ol>
    <//>
  `;
}
