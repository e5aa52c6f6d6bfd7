// The table, playing an attempt at a set position: a lesson, a puzzle, or a mistake that is tried again.
import { Board } from "../match/board.js";
import { EffectSwitches, playEffect, prepareSound } from "../match/effects.js";
import { showRules } from "../match/header.js";
import { Arming } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { Heading } from "../ui/page.js";
import { html, useEffect, useLayoutEffect, useRedraw, useRef, useState } from "../ui/preact.js";
import { AttemptFeed } from "./feed.js";
import { T } from "./text.js";

/**
 * @typedef {object} Controls
 * @property {Attempt} attempt
 * @property {(keep?: number) => void} restart Keeps that many of the player's own moves, and never a wrong one.
 * @property {() => Promise<void>} giveUp Plays the answer, from the last position in which the player had the move.
 * @property {string[]} moves The player's own so far.
 * @property {boolean} hasGivenUp
 */

/**
 * It needs practice.css. Give it a new `key` with a new `start`.
 * @typedef {object} PracticeProps
 * @property {Attempt} start
 * @property {import("./feed.js").Send} send
 * @property {Schemas["RuleSetGuide"]} guide
 * @property {Deck | null} deck
 * @property {string} title
 * @property {string} back An address.
 * @property {(controls: Controls) => Children} actions
 * @property {(attempt: Attempt) => string[]} [pointAt]
 * @property {(controls: Controls) => Children} [detail] A line under the message.
 * @property {string} [opening] The log's first line, if not the first of the rules.
 * @property {Children} [tools] More buttons for the header.
 */

/** @param {PracticeProps} props */
export function PracticeTable(props) {
  const { start, guide, deck, actions, pointAt, detail } = props;
  const latest = useRef(props);
  latest.current = props;
  const [feed, setFeed] = useState(
    () => new AttemptFeed([start], [], (moves, extra) => latest.current.send(moves, extra)),
  );
  const firstFeed = useRef(feed).current;
  const redraw = useRedraw();
  useLayoutEffect(prepareSound, []);
  useLayoutEffect(() => void (feed.onChange = redraw), [feed]);

  /** @param {number} [keep] */
  const restart = (keep = 0) => void (feed.isBusy || setFeed(feed.rewound(keep)));
  async function giveUp() {
    if (feed.isBusy) return;
    const open = feed.attempt.status === "playing" ? feed : feed.rewound(Infinity);
    await open.giveUp();
    setFeed((current) => (current === feed ? open : current));
  }

  /** A wrong move is said to be so at once. Anything else waits until the table has shown it. @param {boolean} isLive */
  function shown(isLive) {
    const { attempt, attempts, first } = feed;
    const isHeldBack = !isLive && attempt.status !== "failed" && attempt.position.version > first.version;
    return isHeldBack ? attempts[attempts.length - 2] : attempt;
  }
  /** @param {Attempt} attempt */
  const lookOf = ({ status }) => (feed.hasGivenUp ? "shown" : status);
  /** @param {boolean} isLive @returns {Controls} */
  const controls = (isLive) => ({
    attempt: shown(isLive),
    restart,
    giveUp,
    moves: feed.moves,
    hasGivenUp: feed.hasGivenUp,
  });

  /** @type {import("../match/board.js").Setting} */
  const setting = {
    opening: props.opening ?? guide.rules[0],
    pointedAt: pointAt?.(feed.attempt),
    ending: false,
    header: (isLive) => html`
      <${PracticeHeader} ...${props} />
      <${Message} takesFocus=${feed !== firstFeed} look=${lookOf(shown(isLive))} text=${shown(isLive).message}>
        ${detail?.(controls(isLive))}
      <//>
    `,
    banner: (isLive) =>
      !isLive &&
      feed.attempt.status === "failed" &&
      feed.attempt.reply.length > 0 &&
      html`
        <p class="played-out ${lookOf(feed.attempt)}"><span>${T.practice.watch[lookOf(feed.attempt)]}</span></p>
      `,
    footer: (isLive) => html`
      <${Arming} situation=${lookOf(shown(isLive))}>
        <${Actions}>${actions(controls(isLive))}<//>
      <//>
    `,
  };
  return html`
    <div class="practice">
      <${Board} key=${feed} feed=${feed} start=${feed.first} guide=${guide} deck=${deck} setting=${setting} />
    </div>
  `;
}

/** @param {PracticeProps} props */
function PracticeHeader({ start, guide, deck, title, back, tools }) {
  const openMenu = () =>
    openDialog(
      T.match.menu,
      html`
        <${EffectSwitches} />
      `,
    );
  return html`
    <header>
      <a href=${back} aria-label=${T.practice.back}>‹</a>
      <${Heading} title=${title} />
      ${tools}
      <${Button} act=${() => showRules(start.position.game, guide, deck)}>${T.match.rules}<//>
      <${Button} act=${openMenu}>${T.match.menu}<//>
    </header>
  `;
}

/** @param {{look: string, text: string | null, takesFocus: boolean, children: Children}} props */
function Message({ look, text, takesFocus, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  // A restart makes the table anew, and a new status is not announced.
  useLayoutEffect(() => void (takesFocus && element.current?.focus({ preventScroll: true })), []);
  const [sign, word] = T.practice.verdicts[look] ?? [];
  useEffect(() => void (sign && look !== "shown" && playEffect(look === "solved" ? "win" : "end")), [look]);
  return html`
    <div ref=${element} class="task ${look}" role="status" tabindex="0">
      ${
        sign &&
        html`
          <b key=${look} class="verdict">
            <span aria-hidden="true">${sign}</span>
            ${word}
          </b>
        `
      }
      <div>
        <p>${text}</p>
        <small>${children}</small>
      </div>
    </div>
  `;
}

/** @param {{children: Children}} props */
function Actions({ children }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  // The last card that was played from the keyboard takes the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) row.current?.focus({ preventScroll: true });
  });
  return html`
    <div ref=${row} class="ask many next-steps" tabindex="-1">${children}</div>
  `;
}
