// Choosing a match's terms.
import { call, createMatch, list } from "../api.js";
import { CLOCKS } from "../clocks.js";
import { clockText } from "../format.js";
import { sidesOf } from "../sides.js";
import { T } from "../text.js";
import { Field, Form, NameField, Select, Tick } from "../ui/controls.js";
import { Page, go, screen } from "../ui/page.js";
import { html, useState } from "../ui/preact.js";
import { ensureUser, hasAccount, isNameless, whoAmI } from "../user.js";
import { DeckChoice, decksOf, ownDecks } from "./deck-choice.js";
import { HandicapChoice, handicapOf } from "./handicap-choice.js";
import { SeriesLength } from "./series-length.js";

export const StartScreen = screen(
  async (_, signal) => {
    /** @type {[RuleSet[], Schemas["Bot"][], Me | null]} */
    const [rulesets, bots, me] = await Promise.all([list("/rulesets", signal), list("/bots", signal), whoAmI(signal)]);
    return { rulesets, bots, me, own: await ownDecks(me, signal) };
  },
  function Start({ rulesets, bots, me, own, route: { query } }) {
    const asked = query.challenge ? "user" : "open" in query ? "open" : "bot:easy";
    const [chosen, setChosen] = useState(
      /** @type {Record<string, string>} */ ({
        ruleset: query.ruleset,
        deck: query.deck,
        seat0: "watch" in query ? "bot:medium" : "me",
        seat1: asked,
      }),
    );
    const [lowered, setLowered] = useState(/** @type {Record<string, number>} */ ({}));
    /** @param {string} name @param {string} value */
    const choose = (name, value) => setChosen({ ...chosen, [name]: value });

    const ruleset = rulesets.find(({ id }) => id === chosen.ruleset) ?? rulesets[0];
    const size = ruleset.seat_counts.includes(Number(chosen.size)) ? Number(chosen.size) : 2;
    const switches = ruleset.options.filter(({ type }) => type === "boolean");
    const isWatching = chosen.seat0 !== "me";
    const computers = bots.map(({ username, name }) => [`bot:${username}`, T.start.bot(name)]);
    const decks = decksOf(ruleset, own);
    const deck = decks.find(({ id }) => id === chosen.deck) ?? decks.at(0);
    const people = Object.entries(T.start.people).filter(([seat]) => seat !== "open" || !deck?.isOwn);
    const rivals = isWatching ? computers : [...computers, ...people];
    const seats = Array.from({ length: size }, (_, seat) =>
      !seat || rivals.some(([value]) => value === chosen[`seat${seat}`]) ? chosen[`seat${seat}`] : "bot:easy",
    );
    const meetsPeople = seats.some((seat) => seat in T.start.people);
    const hasTwoSides = size === 2 || size === 4;
    const length = hasTwoSides ? Number(chosen.length ?? 1) : 1;
    const handicap = handicapOf(sidesOf(size), lowered);
    // Pairing is for single, even games. Any other is listed in the lobby, for someone to choose.
    const isQuickPairing = size > 1 && length === 1 && !handicap && seats.slice(1).every((seat) => seat === "open");
    const isUsualDeck = deck?.id === ruleset.options.find(({ name }) => name === "deck")?.default;
    const mayRate = hasAccount(me) && size > 1 && !isWatching && !handicap && isUsualDeck;
    const isRated = Boolean(mayRate && chosen.rated);

    /** @param {Record<string, string>} values */
    async function start(values) {
      const options = { deck: deck?.id, ...Object.fromEntries(switches.map(({ name }) => [name, name in values])) };
      const terms = {
        ruleset: ruleset.id,
        options,
        clock: CLOCKS[Number(chosen.clock ?? 0)],
        rated: isRated,
        visibility: values.public ? "public" : "private",
      };
      await ensureUser(values.name);
      const match = isQuickPairing
        ? await call("POST", "/lobby/pair", { ...terms, seat_count: size, rivals: chosen.rivals ?? "people" })
        : await createMatch({
            ...terms,
            best_of: length,
            seats: seats.map((seat, number) => (seat === "user" ? `user:${values[`user${number}`].trim()}` : seat)),
            handicap,
            seating: handicap || (size > 3 && !isRated) ? "listed" : "random",
          });
      go(`/match/${match.id}${isWatching ? "?from-the-deal" : ""}`);
    }

    /** @param {string} label @param {string} name @param {string[][]} choices @param {string} [value] */
    const select = (label, name, choices, value = chosen[name] ?? choices[0][0]) => html`
      <${Select}
        key=${name}
        label=${label}
        choices=${choices}
        value=${value}
        choose=${(/** @type {string} */ value) => choose(name, value)}
      />
    `;
    /** @param {string} seat @param {number} number */
    function seatFields(seat, number) {
      const label =
        size === 2 && number === 1 && !isWatching
          ? T.start.opponent
          : T.start.player(number + 1, size > 3 && number === 2);
      // Whoever came to find an opponent has chosen these already.
      return [
        !("open" in query && (number === 0 || size === 2)) &&
          select(label, `seat${number}`, number ? rivals : [["me", T.start.me], ...computers], seat),
        seat === "user" &&
          html`
            <${Field}
              label=${T.start.username}
              name="user${number}"
              required
              defaultValue=${number === 1 ? query.challenge : ""}
              autocapitalize="none"
            />
          `,
      ];
    }
    return html`
      <${Page} title=${"open" in query ? T.lobby.find : T.start.title}>
        <${Form} label=${T.start.submit} submit=${start}>
          ${select(
            T.start.game,
            "ruleset",
            rulesets.map(({ id, name }) => [id, name]),
            ruleset.id,
          )}
          ${
            ruleset.seat_counts.length > 1 &&
            select(
              T.start.players,
              "size",
              ruleset.seat_counts.map((count) => [`${count}`, count === 1 ? T.start.solo : `${count}`]),
              `${size}`,
            )
          }
          ${
            deck &&
            html`
              <${DeckChoice}
                ruleset=${ruleset.id}
                decks=${decks}
                deck=${deck}
                choose=${(/** @type {string} */ id) => choose("deck", id)}
              />
            `
          }
          ${seats.map(seatFields)}
          <${HandicapChoice}
            names=${seats.map((seat, number) => (seat === "me" ? T.handicap.you : size === 2 && !isWatching ? T.handicap.opponent : T.handicap.player(number + 1)))}
            lowered=${lowered}
            choose=${setLowered}
            note=${handicap && size > 1 && T.handicap.listed}
          />
          ${isQuickPairing && select(T.start.pairWith, "rivals", Object.entries(T.start.rivals))}
          ${select(
            T.start.clock,
            "clock",
            CLOCKS.map((clock, index) => [`${index}`, clockText(clock, isRated)]),
          )}
          ${
            hasTwoSides &&
            html`
              <${SeriesLength}
                value=${length}
                choose=${(/** @type {number} */ games) => choose("length", `${games}`)}
              />
            `
          }
          ${
            isNameless(me) &&
            meetsPeople &&
            html`
              <${NameField} name="name" required />
            `
          }
          ${
            mayRate &&
            html`
              <${Tick}
                label=${T.start.rated}
                checked=${isRated}
                onChange=${() => choose("rated", isRated ? "" : "on")}
              />
            `
          }
          ${
            deck?.isOwn
              ? html`
                  <small>${T.decks.isPrivate}</small>
                `
              : html`
                  <${Tick} label=${T.start.public} name="public" />
                `
          }
          <details>
            <summary>${T.start.about}</summary>
            <p>${ruleset.description}</p>
            ${switches.map(
              (option) => html`
                <${Tick}
                  key=${option.name}
                  label=${option.description}
                  name=${option.name}
                  defaultChecked=${option.default}
                />
              `,
            )}
          </details>
        <//>
      <//>
    `;
  },
);
