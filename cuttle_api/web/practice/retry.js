// One of your mistakes in a match, set up as it was before you made it.
import { call, get, requestWithRetry } from "../api.js";
import { loadMatch } from "../match/screen.js";
import { isOwnMistake } from "../screens/advice.js";
import { Button } from "../ui/controls.js";
import { go, screen } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { PracticeTable } from "./table.js";
import { T } from "./text.js";

export const RetryScreen = screen(
  async ({ id, query }, signal) => {
    const version = Number(query.retry);
    const path = `/matches/${id}/moves/${version}/attempts`;
    /** @type {[Awaited<ReturnType<typeof loadMatch>>, Attempt, Schemas["Analysis"]]} */
    const [{ match, log, guide, deck }, start, analysis] = await Promise.all([
      loadMatch(id, signal),
      requestWithRetry("POST", path, { moves: [] }, { signal }),
      get(`/matches/${id}/analysis`, signal),
    ]);
    const mistakes = (analysis.moves ?? []).filter((move) => isOwnMistake(match, move)).map((move) => move.version);
    return { version, path, guide, deck, start, mistakes, opening: log[version - 2]?.summary };
  },
  function Retry({ version, path, guide, deck, start, mistakes, opening, route: { id } }) {
    const back = `/replay/${id}?at=${version}`;
    const others = mistakes.filter((each) => each !== version);
    const next = others.find((each) => each > version) ?? others[0];

    /** @param {import("./table.js").Controls} controls */
    function actions({ attempt: { status }, restart, giveUp, hasGivenUp }) {
      const isOpen = status !== "solved" && !hasGivenUp;
      return [
        status !== "playing" &&
          html`
            <${Button} key="again" look=${isOpen && "primary"} act=${() => restart()}>${T.practice.again}<//>
          `,
        isOpen &&
          html`
            <${Button} key="answer" act=${giveUp}>${T.retry.answer}<//>
          `,
        next &&
          status !== "playing" &&
          html`
            <${Button} key="next" look=${!isOpen && "primary"} act=${() => go(`/replay/${id}?retry=${next}`, true)}>
              ${T.replay.nextMistake}
            <//>
          `,
        html`
          <${Button} key="back" look=${!isOpen && !next && "primary"} act=${() => go(back, true)}>${T.retry.back}<//>
        `,
      ];
    }
    return html`
      <${PracticeTable}
        start=${start}
        send=${(/** @type {string[]} */ moves, /** @type {object} */ extra) => call("POST", path, { moves, ...extra })}
        guide=${guide}
        deck=${deck}
        title=${T.practice.again}
        back=${back}
        opening=${opening}
        detail=${() => T.retry.place(version, mistakes.indexOf(version) + 1, mistakes.length)}
        actions=${actions}
      />
    `;
  },
);
