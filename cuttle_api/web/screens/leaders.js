// Leaderboards.
import { list } from "../api.js";
import { T } from "../text.js";
import { Section, Select } from "../ui/controls.js";
import { Page, go, screen } from "../ui/page.js";
import { html } from "../ui/preact.js";

const SHOWN = 50;

export const LeadersScreen = screen(
  async ({ id }, signal) => {
    /** @type {RuleSet[]} */
    const rulesets = await list("/rulesets", signal);
    const chosen = id || rulesets[0].id;
    const [people, bots] = await Promise.all(
      [false, true].map((areBots) => list(`/leaderboards/${chosen}?bots=${areBots}`, signal, SHOWN)),
    );
    return { rulesets, chosen, people, bots };
  },
  function Leaders({ rulesets, chosen, people, bots }) {
    /** @param {Schemas["Leader"][]} leaders */
    const board = (leaders) =>
      ratingsTable(
        T.players.player,
        leaders.map((each, place) => [
          html`
            ${`${place + 1}. `}
            <a href="/player/${each.username}">${each.username}</a>
          `,
          each,
        ]),
      );
    return html`
      <${Page} title=${T.players.leaders}>
        <${Select}
          label=${T.start.game}
          choices=${rulesets.map(({ id, name }) => [id, name])}
          value=${chosen}
          choose=${(/** @type {string} */ id) => go(`/leaders/${id}`, true)}
        />
        <${Section} title=${T.players.people}>${board(people)}<//>
        <${Section} title=${T.players.bots}>
          ${board(bots)}
          <a class="button" href="/bots">${T.bots.link}</a>
        <//>
      <//>
    `;
  },
);

/** @param {string} heading @param {[Children, Omit<Schemas["Rating"], "ruleset">][]} rows */
export function ratingsTable(heading, rows) {
  if (!rows.length)
    return html`
      <p>${T.players.none}</p>
    `;
  return html`
    <table>
      <tr>
        ${[heading, T.players.rating, T.players.games].map(
          (text) => html`
            <th>${text}</th>
          `,
        )}
      </tr>
      ${rows.map(
        ([label, { rating, provisional, games }]) => html`
          <tr>
            <td>${label}</td>
            <td>${`${rating}${provisional ? "?" : ""}`}</td>
            <td>${games}</td>
          </tr>
        `,
      )}
    </table>
    ${
      rows.some(([, rating]) => rating.provisional) &&
      html`
        <small>${T.players.provisional}</small>
      `
    }
  `;
}
