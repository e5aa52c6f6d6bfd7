// Reading aloud, in the browser's own voice. This browser keeps the switch.
import { Tick } from "../ui/controls.js";
import { html, useEffect, useId, useRef, useState } from "../ui/preact.js";
import { Glyph } from "./signs.js";
import { WORDS } from "./text.js";

const SWITCH = "cuttle.aloud";
/** A little slow, for a child. */
const RATE = 0.9;

/** @type {SpeechSynthesisUtterance | null} */
let latest = null;

const isSwitchedOn = () => localStorage.getItem(SWITCH) === "on";

/** A voice that is not local sends the words to its maker, and fails with no signal. */
function bestVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = ({ lang, localService, default: isDefault }) =>
    8 * Number(lang.startsWith("en")) +
    4 * Number(localService) +
    2 * Number(lang === navigator.language) +
    Number(isDefault);
  return [...(window.speechSynthesis?.getVoices() ?? [])].sort((one, other) => merit(other) - merit(one)).at(0);
}

/** A browser lists its voices only some time after it is first asked. */
function useHasVoice() {
  const [hasVoice, setHasVoice] = useState(() => Boolean(bestVoice()));
  useEffect(() => {
    const look = () => setHasVoice(Boolean(bestVoice()));
    look();
    window.speechSynthesis?.addEventListener?.("voiceschanged", look);
    return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", look);
  }, []);
  return hasVoice;
}

/** @param {string} text @returns {() => void} Stops it, unless something else has been said since. */
function say(text, waitsItsTurn = false) {
  const voice = bestVoice();
  if (!voice) return () => {};
  if (!waitsItsTurn) speechSynthesis.cancel();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE });
  speechSynthesis.speak((latest = utterance));
  return () => void (latest === utterance && speechSynthesis.cancel());
}

/** Reads each new prompt while the switch is on. @param {string} text Empty when nothing is asked.
 * @param {number} occasion The same words are read again when this changes. */
export function useSpokenPrompt(text, occasion) {
  const hasVoice = useHasVoice();
  // A card that was turned over is being read at this moment.
  useEffect(() => (text && isSwitchedOn() ? say(text, true) : undefined), [text, occasion, hasVoice]);
}

/** It falls silent when it goes, as when the device is passed on.
 * @param {{text: string, isTapped: boolean}} props What was tapped is read at once, if the switch is on. */
export function Speaker({ text, isTapped }) {
  const stop = useRef(() => {});
  const read = () => void (stop.current = say(text));
  useEffect(() => {
    if (isTapped && isSwitchedOn()) read();
    return () => stop.current();
  }, [text, isTapped]);
  return (
    useHasVoice() &&
    html`
      <button type="button" class="speaker" aria-label=${WORDS.readAloud} onClick=${read}>
        <${Glyph} name="speaker" />
      </button>
    `
  );
}

export function ReadAloudSwitch() {
  const id = useId();
  /** @param {{currentTarget: HTMLInputElement}} event */
  function keep({ currentTarget: { checked } }) {
    localStorage.setItem(SWITCH, checked ? "on" : "off");
    // An iPhone speaks unasked only once it has spoken for a tap.
    if (checked) say(WORDS.readingIsOn);
    else speechSynthesis.cancel();
  }
  return useHasVoice()
    ? html`
        <div>
          <${Tick}
            label=${WORDS.readEverything}
            defaultChecked=${isSwitchedOn()}
            aria-describedby=${id}
            onChange=${keep}
          />
          <small id=${id}>${WORDS.othersHear}</small>
        </div>
      `
    : html`
        <small>${WORDS.noVoice}</small>
      `;
}
