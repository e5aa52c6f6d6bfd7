// Stepping through a finished match, beside the expert's opinion.
import { get, sleep } from "../api.js";
import { endingText, handicapText } from "../format.js";
import { Banner } from "../match/ending.js";
import { Log } from "../match/log.js";
import { NOTHING } from "../match/picker.js";
import { loadMatch } from "../match/screen.js";
import { CardSheet, openPile, openSeat } from "../match/sheets.js";
import { Chart } from "../table/chart.js";
import { advance, sceneOf } from "../table/scene.js";
import { Table } from "../table/table.js";
import { T } from "../text.js";
import { Button } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { Heading, go, screen } from "../ui/page.js";
import { html, useEffect, useRef, useState } from "../ui/preact.js";
import { WinningLine, adviceOn, retryPrompt, isOwnMistake } from "./advice.js";

const ASK_AGAIN_MS = 2000;

/** The moves, or else why there are none yet. @param {string} path */
function useAnalysis(path) {
  const [analysis, setAnalysis] = useState(/** @type {Schemas["AnalysedMove"][] | string} */ (T.replay.computing));
  useEffect(() => {
    const leaving = new AbortController();
    async function ask() {
      let answer;
      while ((answer = await get(`${path}/analysis`, leaving.signal)).status === "computing") await sleep(ASK_AGAIN_MS);
      return answer.status === "done" ? answer.moves : T.replay.failed;
    }
    ask().then(setAnalysis, (error) => setAnalysis(error.message));
    return () => leaving.abort();
  }, []);
  return analysis;
}

/** The scene nearest to `at` that has come. One request at a time, however fast the slider moves.
 * @param {string} path @param {Match} first @param {Entry[]} log @param {number} at @param {boolean} isOpen */
function useSceneAt(path, first, log, at, isOpen) {
  const positions = useRef(new Map([[String(first.version), first]])).current;
  const wanted = `${at}${isOpen ? "?hands=all" : ""}`;
  const [shown, show] = useState(() => ({
    position: first,
    scene: sceneOf(/** @type {GameState} */ (first.state), log.slice(0, first.version)),
  }));
  const [isFetching, setFetching] = useState(false);
  useEffect(() => {
    const position = positions.get(wanted);
    if (position && position !== shown.position) {
      const previous = at === shown.position.version + 1 ? advance(shown.scene, log[at - 1].movements) : shown.scene;
      show({ position, scene: sceneOf(/** @type {GameState} */ (position.state), log.slice(0, at), previous) });
    } else if (!position && !isFetching) {
      setFetching(true);
      get(`${path}/states/${wanted}`)
        .then(
          (answer) => positions.set(wanted, answer),
          (error) => (toast(error.message), sleep(ASK_AGAIN_MS)),
        )
        .finally(() => setFetching(false));
    }
  }, [wanted, isFetching]);
  return shown;
}

