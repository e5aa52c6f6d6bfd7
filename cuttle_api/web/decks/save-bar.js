// Always in view: whether the deck is saved, its size, and the way to its mistakes.
import { Button } from "../ui/controls.js";
import { classes, html, useState } from "../ui/preact.js";
import { T } from "./text.js";

/** @param {{isSaved: boolean,  isKept: boolean, total: number, mistakeCount: number,
 *   limits: import("./model.js").Vocabulary["limits"], save: () => Promise<void>, showMistakes: () => void,
 *   goToPlay: () => void}} props */
export function SaveBar({ isSaved, isKept, total, limits, mistakeCount, save, showMistakes, goToPlay }) {
  const [{ isSaving, failure }, setAttempt] = useState(/** @type {{isSaving?: boolean, failure?: string}} */ ({}));
  function attempt() {
    setAttempt({ isSaving: true });
    return save().then(
      () => setAttempt({}),
      ({ message }) => setAttempt({ failure: message }),
    );
  }
  const state = isSaving ? T.save.saving : isSaved ? T.save.saved : T.save.unsaved;
  const isInRange = limits.fewest_cards <= total && total <= limits.most_cards;
  return html`
    <div class="save-bar">
      <p role="alert">${!isSaved && (isKept ? failure && T.save.failed(failure) : T.save.notKept)}</p>
      <div>
        <b role="status" class=${classes("confirmation", isSaved && "done")}>${state}</b>
        <small>${isInRange ? T.cards.total(total) : T.cards.outOfRange(total, limits)}</small>
      </div>
      ${
        isSaved
          ? html`
              <${Button} act=${goToPlay}>${T.save.playOrTry}<//>
            `
          : mistakeCount > 0 &&
            html`
              <${Button} look="to-mend" act=${showMistakes}>${T.mistakes.count(mistakeCount)}<//>
            `
      }
      <${Button} key="save" look=${isSaved ? "" : "primary"} act=${attempt}>${T.save.save}<//>
    </div>
  `;
}
