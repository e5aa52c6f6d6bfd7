// The bots that people have written, and challenging one on terms that it takes.
import { createMatch, get, list } from "../api.js";
import { CLOCKS } from "../clocks.js";
import { clockText, gameName } from "../format.js";
import { T } from "../text.js";
import { Button, Form, Section, Select, Tick } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { Page, go, screen, useRefresh } from "../ui/page.js";
import { Avatar, Presence, profileOf } from "../ui/people.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { ensureUser, hasAccount, whoAmI } from "../user.js";
import { SeriesLength } from "./series-length.js";

const REFRESH_MS = 10_000;
const SHOWN = 50;
const MOVES_A_BANK = 40;
const FIRST_BOT = "def choose(turn):\n    return turn.legal_moves[0]";

/** @typedef {Schemas["BotAccount"]} Bot */
/** @typedef {{bot: Bot, me: Me | null}} Meeting */

export const BotsScreen = screen(
  async ({ query }, signal) => {
    const shown = Number(query.shown) || SHOWN;
    /** @type {[Me | null, Bot[]]} */
    const [me, bots] = await Promise.all([whoAmI(signal), list(`/bot-accounts?limit=${SHOWN + 1}`, signal, shown + 1)]);
    return { me, shown, bots };
  },
  function Bots({ me, shown, bots, refresh }) {
    useRefresh(REFRESH_MS, refresh);
    /** @param {Bot} bot */
    const row = (bot) => html`
      <div key=${bot.user_id} class="listed person" role="group" aria-label=${bot.username}>
        <${Avatar} user=${bot} />
        <a href=${profileOf(bot)}>
          <b><bdi>${bot.name}</bdi></b>
          <small>
            ${`@${bot.username} · `}
            <${Presence} isOnline=${bot.online} />
          </small>
        </a>
        <div class="about-bot">
          <${AboutBot} bot=${bot} />
          <small>${T.bots.ratings(bot.ratings.map((each) => ({ ...each, game: gameName(each.ruleset) })))}</small>
          <${ChallengeBot} bot=${bot} me=${me} />
        </div>
      </div>
    `;
    return html`
      <${Page} title=${T.bots.title}>
        <p>${bots.length ? T.bots.about : T.bots.none}</p>
        <div class="rows">${bots.slice(0, shown).map(row)}</div>
        ${
          bots.some((bot) => bot.ratings.some((each) => each.provisional)) &&
          html`
            <small>${T.players.provisional}</small>
          `
        }
        ${
          bots.length > shown &&
          html`
            <a class="button" href="/bots?shown=${shown + SHOWN}">${T.bots.more}</a>
          `
        }
        <a class="button" href="/new">${T.bots.builtIn}</a>
        <${Section} title=${T.bots.write}>
          <p>${T.bots.save}</p>
          <pre>${FIRST_BOT}</pre>
          <p>${T.bots.run}</p>
          <pre>${`cuttle bots run my_bot.py:choose --sign-up NAME --server ${location.origin}`}</pre>
          <p>${T.bots.tutorial}</p>
          <a href="/api/v1/docs">${T.bots.api}</a>
        <//>
      <//>
    `;
  },
);

/** @param {{bot: Bot}} props */
export const AboutBot = ({ bot: { description, accepts } }) => html`
  ${
    description &&
    html`
      <p class="description" dir="auto">${description}</p>
    `
  }
  ${
    accepts &&
    html`
      <small>${T.bots.accepts(accepts, accepts.rulesets.map(gameName))}</small>
    `
  }
`;

/** @param {Meeting} props */
export function ChallengeBot({ bot, me }) {
  if (bot.user_id === me?.user_id) return null;
  const { rivals, rated } = bot.accepts ?? {};
  if (rivals === (me?.kind === "bot_account" ? "people" : "bots")) return null;
  if (rated && !hasAccount(me))
    return html`
      <a class="button" href="/you?next=${location.pathname}">${T.bots.signIn}</a>
    `;
  const ask = () =>
    openDialog(
      T.bots.challenge(bot.username),
      html`
        <${Terms} bot=${bot} me=${me} />
      `,
    );
  return html`
    <${Button} look=${bot.online ? "primary" : undefined} act=${ask}>${T.players.challenge}<//>
  `;
}

/** @param {Clock} clock */
const moveSeconds = (clock) =>
  clock ? (clock.per_move ?? (clock.increment ?? 0) + (clock.bank ?? 0) / MOVES_A_BANK) : Infinity;

/** @param {Meeting} props */
function Terms({ bot: { username, online, accepts }, me }) {
  // Built-in bots fill a larger table, which only Scuttle! has.
  const size = accepts?.seat_counts[0] ?? 2;
  const rulesets = size > 2 ? ["scuttle"] : (accepts?.rulesets ?? ["cuttle", "scuttle"]);
  const clocks = CLOCKS.filter((clock) => moveSeconds(clock) >= (accepts?.min_move_seconds ?? 0));
  const [ruleset, setRuleset] = useState(rulesets[0]);
  const [clock, setClock] = useState("0");
  const [length, setLength] = useState(1);
  const [rated, setRated] = useState(accepts?.rated ?? false);
  /** @param {Record<string, string>} values */
  async function send(values) {
    await ensureUser();
    const visibility = values.public ? "public" : "private";
    const seats = ["me", `user:${username}`, ...Array.from({ length: size - 2 }, () => "bot:easy")];
    const terms = { ruleset, clock: clocks[Number(clock)], best_of: length, rated, seats, visibility };
    go(`/match/${(await createMatch(terms)).id}`);
  }
  return html`
    <${Form} label=${T.bots.send} submit=${send}>
      ${
        !online &&
        html`
          <p>${T.bots.offline(username)}</p>
        `
      }
      <${Select}
        label=${T.start.game}
        choices=${rulesets.map((id) => [id, gameName(id)])}
        value=${ruleset}
        choose=${setRuleset}
      />
      <${Select}
        label=${T.start.clock}
        choices=${clocks.map((each, number) => [`${number}`, clockText(each, rated)])}
        value=${clock}
        choose=${setClock}
      />
      ${
        size === 2 &&
        html`
          <${SeriesLength} value=${length} choose=${setLength} />
        `
      }
      ${
        !hasAccount(me) &&
        accepts?.rated !== false &&
        html`
          <small>${T.bots.unrated}</small>
        `
      }
      ${
        hasAccount(me) &&
        html`
          <${Tick}
            label=${T.start.rated}
            checked=${rated}
            disabled=${typeof accepts?.rated === "boolean"}
            onChange=${() => setRated(!rated)}
          />
        `
      }
      <${Tick} label=${T.start.public} name="public" />
    <//>
  `;
}

/** Why a challenge to a bot goes unanswered. @param {{username: string}} props */
export function IfOffline({ username }) {
  const [isOnline, setOnline] = useState(true);
  const check = () =>
    get(`/bot-accounts/${username}`).then(
      ({ online }) => setOnline(online),
      () => "It asks again.",
    );
  useEffect(() => void check(), [username]);
  useRefresh(REFRESH_MS, check);
  return (
    !isOnline &&
    html`
      <p role="status">${T.bots.offline(username)}</p>
    `
  );
}
