// A player's past matches, with filters.
import { get, list } from "../api.js";
import { T } from "../text.js";
import { Button, Field, Select } from "../ui/controls.js";
import { Page, screen } from "../ui/page.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { whoAmI } from "../user.js";
import { MatchRow } from "./match-rows.js";

const PAGE = 20;
const TYPING_MS = 350;
const FILTERS = ["ruleset", "status", "rated", "annulled", "opponent", "since"];

/** @typedef {{results: Match[], next: string | null, fault?: string}} Found */

/** @param {string} path @param {Record<string, string>} chosen */
function useMatches(path, chosen) {
  const [found, setFound] = useState(/** @type {Found | null} */ (null));
  // A day begins at the reader's midnight.
  const since = new Date(`${chosen.since}T00:00`).toJSON() ?? "";
  const query = new URLSearchParams({ ...chosen, since, order: "ended", limit: `${PAGE}` }).toString();
  useEffect(() => {
    const leaving = new AbortController();
    const ask = () =>
      get(`${path}?${query}`, leaving.signal).then(setFound, (error) => {
        if (!leaving.signal.aborted) setFound({ results: [], next: null, fault: error.message });
      });
    const timer = setTimeout(ask, found && chosen.opponent ? TYPING_MS : 0);
    return () => (clearTimeout(timer), leaving.abort());
  }, [query]);
  async function more() {
    /** @type {Found} */
    const page = await get(found?.next?.split("/api/v1")[1] ?? "");
    setFound((now) => (now && now === found ? { ...page, results: [...now.results, ...page.results] } : now));
  }
  return { found, more };
}

export const HistoryScreen = screen(
  async ({ query }, signal) => {
    /** @type {[Me | null, RuleSet[]]} */
    const [me, rulesets] = await Promise.all([whoAmI(signal), list("/rulesets", signal)]);
    /** @type {Schemas["User"] | null} */
    const player = query.player ? await get(`/users/${encodeURIComponent(query.player)}`, signal) : me;
    return { player, isOwn: player?.user_id === me?.user_id, rulesets };
  },
  ({ player, isOwn, rulesets, route }) =>
    player
      ? html`
          <${History} player=${player} isOwn=${isOwn} rulesets=${rulesets} query=${route.query} />
        `
      : html`
          <${Page} title=${T.history.title}><a href="/you?next=/history">${T.history.signIn}</a><//>
        `,
);

/** @param {{player: Schemas["User"], isOwn: boolean, rulesets: RuleSet[], query: Route["query"]}} props */
function History({ player, isOwn, rulesets, query }) {
  const [chosen, setChosen] = useState(Object.fromEntries(FILTERS.map((name) => [name, query[name] ?? ""])));
  const { found, more } = useMatches(`/users/${player.user_id}/matches`, chosen);
  /** The address keeps them, for the way back from a match. @param {string} name @param {string} value */
  function choose(name, value) {
    const kept = Object.entries({ ...query, ...chosen, [name]: value }).filter(([, each]) => each);
    history.replaceState(null, "", `/history?${new URLSearchParams(kept)}`);
    setChosen({ ...chosen, [name]: value });
  }
  /** @param {string} label @param {string} name @param {string[][]} choices */
  const select = (label, name, choices) => html`
    <${Select}
      label=${label}
      choices=${[["", T.history.any], ...choices]}
      value=${chosen[name]}
      choose=${(/** @type {string} */ value) => choose(name, value)}
    />
  `;
  /** @param {string} name */
  const typed = (name) => ({
    value: chosen[name],
    onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => choose(name, event.currentTarget.value.trim()),
  });
  const isFiltered = Object.values(chosen).some(Boolean);
  return html`
    <${Page} title=${isOwn ? T.history.title : T.history.of(player.name)}>
      <details open=${FILTERS.some((name) => query[name])}>
        <summary>${T.history.filter}</summary>
        <div class="filters">
          <${Field} label=${T.history.opponent} maxlength="31" autocapitalize="none" ...${typed("opponent")} />
          ${select(
            T.start.game,
            "ruleset",
            rulesets.map(({ id, name }) => [id, name]),
          )}
          ${select(T.history.ending, "status", Object.entries(T.history.statuses))}
          ${select(T.terms.rated, "rated", Object.entries(T.history.ratedChoices))}
          ${select(T.history.annulled, "annulled", Object.entries(T.history.annulledChoices))}
          <${Field} label=${T.history.since} type="date" ...${typed("since")} />
        </div>
      </details>
      ${
        !isOwn &&
        html`
          <small>${T.history.onlyVisible}</small>
        `
      }
      <p role="status">
        ${found && !found.results.length && (found.fault ?? (isFiltered ? T.history.noneFit : T.history.none))}
      </p>
      <div class="rows">${found?.results.map((match) => rowOf(match, player))}</div>
      ${
        found?.next &&
        html`
          <${Button} act=${more}>${T.history.more}<//>
        `
      }
    <//>
  `;
}

/** @param {Match} match @param {Schemas["User"]} player */
export const rowOf = (match, player) => html`
  <${MatchRow}
    key=${match.id}
    match=${match}
    seat=${match.seats.find((seat) => seat.user_id === player.user_id)?.seat ?? null}
  />
`;
