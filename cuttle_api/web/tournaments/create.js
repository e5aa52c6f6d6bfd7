// Choosing a tournament's terms.
import { createOnce, list, requestWithRetry } from "../api.js";
import { CLOCKS, DAY } from "../clocks.js";
import { clockText } from "../format.js";
import { SeriesLength } from "../screens/series-length.js";
import { site } from "../site.js";
import { Field, Form, NameField, Select, Tick } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { Page, go, screen } from "../ui/page.js";
import { html, useState } from "../ui/preact.js";
import { ensureUser, hasAccount, isNameless, whoAmI } from "../user.js";
import { T } from "./text.js";

const MOST_ROUNDS = 15;
const LATEST_START_DAYS = 90;
/** @type {Record<string, {format: string, clock: Clock, best_of: number}>} */
const PACES = {
  evening: { format: "swiss", clock: { bank: 300, increment: 5 }, best_of: 2 },
  league: { format: "round_robin", clock: { per_move: DAY }, best_of: 2 },
};

/** As a datetime-local input writes it. @param {number} days */
function localTimeIn(days) {
  const date = new Date(Date.now() + 1000 * DAY * days);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}

export const CreateScreen = screen(
  async (_, signal) => {
    /** @type {[RuleSet[], Me | null]} */
    const [rulesets, me] = await Promise.all([list("/rulesets", signal), whoAmI(signal)]);
    return { rulesets: rulesets.filter((ruleset) => ruleset.seat_counts.includes(2)), me };
  },
  function Create({ rulesets, me }) {
    const [pace, setPace] = useState("evening");
    const [chosen, setChosen] = useState({});
    const terms = { ruleset: rulesets[0].id, ...PACES[pace], ...chosen };
    /** @param {Partial<typeof terms>} changes */
    const choose = (changes) => setChosen({ ...chosen, ...changes });
    /** @param {string} next */
    const choosePace = (next) => (setPace(next), choose({ clock: PACES[next].clock }));

    /** @param {Record<string, string>} values */
    async function create(values) {
      await ensureUser(values.own_name);
      /** @type {Tournament} */
      const { id } = await createOnce("/tournaments", {
        ...terms,
        name: values.name,
        rated: "rated" in values,
        visibility: values.public ? "public" : "private",
        rounds: Number(values.rounds) || undefined,
        starts_at: values.starts_at ? new Date(values.starts_at).toISOString() : undefined,
      });
      // It exists by now, so a refusal here must not lead to making another.
      if (values.play)
        await requestWithRetry("POST", `/tournaments/${id}/join`, {}).catch(({ message }) => toast(message));
      go(`/tournament/${id}`, true);
    }

    if (!me && !site.hasGuests)
      return html`
        <${Page} title=${T.list.create}>
          <a class="button primary" href="/you?next=/tournaments/new">${T.create.signIn}</a>
        <//>
      `;
    return html`
      <${Page} title=${T.list.create}>
        <${Form} label=${T.create.submit} submit=${create}>
          <${Field} label=${T.create.name} name="name" required maxlength="60" autocomplete="off" />
          ${
            isNameless(me) &&
            html`
              <${NameField} name="own_name" required />
            `
          }
          <${Choices}
            label=${T.create.pace}
            names=${T.create.paces}
            help=${T.create.paceHelp}
            value=${pace}
            choose=${choosePace}
          />
          <${Choices}
            label=${T.create.format}
            names=${T.tournaments.formats}
            help=${T.formats}
            value=${terms.format}
            choose=${(/** @type {string} */ format) => choose({ format })}
          />
          ${
            terms.format === "swiss" &&
            html`
              <${Field}
                label=${T.create.rounds}
                name="rounds"
                type="number"
                min="1"
                max=${MOST_ROUNDS}
                placeholder=${T.create.enoughRounds}
              />
            `
          }
          <${Select}
            label=${T.start.game}
            choices=${rulesets.map(({ id, name }) => [id, name])}
            value=${terms.ruleset}
            choose=${(/** @type {string} */ ruleset) => choose({ ruleset })}
          />
          <${Select}
            label=${T.start.clock}
            choices=${CLOCKS.filter(Boolean).map((clock) => [JSON.stringify(clock), clockText(clock)])}
            value=${JSON.stringify(terms.clock)}
            choose=${(/** @type {string} */ clock) => choose({ clock: JSON.parse(clock) })}
          />
          <${SeriesLength}
            label=${T.create.length}
            value=${terms.best_of}
            choose=${(/** @type {number} */ length) => choose({ best_of: length })}
          />
          <div class="field">
            <${Field}
              label=${T.create.startsAt}
              name="starts_at"
              type="datetime-local"
              min=${localTimeIn(0)}
              max=${localTimeIn(LATEST_START_DAYS)}
            />
            <small>${T.create.startHelp(Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " "))}</small>
          </div>
          <${Tick} label=${T.create.play} name="play" defaultChecked />
          <${Tick} label=${T.create.public} name="public" />
          ${
            hasAccount(me) &&
            html`
              <${Tick} label=${T.create.rated} name="rated" />
            `
          }
        <//>
      <//>
    `;
  },
);

/** @param {{label: string, names: Record<string, string>, help: Record<string, string>, value: string, choose: (value: string) => void}} props */
const Choices = ({ label, names, help, value, choose }) => html`
  <fieldset class="choices">
    <legend>${label}</legend>
    ${Object.keys(help).map(
      (choice) => html`
        <label class="tick">
          <input type="radio" name=${label} checked=${choice === value} onChange=${() => choose(choice)} />
          <span>
            <b>${names[choice]}</b>
            <small>${help[choice]}</small>
          </span>
        </label>
      `,
    )}
  </fieldset>
`;
