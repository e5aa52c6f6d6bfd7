// What the player is being asked, and the answers that need no card.
import { token } from "../token.js";
import { isOut } from "../screens/inbox.js";
import { T } from "../text.js";
import { Button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { othersIn } from "../ui/people.js";
import { html, useLayoutEffect, useRef } from "../ui/preact.js";
import { NextMatch } from "./next-match.js";
import { PlanButton } from "./plan.js";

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
  const offer = match.draw_offer?.waiting_for.includes(match.you ?? -1) && match.draw_offer;
  const counter = moves.find(({ kind }) => kind === "counter");
  const isWaiting =
    !match.one_device && match.you !== null && !match.legal_moves.length && !isSending && othersIn(match).length > 0;
  const mayPlan = isWaiting && isLive && !isOut(match);
  const offered = picked.cards.length ? [] : moves.filter((move) => !move.cards.length || move === counter);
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
    return match.prompt ?? T.match.waitingFor(match.seats[match.to_act[0]].label);
  }
  return html`
    <div class="ask ${offered.length > 1 ? "many" : ""}">
      <p ref=${status} class="status" aria-live="polite" aria-busy=${isSending} tabindex="-1">${text()}</p>
      ${offered.map(
        (move) => html`
          <${Button} key=${move.move} look="primary" data-move=${move.move} act=${() => play(move)}>${label(move)}<//>
        `,
      )}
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
