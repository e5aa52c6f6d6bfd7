// Choosing who plays at this device, and what.
import { list } from "../api.js";
import { DeckChoice, decksOf, ownDecks } from "../screens/deck-choice.js";
import { HandicapChoice } from "../screens/handicap-choice.js";
import { sidesOf } from "../sides.js";
import { site } from "../site.js";
import { ReadAloudSwitch } from "../table/speech.js";
import { Button, Field, Form, Section, Select, confirmFirst } from "../ui/controls.js";
import { closeDialog } from "../ui/overlays.js";
import { Page, go, screen } from "../ui/page.js";
import { html, useState } from "../ui/preact.js";
import { ensureUser, hasAccount, isNameless, whoAmI } from "../user.js";
import { Household, plainName } from "./household.js";
import { deal, finishDealing } from "./seating.js";
import { SkipSwitch } from "./skip-switch.js";
import { T } from "./text.js";

/** @typedef {import("./household.js").Setup} Setup */

/** @type {Setup} */
const FIRST_TIME = { ruleset: "scuttle", seats: ["me", "invite"], names: [], lowered: {}, isOpen: false };
const NAME = { required: true, maxlength: 60, autocomplete: "off", autocapitalize: "words" };

export const SetupScreen = screen(
  async (_, signal) => {
    /** @type {[RuleSet[], Schemas["Bot"][], Me | null]} */
    const [rulesets, bots, me] = await Promise.all([list("/rulesets", signal), list("/bots", signal), whoAmI(signal)]);
    const household = me && new Household(me.user_id);
    let fault = "";
    const dealt = household && (await finishDealing(household).catch((error) => void (fault = error.message)));
    if (dealt && !signal.aborted) go(`/match/${dealt}`, true);
    return { rulesets, bots, me, household, fault, own: await ownDecks(me, signal) };
  },
  ({ household, fault, reload, route, ...choices }) => html`
    <${Page} title=${T.setup.title} look="one-device">
      <p>${site.hasGuests ? T.setup.about : T.setup.noGuests}</p>
      ${
        fault &&
        html`
          <p class="confirmation" role="alert">${T.setup.unfinished(fault)}</p>
        `
      }
      ${
        site.hasGuests &&
        html`
          <${SetupForm}
            key=${household?.kept.guests.length}
            ...${choices}
            kept=${household?.kept}
            query=${route.query}
          />
        `
      }
      ${
        household &&
        html`
          <${Remembered} household=${household} reload=${reload} />
        `
      }
    <//>
  `,
);

/** @param {{rulesets: RuleSet[], bots: Schemas["Bot"][], me: Me | null, own: import("../screens/deck-choice.js").Choice[],
 *   kept?: import("./household.js").Kept, query: Route["query"]}} props */
