// How to play, in the server's words.
import { get } from "../api.js";
import { gameName } from "../format.js";
import { LooseCard } from "../table/card.js";
import { T } from "../text.js";
import { Button, Section } from "../ui/controls.js";
import { Page, go, screen } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { ReadDeck, definitionOf } from "./deck-choice.js";

/** @param {AbortSignal} signal @returns {Promise<Deck>} */
export const standardDeck = (signal) => get("/rulesets/scuttle/decks/standard", signal);

/** @param {{game: string, guide: Schemas["RuleSetGuide"], deck: Deck | null}} props */
export function Help({ game, guide, deck }) {
  // One of each rank or name, through the suits in turn.
  const kinds = guide.cards.filter(({ card }, number) =>
    deck ? card.endsWith("-1") : number % 4 === Math.floor(number / 4) % 4,
  );
  /** What every card does is in the rules above. @param {Schemas["CardUse"][]} uses */
  function special(uses) {
    const own = uses.filter(({ kind }) => !["points", "scuttle", "treasure"].includes(kind));
    return own.length ? own : uses.slice(0, 1);
  }
  return html`
    ${guide.rules.map(
      (paragraph) => html`
        <p>${paragraph}</p>
      `,
    )}
    <h3>${T.help.cards}</h3>
    <ul class="cards explained">
      ${kinds.map(
        ({ card, uses }) => html`
          <li>
            <${LooseCard} deck=${deck} id=${card} />
            <div>
              ${special(uses).map(
                ({ kind, text }) => html`
                  <p>
                    ${
                      !deck &&
                      html`
                        <b>${T.match.uses[kind]}</b>
                      `
                    }${text}
                  </p>
                `,
              )}
            </div>
          </li>
        `,
      )}
    </ul>
    <h3>${T.help.tipsTitle}</h3>
    <ul>
      ${T.help.tips[game]?.map(
        (tip) => html`
          <li>${tip}</li>
        `,
      )}
    </ul>
    ${
      deck &&
      html`
        <small>${T.help.credit}</small>
      `
    }
  `;
}

export const HelpScreen = screen(
  async ({ query }, signal) => {
    const game = query.game === "scuttle" ? "scuttle" : "cuttle";
    /** @type {Schemas["RuleSetGuide"][]} */
    const [guide, ...atOtherSizes] = await Promise.all(
      (game === "scuttle" ? [2, 1, 4, 5] : [2]).map((seats) => get(`/rulesets/${game}/guide?seats=${seats}`, signal)),
    );
    const rules = [...new Set([guide, ...atOtherSizes].flatMap((each) => each.rules))];
    /** @type {RuleSet} */
    const { decks } = await get(`/rulesets/${game}`, signal);
    return { game, decks, guide: { ...guide, rules }, deck: game === "scuttle" ? await standardDeck(signal) : null };
  },
  ({ game, decks, guide, deck }) => html`
    <${Page} title=${T.help.title}>
      <div class="row">
        ${["cuttle", "scuttle"].map(
          (each) => html`
            <${Button}
              look=${each === game && "primary"}
              aria-pressed=${each === game}
              act=${() => go(`/help?game=${each}`, true)}
            >
              ${gameName(each)}
            <//>
          `,
        )}
      </div>
      <a class="button" href="/learn?game=${game}">${T.help.lessons}</a>
      <${Section} title=${gameName(game)}><${Help} game=${game} guide=${guide} deck=${deck} /><//>
      ${
        decks.length > 0 &&
        html`
          <${Section} title=${T.help.decks}>
            ${decks.map(
              (each) => html`
                <p>
                  <b>${each.name}</b>
                  ${`: ${each.description}`}
                </p>
                <${ReadDeck} load=${() => definitionOf(game, each)} />
              `,
            )}
            <a href="/decks">${T.decks.own}</a>
          <//>
        `
      }
      <${Section} title=${T.help.family}>
        ${T.help.familyWays.map(
          (way) => html`
            <p>${way}</p>
          `,
        )}
        <a href="/one-device?ruleset=${game}">${T.oneDevice.link}</a>
      <//>
    <//>
  `,
);
