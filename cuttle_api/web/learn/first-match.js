// Where a course ends.
import { createMatch } from "../api.js";
import { site } from "../site.js";
import { Button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { ensureUser, whoAmI } from "../user.js";
import { loadLessons } from "./progress.js";
import { T } from "./text.js";

/** @param {{lesson: Schemas["LessonSummary"], look?: string}} props */
export function FirstMatch({ lesson: { game, ruleset }, look = "primary" }) {
  async function start() {
    // Coming back to the lesson would mean playing it again.
    if (!site.hasGuests && !(await whoAmI())) return go("/you?next=/learn");
    await ensureUser();
    const [match] = await Promise.all([createMatch({ ruleset, seats: ["me", "bot:easy"] }), loadLessons()]);
    go(`/match/${match.id}`);
  }
  return html`
    <${Button} look=${look} act=${start}>${T.home.computer}<//>
    ${
      game === "cuttle" &&
      html`
        <a class="button" href="/puzzles">${T.learn.puzzles}</a>
      `
    }
  `;
}