function SetupForm({ rulesets, bots, me, own, kept, query }) {
  const [chosen, setChosen] = useState(() => {
    const last = kept?.last ?? FIRST_TIME;
    const names = [me && !isNameless(me) ? me.name : "", ...last.names.slice(1)];
    return {
      ...last,
      names,
      ruleset: query.ruleset ?? last.ruleset,
      deck: query.deck ?? last.deck,
      size: last.seats.length,
      skips: kept?.skips,
    };
  });
  /** @param {Partial<typeof chosen>} changes */
  const choose = (changes) => setChosen({ ...chosen, ...changes });

  const ruleset = rulesets.find(({ id }) => id === chosen.ruleset) ?? rulesets[0];
  const sizes = ruleset.seat_counts.filter((count) => count > 1);
  const size = sizes.includes(chosen.size) ? chosen.size : sizes[0];
  const decks = decksOf(ruleset, own);
  const deck = decks.find(({ id }) => id === chosen.deck) ?? decks.at(0);
  const seats = Array.from({ length: size }, (_, seat) => chosen.seats[seat] ?? "invite");
  const names = seats.map((_, seat) => chosen.names[seat] ?? "");
  const labels = seats.map((kind, seat) =>
    kind.startsWith("bot:") ? T.setup.computer(seat + 1) : names[seat].trim() || T.setup.player(seat + 1),
  );
  const mayBeStopped = deck?.id !== "standard";

  async function start() {
    const people = names.filter((_, seat) => !seats[seat].startsWith("bot:")).map(plainName);
    if (people.length < 2) throw new Error(T.setup.needsTwo);
    if (people.includes("")) throw new Error(T.setup.needsNames);
    if (new Set(people).size < people.length) throw new Error(T.setup.sameName);
    const tidy = names.map((name) => name.trim());
    // Another tab may have signed in since this form was drawn.
    const now = await whoAmI();
    await ensureUser(!now || (now.kind === "guest" && now.name !== tidy[0]) ? tidy[0] : undefined);
    const host = /** @type {Me} */ (now ?? (await whoAmI()));
    const { lowered, isOpen } = chosen;
    const setup = { ruleset: ruleset.id, deck: deck?.id, seats, names: tidy, lowered, isOpen };
    const household = new Household(host.user_id);
    household.keep({ skips: chosen.skips });
    go(`/match/${await deal(household, setup)}`);
  }

  /** @param {number} seat */
  const typing = (seat) => ({
    ...NAME,
    value: names[seat],
    onInput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
      choose({ names: Object.assign([...chosen.names], { [seat]: currentTarget.value }) }),
  });
  /** @param {string} kind @param {number} seat */
  const seatFields = (kind, seat) => html`
    <div key=${seat} class="seat ${size > 3 ? `team-${sidesOf(size).findIndex((side) => side.includes(seat))}` : ""}">
      ${
        seat === 0
          ? me && hasAccount(me)
            ? html`
                <p>${T.setup.account(me.name)}</p>
              `
            : html`
                <${Field} label=${T.setup.host} ...${typing(0)} />
              `
          : html`
              <${Select}
                label=${T.setup.player(seat + 1)}
                choices=${[["invite", T.setup.person], ...bots.map(({ username, name }) => [`bot:${username}`, T.start.bot(name)])]}
                value=${kind}
                choose=${(/** @type {string} */ value) => choose({ seats: Object.assign([...seats], { [seat]: value }) })}
              />
              ${
                kind === "invite" &&
                html`
                  <${Field}
                    label=${T.setup.name}
                    aria-label=${T.setup.nameOf(seat + 1)}
                    list="household"
                    ...${typing(seat)}
                  />
                `
              }
            `
      }
    </div>
  `;
  /** @param {boolean} isOpen @param {string} title @param {string} help */
  const way = (isOpen, title, help) => html`
    <label class="tick">
      <input type="radio" name="hands" checked=${chosen.isOpen === isOpen} onChange=${() => choose({ isOpen })} />
      <span>
        <b>${title}</b>
        <small>${help}</small>
      </span>
    </label>
  `;
  return html`
    <${Form} label=${T.setup.start} submit=${start}>
      <div class="seat">
        <${Select}
          label=${T.start.game}
          choices=${rulesets.map(({ id, name }) => [id, name])}
          value=${ruleset.id}
          choose=${(/** @type {string} */ id) => choose({ ruleset: id })}
        />
        ${
          sizes.length > 1 &&
          html`
            <${Select}
              label=${T.start.players}
              choices=${sizes.map((count) => [`${count}`, `${count}`])}
              value=${`${size}`}
              choose=${(/** @type {string} */ count) => choose({ size: Number(count) })}
            />
          `
        }
      </div>
      ${seats.map(seatFields)}
      <datalist id="household">
        ${kept?.guests.map(
          ({ name }) => html`
            <option value=${name} />
          `,
        )}
      </datalist>
      ${
        size > 3 &&
        html`
          <p role="status"><b>${T.setup.teams(sidesOf(size).map((side) => side.map((seat) => labels[seat])))}</b></p>
        `
      }
      ${
        deck &&
        html`
          <${DeckChoice}
            ruleset=${ruleset.id}
            decks=${decks}
            deck=${deck}
            choose=${(/** @type {string} */ id) => choose({ deck: id })}
          />
        `
      }
      <fieldset class="ways">
        <legend>${T.setup.hands}</legend>
        ${way(false, T.setup.curtain, T.setup.curtainHelp)}${way(true, T.setup.open, T.setup.openHelp)}
      </fieldset>
      ${
        mayBeStopped &&
        !chosen.isOpen &&
        html`
          <${SkipSwitch} skips=${chosen.skips} choose=${(/** @type {boolean} */ skips) => choose({ skips })} />
        `
      }
      <${ReadAloudSwitch} />
      <${HandicapChoice}
        isOpen
        names=${labels}
        lowered=${chosen.lowered}
        choose=${(/** @type {Setup["lowered"]} */ lowered) => choose({ lowered })}
      />
    <//>
  `;
}

/** @param {{household: Household, reload: () => void}} props */
function Remembered({ household, reload }) {
  const { guests } = household.kept;
  /** @param {import("./household.js").Guest} guest */
  const forget = (guest) =>
    confirmFirst(T.household.forgetting(guest.name), async () => {
      await household.forget(guest);
      closeDialog();
      reload();
    });
  return (
    guests.length > 0 &&
    html`
      <${Section} title=${T.household.title}>
        <small>${T.household.help}</small>
        ${guests.map(
          (guest) => html`
            <${Button} key=${guest.id} act=${() => forget(guest)}>${T.household.forget(guest.name)}<//>
          `,
        )}
      <//>
    `
  );
}
