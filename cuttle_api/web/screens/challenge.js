// Challenging a player in one tap, on terms that this browser remembers.
import { createMatch } from "../api.js";
import { DAY } from "../clocks.js";
import { clockText, gameName } from "../format.js";
import { T } from "../text.js";
import { Select } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { html, useState } from "../ui/preact.js";
import { ensureUser } from "../user.js";
import { LENGTHS, SeriesLength } from "./series-length.js";

const CHOSEN = "cuttle.challenge";
const LENGTH = "cuttle.challenge-length";
const CLOCKS = [{ per_move: DAY }, { per_move: 3 * DAY }, { bank: 900, increment: 10 }];
const TERMS = ["cuttle", "scuttle"].flatMap((ruleset) => CLOCKS.map((clock) => ({ ruleset, clock })));

const chosen = () => TERMS[Number(localStorage.getItem(CHOSEN))] ?? TERMS[0];
const chosenLength = () => LENGTHS.find((length) => `${length}` === localStorage.getItem(LENGTH)) ?? 1;

/** @param {string} username */
export async function challenge(username) {
  await ensureUser();
  const terms = { ...chosen(), best_of: chosenLength(), seats: ["me", `user:${username}`] };
  go(`/match/${(await createMatch(terms)).id}`);
}

export function ChallengeTerms() {
  const [value, setValue] = useState(`${TERMS.indexOf(chosen())}`);
  const [length, setLength] = useState(chosenLength);
  return html`
    <${Select}
      label=${T.people.terms}
      choices=${TERMS.map(({ ruleset, clock }, number) => [`${number}`, `${gameName(ruleset)} · ${clockText(clock)}`])}
      value=${value}
      choose=${(/** @type {string} */ number) => (localStorage.setItem(CHOSEN, number), setValue(number))}
    />
    <${SeriesLength}
      value=${length}
      choose=${(/** @type {number} */ games) => (localStorage.setItem(LENGTH, `${games}`), setLength(games))}
    />
  `;
}
