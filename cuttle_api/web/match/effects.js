// Quiet sounds, made here from tones, and vibration. This browser keeps a switch for each.
import { ReadAloudSwitch } from "../table/speech.js";
import { T } from "../text.js";
import { Tick } from "../ui/controls.js";
import { html } from "../ui/preact.js";

/** Each tone is its pitch in hertz, its start and its length in seconds. */
const EFFECTS = {
  play: {
    tones: [
      [190, 0, 0.07],
      [120, 0.02, 0.09],
    ],
    buzz: [8],
  },
  turn: {
    tones: [
      [587, 0, 0.16],
      [784, 0.1, 0.28],
    ],
    buzz: [30],
  },
  low: {
    tones: [
      [880, 0, 0.09],
      [880, 0.16, 0.09],
      [880, 0.32, 0.09],
    ],
    buzz: [60, 80, 60],
  },
  win: {
    tones: [
      [523, 0, 0.2],
      [659, 0.12, 0.2],
      [784, 0.24, 0.2],
      [1047, 0.36, 0.6],
    ],
    buzz: [40, 60, 40, 60, 120],
  },
  end: {
    tones: [
      [392, 0, 0.25],
      [311, 0.2, 0.5],
    ],
    buzz: [60],
  },
};
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
const isOn = (name) => localStorage.getItem(`cuttle.${name}`) !== "off";

/** Opening the audio device takes several frames, so it is done before any card moves. */
export function prepareSound() {
  if (isOn("sound")) audio ??= new AudioContext();
}

/** @param {keyof typeof EFFECTS} name */
export function playEffect(name) {
  // A browser allows neither until the page has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  const { tones, buzz } = EFFECTS[name];
  if (isOn("vibration")) navigator.vibrate?.(buzz);
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, after, length] of tones) {
    const [tone, gain] = [
      new OscillatorNode(audio, { type: "triangle", frequency }),
      new GainNode(audio, { gain: VOLUME }),
    ];
    const start = audio.currentTime + after;
    gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function EffectSwitches() {
  const ticks = /** @type {const} */ (["sound", "vibration"]).map((name) => {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const keep = (event) => localStorage.setItem(`cuttle.${name}`, event.currentTarget.checked ? "on" : "off");
    return html`
      <${Tick} label=${T.menu[name]} defaultChecked=${isOn(name)} onChange=${keep} />
    `;
  });
  return html`
    ${ticks}
    <${ReadAloudSwitch} />
  `;
}
