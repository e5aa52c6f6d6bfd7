// Bots play the saved deck, and this says how it went.
import { call, get, sleep } from "../api.js";
import { Button, Section } from "../ui/controls.js";
import { html, useEffect, useRef, useState } from "../ui/preact.js";
import { nullIfMissing } from "./opening.js";
import { T } from "./text.js";

/** @typedef {Schemas["Trial"]} DeckTrial */

const POLL_MS = 2000;
const SECONDS_A_MOVE = 10;
const FEWEST_GAMES = 15;
const MANY_DRAWS = 0.15;
/** How far a side may be from a fair share, beyond what chance explains. */
const TOLERANCE = 0.12;
const FEWEST_MOVES_EACH = 3;
const MOST_MINUTES = 45;

/** @param {{saved: import("./model.js").OwnDeck | null, isSaved: boolean, sizes: number[]}} props */
export function Trial({ saved, isSaved, sizes }) {
  const [trial, setTrial] = useState(/** @type {DeckTrial | null} */ (null));
  const [starts, setStarts] = useState(0);
  const path = `/decks/${saved?.id}/trial`;
  useEffect(() => {
    if (!saved) return;
    const outdated = new AbortController();
    (async () => {
      for (;;) {
        /** @type {DeckTrial | null} */
        const latest = await get(path, outdated.signal).catch(nullIfMissing);
        setTrial(latest);
        if (latest?.status !== "pending") return;
        await sleep(POLL_MS);
      }
    })().catch(() => outdated.signal.aborted || setTrial({ status: "failed", tables: [] }));
    return () => outdated.abort();
  }, [saved, starts]);

  const state = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that had the focus has gone.
  useEffect(() => void (starts && state.current?.focus()), [starts]);

  async function start() {
    setTrial(await call("POST", path, {}));
    setStarts(starts + 1);
  }
  const status = trial?.status;
  return html`
    <${Section} title=${T.trial.title}>
      <p>${T.trial.about}</p>
      <p class="caution">${!isSaved && (status === "done" ? T.trial.asSaved : T.trial.saveFirst)}</p>
      <p ref=${state} role="status" tabindex="-1">${status && T.trial.states[status]}</p>
      ${
        isSaved &&
        status !== "pending" &&
        status !== "done" &&
        html`
          <${Button} act=${start}>${T.trial.start}<//>
        `
      }
      <p><b>${trial?.status === "done" && verdict(trial.tables, sizes)}</b></p>
      ${
        status === "done" &&
        sizes.map(
          (seats) => html`
            <div class="trial-table">
              <h3>${T.trial.table(seats)}</h3>
              ${report(trial?.tables.find((table) => table.seats === seats))}
            </div>
          `,
        )
      }
      <p>${status === "done" && T.trial.caveat(SECONDS_A_MOVE)}</p>
    <//>
  `;
}

/** @param {DeckTrial["tables"][number]} table */
function judged(table) {
  const { seats, teams, games, median_moves: moves, draws, wins } = table;
  const sides = [...new Set(teams)].map((team) => ({
    name: T.trial.side(
      teams.flatMap((each, seat) => (each === team ? [seat + 1] : [])),
      seats,
    ),
    share: wins[teams.indexOf(team)],
  }));
  if (seats === 1) sides.push({ name: T.trial.robot, share: Math.max(0, 1 - wins[0] - draws) });
  // Two standard errors of a share near a half.
  const margin = 1 / Math.sqrt(games);
  const hasEnoughGames = games >= FEWEST_GAMES;
  const fair = (1 - draws) / sides.length;
  const [{ name: furthest, share }] = sides.toSorted(
    (a, b) => Math.abs(b.share - fair) - Math.abs(a.share - fair) || b.share - a.share,
  );
  const minutes = Math.max(1, Math.round((moves * SECONDS_A_MOVE) / 60));
  const warnings = [
    Math.abs(share - fair) > margin + TOLERANCE && T.trial.lopsided(furthest, share > fair),
    draws > (hasEnoughGames ? MANY_DRAWS : 0.5) && T.trial.manyDraws,
    moves < FEWEST_MOVES_EACH * seats && T.trial.short,
    minutes > MOST_MINUTES && T.trial.long,
  ].filter(Boolean);
  return { sides, margin, hasEnoughGames, minutes, warnings };
}

/** @param {DeckTrial["tables"]} tables @param {number[]} sizes */
function verdict(tables, sizes) {
  /** @param {number} size */
  function kindOf(size) {
    const table = tables.find(({ seats }) => seats === size);
    const { hasEnoughGames, warnings = [] } = table ? judged(table) : {};
    return warnings.length ? "hasTrouble" : hasEnoughGames ? "playsWell" : "unjudged";
  }
  return /** @type {const} */ (["playsWell", "hasTrouble", "unjudged"])
    .flatMap((kind) => {
      const found = sizes.filter((size) => kindOf(size) === kind);
      return found.length ? [T.trial[kind](found)] : [];
    })
    .join(" ");
}

/** @param {DeckTrial["tables"][number]} [table] */
function report(table) {
  if (!table)
    return html`
      <p class="caution">${T.trial.noGames}</p>
    `;
  const { seats, games, median_moves: moves, draws } = table;
  const { sides, margin, hasEnoughGames, minutes, warnings } = judged(table);
  return html`
    <p>${T.trial.length(Math.round(moves), minutes)}</p>
    ${[...sides, ...(draws > 0 ? [{ name: T.trial.nobody, share: draws }] : [])].map(
      ({ name, share }) => html`
        <p class="share" style=${{ "--share": share }}>
          <span>${T.trial.wins(name)}</span>
          <b>${Math.round(100 * share)}%</b>
        </p>
      `,
    )}
    ${warnings.map(
      (warning) => html`
        <p class="caution">${warning}</p>
      `,
    )}
    <p>${hasEnoughGames && warnings.length === 0 && T.trial.fine}</p>
    <p>${seats === 5 && T.trial.atFive}</p>
    <small>${hasEnoughGames ? T.trial.roughness(games, Math.round(100 * margin)) : T.trial.tooFew(games)}</small>
  `;
}
