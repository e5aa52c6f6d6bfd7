// The way in to puzzles: today's, the next, and how you have done.
import { get, list } from "../api.js";
import { site } from "../site.js";
import { Button, Section, Select } from "../ui/controls.js";
import { Page, screen } from "../ui/page.js";
import { html, useState } from "../ui/preact.js";
import { whoAmI } from "../user.js";
import { choiceOf, openNext } from "./next.js";
import { T } from "./text.js";

const LENGTHS = [1, 2, 3];

export const ListScreen = screen(
  async (_, signal) => {
    const me = await whoAmI(signal);
    /** @type {[Puzzle, PuzzleTheme[], PuzzleProgress | null]} */
    const [daily, themes, progress] = await Promise.all([
      get("/puzzles/daily", signal),
      list("/puzzles/themes", signal),
      me && get("/me/puzzles", signal),
    ]);
    return { daily, themes, progress };
  },
  ({ daily, themes, progress, route }) => html`
    <${Page} title=${T.puzzles.title}>
      <p>${T.puzzles.about} ${T.puzzles.unseen}</p>
      <a href="/learn">${T.puzzles.learn}</a>
      <a class="button daily ${daily.your_result ? "" : "primary"}" href="/puzzle/daily">
        <b>${T.puzzles.daily}</b>
        <small>
          ${T.puzzles.length(daily.turns)} · ${T.puzzles.results[daily.your_result ?? ""] ?? T.puzzles.untried}
        </small>
      </a>
      <${Choice} themes=${themes} query=${route.query} />
      <${Progress} progress=${progress} />
    <//>
  `,
);

/** @param {{themes: PuzzleTheme[], query: Record<string, string>}} props */
function Choice({ themes, query }) {
  const [choice, setChoice] = useState({ theme: query.theme ?? "", turns: query.turns ?? "" });
  /** The address keeps it, for the way back from a puzzle. @param {string} name */
  const choose = (name) => (/** @type {string} */ value) => {
    setChoice({ ...choice, [name]: value });
    history.replaceState(null, "", `/puzzles${choiceOf({ ...choice, [name]: value })}`);
  };
  return html`
    <${Section} title=${T.puzzles.more}>
      <div class="row narrowing">
        <${Select}
          label=${T.puzzles.theme}
          choices=${[["", T.puzzles.anyTheme], ...themes.map(({ id, name }) => [id, name])]}
          value=${choice.theme}
          choose=${choose("theme")}
        />
        <${Select}
          label=${T.puzzles.turns}
          choices=${[["", T.puzzles.anyLength], ...LENGTHS.map((turns) => [String(turns), T.puzzles.length(turns)])]}
          value=${choice.turns}
          choose=${choose("turns")}
        />
      </div>
      <${Button} look="primary" act=${() => openNext(choice)}>${T.puzzles.next}<//>
    <//>
  `;
}

/** @param {{progress: PuzzleProgress | null}} props */
function Progress({ progress }) {
  const figures =
    progress &&
    Object.entries(T.puzzles.figures).map(
      ([name, label]) => html`
        <div>
          <dt>${label}</dt>
          <dd>${progress[/** @type {keyof PuzzleProgress} */ (name)]}</dd>
        </div>
      `,
    );
  return html`
    <${Section} title=${T.puzzles.progress}>
      ${
        figures
          ? html`
              <dl class="puzzle-figures">${figures}</dl>
              <small>${T.puzzles.aboutRating}</small>
              ${
                progress.failed > 0 &&
                html`
                  <${Button} act=${() => openNext({ failed: "true" })}>${T.puzzles.missedAgain}<//>
                `
              }
            `
          : site.hasGuests
            ? html`
                <p>${T.puzzles.asGuest}</p>
              `
            : html`
                <p>
                  ${`${T.puzzles.unrated} `}
                  <a href="/you?next=/puzzles">${T.puzzles.signIn}</a>
                </p>
              `
      }
    <//>
  `;
}
