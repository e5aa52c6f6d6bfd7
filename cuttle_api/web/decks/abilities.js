// A card's abilities, chosen from the server's vocabulary.
import { Sign } from "../table/signs.js";
import { Arming } from "../ui/arming.js";
import { Button, Select } from "../ui/controls.js";
import { html, useLayoutEffect, useRef } from "../ui/preact.js";
import { T } from "./text.js";

/** @import {Ability, Vocabulary} from "./model.js" */
/** @typedef {Vocabulary["abilities"][number]} Verb */

/** @param {number} most */
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);

/** It keeps what it can of the ability that it replaces, except `whose`: drawing is for you, and discarding for them.
 * @param {Verb} verb @param {Vocabulary} vocabulary @param {Partial<Ability>} old @returns {Ability} */
const abilityOf = ({ do: word, takes, whose }, vocabulary, old = {}) => ({
  do: word,
  whose: whose[0],
  ...(takes.includes("what") && { what: old.what ?? vocabulary.what[0] }),
  ...(takes.includes("by") && { by: old.by ?? 1 }),
  ...(takes.includes("count") && { count: typeof old.count === "number" ? old.count : 1 }),
});

/** @param {{abilities: Ability[], vocabulary: Vocabulary, choose: (abilities: Ability[]) => void}} props */
export function Abilities({ abilities, vocabulary, choose }) {
  const whole = useRef(/** @type {HTMLElement | null} */ (null));
  const toFocus = useRef(/** @type {number | null} */ (null));
  useLayoutEffect(() => {
    if (toFocus.current === null) return;
    const next = whole.current?.querySelectorAll(".ability")[toFocus.current] ?? whole.current;
    /** @type {HTMLElement | null | undefined} */ (next?.querySelector("select, :scope > button"))?.focus();
    toFocus.current = null;
  });
  /** @param {Ability[]} changed @param {number} index */
  function rearrange(changed, index) {
    toFocus.current = index;
    choose(changed);
  }
  const add = () => rearrange([...abilities, abilityOf(vocabulary.abilities[0], vocabulary)], abilities.length);
  const rows = abilities.map(
    (ability, index) => html`
      <div class="ability" role="group" aria-label=${T.abilities.nth(index + 1)}>
        <header>
          <${Sign} ability=${ability} />

          ${
            index > 0 &&
            html`
              <${Button}
                look="quiet"
                act=${() => rearrange(abilities.toSpliced(index - 1, 2, ability, abilities[index - 1]), index - 1)}
              >
                ${T.abilities.earlier}
              <//>
            `
          }
          <${Button} look="quiet" act=${() => rearrange(abilities.toSpliced(index, 1), Math.max(0, index - 1))}>
            ${T.abilities.remove}
          <//>
        </header>
        <${AbilityFields}
          ability=${ability}
          vocabulary=${vocabulary}
          choose=${(/** @type {Ability} */ changed) => choose(abilities.with(index, changed))}
        />
      </div>
    `,
  );
  return html`
    <div ref=${whole} class="stacked">
      <${Arming} situation=${String(abilities.length)}>
        ${rows}
        ${
          abilities.length < vocabulary.limits.abilities
            ? html`
                <${Button} act=${add}>${T.abilities.add}<//>
              `
            : html`
                <small>${T.abilities.full(abilities.length)}</small>
              `
        }
      <//>
    </div>
  `;
}

/** @param {{ability: Ability, vocabulary: Vocabulary, choose: (ability: Ability) => void}} props */
function AbilityFields({ ability, vocabulary, choose }) {
  const { abilities: verbs, limits } = vocabulary;
  /** @param {string} word */
  const verbOf = (word) => verbs.find((verb) => verb.do === word) ?? verbs[0];
  const verb = verbOf(ability.do);
  const words = T.abilities.wordsFor(verb.do);
  const changes = [
    ...upTo(limits.by)
      .map((size) => -size)
      .reverse(),
    ...(ability.by === 0 ? [0] : []),
    ...upTo(limits.by),
  ];

  /** @template {string | number} Value
   * @param {keyof Ability} field @param {string} label @param {Value[]} values @param {(value: Value) => string} nameOf */
  const detail = (field, label, values, nameOf) => html`
    <${Select}
      key=${field}
      label=${label}
      choices=${values.map((value) => [String(value), nameOf(value)])}
      value=${String(ability[field])}
      choose=${(/** @type {string} */ chosen) => choose({ ...ability, [field]: values.find((value) => String(value) === chosen) })}
    />
  `;
  return html`
    <${Select}
      label=${T.abilities.does}
      choices=${verbs.map((each) => [each.do, T.abilities.choice(each.do, each.permanent)])}
      value=${ability.do}
      help=${[verb.permanent && T.abilities.permanent, words.help].filter(Boolean).join(" ")}
      choose=${(/** @type {string} */ word) => choose(abilityOf(verbOf(word), vocabulary, ability))}
    />
    <div class="details">
      ${verb.whose.length > 1 && detail("whose", words.isOwner ? T.abilities.whose : T.abilities.who, verb.whose, (word) => T.abilities.person(word, words.isOwner))}
      ${verb.takes.includes("what") && detail("what", T.abilities.what, vocabulary.what, T.abilities.things)}
      ${
        verb.takes.includes("count") &&
        detail(
          "count",
          T.abilities.count,
          [...upTo(limits.count), ...(verb.takes_all ? ["all"] : [])],
          T.abilities.amount,
        )
      }
      ${verb.takes.includes("by") && detail("by", T.abilities.by, changes, T.abilities.change)}
    </div>
  `;
}
