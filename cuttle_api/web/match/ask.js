// What the player is being asked, and the answers that need no card.
import { token } from "../token.js";
import { GLYPHS } from "../table/glyphs.js";
import { Glyph, SeatNumber } from "../table/signs.js";
import { useSpokenPrompt } from "../table/speech.js";
import { WORDS } from "../table/text.js";
import { T } from "../text.js";
import { Button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { othersIn } from "../ui/people.js";
import { html, useLayoutEffect, useRef } from "../ui/preact.js";
import { openOrders } from "./menu.js";
import { NextMatch } from "./next-match.js";
import { PlanButton } from "./plan.js";
import { isOfferedDraw, isOut } from "./reader.js";

/** The kinds of move that answer a card out of turn, and those that let it take effect. */
const [STOPPING, LETTING] = [
  ["counter", "cancel"],
  ["resolve", "allow"],
];

/** @param {string | false | undefined} name */
const glyph = (name) =>
  name &&
  name in GLYPHS &&
  html`
    <${Glyph} name=${name} />
  `;

/** @param {Schemas["ScuttleState"]} state */
function glyphOfPrompt({ phase, pending, further_actions: further }) {
  if (phase === "main") return further?.taken ? "play again" : "choose";
  return { aim: "one opponent", play: "turn over", cancel: "" }[pending?.do ?? ""] ?? pending?.do;
}

/**
 * @param {{feed: import("./feed.js").Feed, moves: LegalMove[], picked: Picked, isLive: boolean, isSending: boolean,
 *   play: (move: LegalMove) => void, clear: () => void, skip: () => void}} props
 */
export function Ask({ feed, moves, picked, isLive, isSending, play, clear, skip }) {
  const { match } = feed;
  const status = useRef(/** @type {HTMLElement | null} */ (null));
  // A card that was played from the keyboard takes the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) status.current?.focus({ preventScroll: true });
  });

  const isAiming = moves.length > 0 && picked.kind !== undefined;
  const offer = isOfferedDraw(match) && match.draw_offer;
  const counter = moves.find(({ kind }) => STOPPING.includes(kind));
  const isWaiting =
    !match.one_device && match.you !== null && !match.legal_moves.length && !isSending && othersIn(match).length > 0;
  const mayPlan = isWaiting && isLive && !isOut(match);
  const offered = moves.filter((move) =>
    picked.cards.length ? LETTING.includes(move.kind) : !move.cards.length || move === counter,
  );
  const scuttle = match.state?.game === "scuttle" ? match.state : null;
  // The steps before the card that is being answered are the seats still to be asked.
  const answered = scuttle?.phase === "cancel" && scuttle.agenda.find((step) => step.do !== "cancel");
  const player = answered && match.seats[answered.seat ?? -1]?.label;
  /** @param {LegalMove} move */
  function label({ kind, target, text }) {
    if (target) return T.match.choose(match.seats[Number(target.at(-1))].label);
    return kind !== "resolve" ? text : counter ? T.match.dontCounter : offer ? T.match.playOn : T.match.goOn;
  }
  function text() {
    if (isSending) return T.match.sending;
    if (!isLive) return "";
    if (isAiming) return T.match.tapATarget;
    if (offer && !match.prompt) return T.menu.drawOfferBy(match.seats[offer.seat].label);
    if (player && match.prompt) return WORDS.playedBy(player, match.prompt);
    return match.prompt ?? T.match.waitingFor(match.seats[match.to_act[0]].label);
  }
  const isAsked = moves.length > 0;
  // That prompt tells whether the player holds a cancel or a counter.
  const spoken = match.one_device && moves.some(({ kind }) => LETTING.includes(kind)) ? WORDS.answerInSecret : text();
  useSpokenPrompt(isAsked ? spoken : "", match.state?.move_count ?? 0);

  return html`
    <div class="ask ${offered.length > 1 || counter || answered ? "many" : ""}">
      <p ref=${status} class="status" aria-live="polite" aria-busy=${isSending} tabindex="-1">
        ${scuttle && isAsked && glyph(glyphOfPrompt(scuttle))}
        <span>${text()}</span>
      </p>
      ${offered.map(
        (move) => html`
          <${Button}
            key=${move.move}
            look=${scuttle ? `primary signed ${move.kind}` : "primary"}
            data-move=${move.move}
            act=${() => play(move)}
          >
            ${
              move.target
                ? html`
                    <${SeatNumber} seat=${Number(move.target.at(-1))} />
                  `
                : scuttle && glyph(move.kind)
            }
            <span>${label(move)}</span>
          <//>
        `,
      )}
      ${
        answered &&
        moves.length === 1 &&
        match.id &&
        !match.one_device &&
        html`
          <${Button} key="orders" look="quiet" act=${() => openOrders(feed)}>${T.match.stopAsking}<//>
        `
      }
      ${
        isAiming &&
        html`
          <${Button} key="back" act=${clear}>${T.match.back}<//>
        `
      }
      ${
        !isLive &&
        !isSending &&
        html`
          <button key="skip" class="button quiet skip" onClick=${skip}>${T.match.skip}</button>
        `
      }
      ${
        mayPlan &&
        html`
          <${PlanButton} key="plan" feed=${feed} />
        `
      }
      ${
        isWaiting &&
        html`
          <${NextMatch} key="next" id=${match.id} />
        `
      }
      ${
        isLive &&
        !token() &&
        othersIn(match).length > 0 &&
        html`
          <${Button} key="sign-in" look="quiet" act=${() => go(`/you?next=${location.pathname}`)}>${T.match.yours}<//>
        `
      }
    </div>
  `;
}
