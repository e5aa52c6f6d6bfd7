// Challenging a player in one tap, on terms that this browser remembers.
import { createMatch, ensureUser } from "../api.js";
import { clockText, gameName } from "../format.js";
import { T } from "../text.js";
import { Select } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { html, useState } from "../ui/preact.js";

const CHOSEN = "cuttle.challenge";
const DAY = 86400;
const CLOCKS = [{ per_move: DAY }, { per_move: 3 * DAY }, { bank: 900, increment: 10 }];
const TERMS = ["cuttle", "scuttle"].flatMap((ruleset) => CLOCKS.map((clock) => ({ ruleset, clock })));

const chosen = () => TERMS[Number(localStorage.getItem(CHOSEN))] ?? TERMS[0];

/** @param {string} username */
export async function challenge(username) {
  await ensureUser();
  go(`/match/${(await createMatch({ ...chosen(), seats: ["me", `user:${username}`] })).id}`);
}

export function ChallengeTerms() {
  const [value, setValue] = useState(`${TERMS.indexOf(chosen())}`);
  return html`
    <${Select}
      label=${T.people.terms}
      choices=${TERMS.map(({ ruleset, clock }, number) => [`${number}`, `${gameName(ruleset)} · ${clockText(clock)}`])}
      value=${value}
      choose=${(/** @type {string} */ number) => (localStorage.setItem(CHOSEN, number), setValue(number))}
    />
  `;
}
