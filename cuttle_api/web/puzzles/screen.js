// One puzzle, at the practice table.
import { ApiError, call, get, list } from "../api.js";
import { PracticeTable } from "../practice/table.js";
import { site } from "../site.js";
import { token } from "../token.js";
import { Button, confirmFirst } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { screen } from "../ui/page.js";
import { html, useRef } from "../ui/preact.js";
import { Invitation } from "../ui/share.js";
import { ensureUser, whoAmI } from "../user.js";
import { withDeducedHand } from "./deduction.js";
import { choiceOf, openNext } from "./next.js";
import { T } from "./text.js";

/** A visitor who is refused as a guest can still play, unrated. */
async function becomeGuest() {
  try {
    if (site.hasGuests && !token()) await ensureUser();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

export const PuzzleScreen = screen(
  async ({ id }, signal) => {
    // It drops a dead token, which would have the puzzle refused.
    const me = await whoAmI(signal);
    /** @type {[Puzzle, PuzzleTheme[], PuzzleProgress | null]} */
    const [puzzle, themes, progress] = await Promise.all([
      get(`/puzzles/${id}`, signal),
      list("/puzzles/themes", signal),
      me && get("/me/puzzles", signal),
    ]);
    return {
      puzzle,
      themes,
      isNewcomer: !progress?.solved,
      guide: await get(`/rulesets/${puzzle.ruleset}/guide`, signal),
    };
  },
  function Puzzle({ puzzle, themes, isNewcomer, guide, route: { id, query } }) {
    const isJudged = useRef(puzzle.your_result !== null);
    const allCards = guide.cards.map((/** @type {{card: string}} */ { card }) => card);

    /** @type {import("../practice/feed.js").Send} */
    async function send(moves, extra) {
      await becomeGuest();
      /** @type {Attempt} */
      const attempt = await call("POST", `/puzzles/${puzzle.id}/attempts`, { moves, ...extra });
      isJudged.current ||= attempt.status !== "playing";
      return withDeducedHand(attempt, allCards);
    }
    const isRated = () => Boolean(token()) || site.hasGuests;

    /** @param {import("../practice/table.js").Controls & {attempt: PuzzleAttempt}} controls */
    function detail({ attempt: { status, progress, rating_change: change }, hasGivenUp }) {
      const unrated = !token() || !progress ? T.puzzles.notRated : T.puzzles.notCounted;
      const rating =
        progress && typeof change === "number"
          ? [T.puzzles.rated(progress.rating, change), T.puzzles.streak(progress.streak)]
          : [unrated];
      // After a wrong move, they would spoil the next try.
      const names = themes.filter(({ id }) => id !== "endgame" && puzzle.themes.includes(id)).map(({ name }) => name);
      const facts =
        status === "playing"
          ? [T.puzzles.difficulty(puzzle.difficulty), isRated() ? isJudged.current && T.puzzles.notCounted : unrated]
          : [...rating, (status === "solved" || hasGivenUp) && T.puzzles.themes(names)];
      return facts.filter(Boolean).join(" · ");
    }

    /** @param {import("../practice/table.js").Controls} controls */
    function actions({ attempt: { status }, restart, giveUp, hasGivenUp }) {
      const mayRetry = status === "failed" && !hasGivenUp;
      const askFirst = () =>
        confirmFirst({ ...T.puzzles.givingUp, look: "primary" }, () => giveUp().then(() => closeDialog()));
      const isAtStake = !isJudged.current && isRated();
      return [
        status !== "playing" &&
          html`
            <${Button} key="again" look=${mayRetry && "primary"} act=${() => restart()}>${T.practice.again}<//>
          `,
        (status === "playing" || mayRetry) &&
          html`
            <${Button} key="solution" act=${isAtStake ? askFirst : giveUp}>${T.puzzles.solution}<//>
          `,
        // Until a player has tried this one, it is their next.
        !isAtStake &&
          html`
            <${Button}
              key="next"
              look=${status !== "playing" && !mayRetry && "primary"}
              act=${() => openNext(query, puzzle.id)}
            >
              ${T.puzzles.next}
            <//>
          `,
        isNewcomer &&
          !isJudged.current &&
          html`
            <a key="learn" class="button quiet" href="/learn">${T.puzzles.newcomer}</a>
          `,
      ];
    }

    const share = () =>
      openDialog(
        T.puzzles.sharing,
        html`
          <${Invitation}
            url=${puzzle.url}
            title=${T.puzzles.shareTitle(T.puzzles.length(puzzle.turns))}
            help=${T.puzzles.shareHelp}
          />
        `,
      );
    return html`
      <${PracticeTable}
        start=${withDeducedHand(puzzle.start, allCards)}
        send=${send}
        guide=${guide}
        deck=${null}
        title=${id === "daily" ? T.puzzles.daily : T.puzzles.one}
        back="/puzzles${choiceOf(query)}"
        opening=${puzzle.themes.includes("endgame") ? T.puzzles.deduced : T.puzzles.unseen}
        tools=${html`
          <${Button} act=${share}>${T.puzzles.share}<//>
        `}
        detail=${detail}
        actions=${actions}
      />
    `;
  },
);