export const ReplayScreen = screen(
  async ({ id, query }, signal) => {
    const loaded = await loadMatch(id, signal);
    // It would show the host's hand to whoever holds the device.
    if (loaded.match.one_device && !loaded.match.ended_at) {
      go(`/match/${id}`, true);
      throw new Error(T.oneDevice.resume);
    }
    const at = Math.max(0, Math.min(parseInt(query.at) || 0, loaded.match.version));
    return { ...loaded, first: await get(`/matches/${id}/states/${at}`, signal) };
  },
  function Replay({ match, log, guide, deck, first }) {
    const path = `/matches/${match.id}`;
    const [at, setAt] = useState(first.version);
    const [isAnswerShown, setAnswerShown] = useState(false);
    const [card, setCard] = useState(/** @type {string | null} */ (null));
    const [isOpen, setOpen] = useState(false);
    const adviceLine = useRef(/** @type {HTMLElement | null} */ (null));
    const analysis = useAnalysis(path);
    const { position, scene } = useSceneAt(path, first, log, isAnswerShown ? at - 1 : at, isOpen);
    /** @param {number} version */
    const goTo = (version) => (
      setCard(null),
      setAnswerShown(false),
      setAt(Math.max(0, Math.min(version, match.version)))
    );
    useEffect(() => {
      /** @param {KeyboardEvent} event */
      function step({ key, target }) {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (by && !(target instanceof HTMLInputElement)) goTo(at + by);
      }
      document.addEventListener("keydown", step);
      return () => document.removeEventListener("keydown", step);
    }, [at]);

    const view = { scene, seats: match.seats, you: match.you, deck };
    const moves = typeof analysis === "string" ? [] : analysis;
    const review = moves.find((move) => move.version === at);
    const mistakes = moves
      .filter((move) => move.mistake || move.missed_win)
      .sort((one, other) => other.loss - one.loss);
    const worst = mistakes.find((move) => move.seat === match.you) ?? mistakes[0];
    const own = moves.filter((move) => isOwnMistake(match, move));
    const nextOwn = own.find(({ version }) => version > at);
    const hasEnded = at === match.version && !isAnswerShown;
    const mayRetry = review && isOwnMistake(match, review);
    const isHidden = mayRetry && !isAnswerShown;
    // The button goes, and would take the focus with it.
    const tell = () => (setAnswerShown(true), adviceLine.current?.focus());
    function retry() {
      // So that the browser's Back returns to this move.
      history.replaceState(null, "", `/replay/${match.id}?at=${at}`);
      go(`/replay/${match.id}?retry=${at}`);
    }
    const advice = [
      T.replay.place(at, match.version),
      at === 0 && own.length > 0 && T.replay.ownMistakes(own.length),
      ...(isHidden ? retryPrompt(review, review === worst) : review ? adviceOn(match, review, review === worst) : []),
      isAnswerShown && T.replay.before,
      hasEnded && endingText(match),
    ];
    const sheet = html`
      <div class="over whole">
        <${CardSheet}
          ...${view}
          card=${card}
          guides=${[null, guide]}
          moves=${[]}
          picked=${NOTHING}
          close=${() => setCard(null)}
        />
      </div>
    `;
    return html`
      <main class="board replay">
        <header>
          <a href="/match/${match.id}" aria-label=${T.replay.toMatch}>‹</a>
          <${Heading} title=${T.replay.title} />
          ${
            worst &&
            html`
              <${Button} act=${() => goTo(worst.version)}>${T.replay.worst}<//>
            `
          }
          ${
            match.ended_at &&
            html`
              <${Button} act=${() => setOpen(!isOpen)}>${isOpen ? T.replay.hideHands : T.replay.showHands}<//>
            `
          }
        </header>
        <div class="felt">
          <${Table}
            ...${view}
            near=${match.you ?? 0}
            acting=${position.to_act}
            marksOf=${(/** @type {string} */ id) => (isAnswerShown && review?.best.split(" ").includes(id) ? ["fresh"] : [])}
            onTap=${setCard}
            onPile=${() => openPile(view, setCard)}
            onSeat=${(/** @type {number | null} */ seat) => openSeat(view, seat, setCard, guide.rules[0])}
            overlay=${(/** @type {import("../table/layout.js").Layout} */ layout) => [
              hasEnded &&
                match.ended_at &&
                html`
                  <${Banner} match=${match} layout=${layout} />
                `,
              card && sheet,
            ]}
          />
        </div>
        <div class="panel">
          <div class="row">
            <${Button} act=${() => goTo(at - 1)}>${T.replay.back}<//>
            <input
              type="range"
              min="0"
              max=${match.version}
              value=${at}
              aria-label=${T.replay.position}
              onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => goTo(Number(event.currentTarget.value))}
            />
            <${Button} act=${() => goTo(at + 1)}>${T.replay.next}<//>
          </div>
          ${
            match.handicap &&
            html`
              <p class="context">${handicapText(match)}</p>
            `
          }
          <${Log} entries=${log.slice(0, at)} you=${null} opening=${T.replay.deal} />
          <p ref=${adviceLine} class="advice" aria-live="polite" tabindex="-1">${advice.filter(Boolean).join(" ")}</p>
          <div class="row">
            ${
              mayRetry &&
              html`
                <${Button} look=${isHidden && "primary"} act=${retry}>${T.replay.retry}<//>
              `
            }
            ${
              isHidden
                ? html`
                    <${Button} act=${tell}>${T.replay.tell}<//>
                  `
                : html`
                    <${WinningLine} match=${match} review=${review} />
                  `
            }
            ${
              nextOwn &&
              html`
                <${Button} key="next" look=${at === 0 && "primary"} act=${() => goTo(nextOwn.version)}>
                  ${nextOwn === own[0] ? T.replay.firstMistake : T.replay.nextMistake}
                <//>
              `
            }
          </div>
          ${
            typeof analysis === "string"
              ? html`
                  <p>${analysis}</p>
                `
              : html`
                  <${Chart} moves=${analysis} seats=${match.seats} you=${match.you} at=${at} goTo=${goTo} />
                `
          }
        </div>
      </main>
    `;
  },
);
