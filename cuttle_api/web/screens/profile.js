// A player: their ratings, results and matches, and your record against them.
import { call, get, list } from "../api.js";
import { dateText, gameName } from "../format.js";
import { T } from "../text.js";
import { Button, Section } from "../ui/controls.js";
import { Page, screen } from "../ui/page.js";
import { Presence, confirmBlock } from "../ui/people.js";
import { html } from "../ui/preact.js";
import { whoAmI } from "../user.js";
import { AboutBot, ChallengeBot } from "./bots.js";
import { ChallengeTerms, challenge } from "./challenge.js";
import { rowOf } from "./history.js";
import { ratingsTable } from "./leaders.js";
import { FollowButton } from "./people.js";
import { Titles } from "./tournament-rows.js";

const MATCHES_SHOWN = 5;
const CHANGES_CHARTED = 200;
const [WIDTH, HEIGHT, LEFT, EDGE] = [360, 110, 38, 10];

export const ProfileScreen = screen(
  async ({ id }, signal) => {
    /** @type {[Me | null, Schemas["Profile"]]} */
    const [me, user] = await Promise.all([whoAmI(signal), get(`/users/${id}`, signal)]);
    const [path, isOther] = [`/users/${user.user_id}`, me?.user_id !== user.user_id];
    /** @param {string} listed */
    const isIn = async (listed) =>
      Boolean(me && isOther) &&
      (await list(`${listed}?limit=500`, signal)).some((each) => each.user_id === user.user_id);
    /** @type {[Schemas["BotAccount"] | null, boolean, boolean, Schemas["Versus"] | null, Match[], Schemas["SeatResults"][], Match[], Schemas["RatingChange"][][]]} */
    const [bot, isBlocked, isFollowed, versus, annulled, results, matches, changes] = await Promise.all([
      user.kind === "bot_account" ? get(`/bot-accounts/${user.username}`, signal).catch(() => null) : null,
      isIn("/me/blocks"),
      isIn("/me/following"),
      me && isOther ? get(`/users/${me.user_id}/versus/${user.user_id}`, signal) : null,
      me && isOther ? list(`/matches?opponent=${user.user_id}&annulled=true&limit=1`, signal, 1) : [],
      list(`${path}/results`, signal),
      list(`${path}/matches?order=ended&status=finished&limit=${MATCHES_SHOWN}`, signal, MATCHES_SHOWN),
      Promise.all(
        user.ratings.map(({ ruleset }) =>
          list(`${path}/rating-changes?ruleset=${ruleset}&limit=${CHANGES_CHARTED}`, signal, CHANGES_CHARTED),
        ),
      ),
    ]);
    return { me, user, bot, isOther, isBlocked, isFollowed, versus, annulled, results, matches, changes };
  },
  function Profile({
    me,
    user,
    bot,
    isOther,
    isBlocked,
    isFollowed,
    versus,
    annulled,
    results,
    matches,
    changes,
    reload,
  }) {
    const unblock = () => call("DELETE", `/me/blocks/${user.username}`).then(reload);
    const hasMet = versus && versus.won + versus.drawn + versus.lost > 0;
    return html`
      <${Page} title=${user.kind.includes("bot") ? `${user.name} ${T.terms.bot}` : user.name}>
        <p>
          ${`@${user.username} · ${T.players.joined(dateText(user.created_at))} · `}
          <${Presence} isOnline=${user.online} />
        </p>
        ${
          bot &&
          html`
            <${AboutBot} bot=${bot} />
          `
        }
        ${
          user.vacation_until &&
          html`
            <p>${T.players.away(dateText(user.vacation_until))}</p>
          `
        }
        ${
          isBlocked &&
          html`
            <p>${T.players.isBlocked}</p>
          `
        }
        ${
          isOther &&
          !isBlocked &&
          html`
            ${
              !bot &&
              html`
                <${ChallengeTerms} />
              `
            }
            <div class="row">
              ${
                bot
                  ? html`
                      <${ChallengeBot} bot=${bot} me=${me} />
                    `
                  : html`
                      <${Button} look="primary" act=${() => challenge(user.username)}>${T.players.challenge}<//>
                    `
              }
              ${
                !bot?.accepts &&
                html`
                  <a class="button" href="/new?challenge=${user.username}">${T.players.otherTerms}</a>
                `
              }
              <${FollowButton} user=${user} isFollowed=${isFollowed} reload=${reload} />
            </div>
          `
        }
        ${
          versus &&
          html`
            <${Section} title=${T.players.versus}>
              <p>${hasMet || annulled.length ? T.players.record(versus) : T.players.neverMet}</p>
              ${
                annulled.length > 0 &&
                html`
                  <p><a href="/history?opponent=${user.username}&annulled=true">${T.players.annulledLeftOut}</a></p>
                `
              }
              ${
                hasMet &&
                html`
                  <a href="/history?opponent=${user.username}">${T.players.together}</a>
                `
              }
            <//>
          `
        }
        <${Titles} won=${user.tournaments_won} />
        <${Section} title=${T.players.ratings}>
          ${ratingsTable(
            T.start.game,
            user.ratings.map((rating) => [gameName(rating.ruleset), rating]),
          )}
          ${changes.map(
            (each) =>
              each.length > 0 &&
              html`
                <${RatingChart} changes=${[...each].reverse()} />
              `,
          )}
        <//>
        <${Section} title=${T.players.results}>
          ${
            results.length
              ? html`
                  <${Results} results=${results} />
                `
              : html`
                  <p>${isOther ? T.history.noneVisible : T.history.none}</p>
                `
          }
          ${
            isOther &&
            html`
              <small>${T.history.onlyVisible}</small>
            `
          }
        <//>
        ${
          matches.length > 0 &&
          html`
            <${Section} title=${T.players.matches}>
              <div class="rows">${matches.map((match) => rowOf(match, user))}</div>
              <a class="button" href="/history?player=${user.username}">${T.history.all}</a>
            <//>
          `
        }
        ${
          me &&
          isOther &&
          user.kind !== "builtin_bot" &&
          html`
            <${Button} look="quiet" act=${isBlocked ? unblock : () => confirmBlock(user, reload)}>
              ${isBlocked ? T.players.unblock : T.players.block}
            <//>
          `
        }
      <//>
    `;
  },
);

/** @param {{results: Schemas["SeatResults"][]}} props */
const Results = ({ results }) => html`
  <table class="results">
    <tr>
      <th>${T.players.gameAndSeat}</th>
      ${["won", "drawn", "lost"].map(
        (outcome) => html`
          <th>${T.history.outcomes[outcome]}</th>
        `,
      )}
    </tr>
    ${results.map(
      ({ ruleset, seat, seat_count: size, won, drawn, lost }) => html`
        <tr>
          <td>
            ${gameName(ruleset)}
            <small>${T.players.seat(seat, size)}</small>
          </td>
          ${[won, drawn, lost].map(
            (count) => html`
              <td>${count}</td>
            `,
          )}
        </tr>
      `,
    )}
  </table>
`;

/** A step for each match. @param {{changes: Schemas["RatingChange"][]}} props Oldest first. */
function RatingChart({ changes }) {
  const [first, last] = [changes[0], changes[changes.length - 1]];
  const ratings = [first.rating - first.change, ...changes.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  /** @param {number} rating */
  const y = (rating) => HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * (rating - low)) / (high - low || 1);
  const points = ratings.map((rating, n) => `${LEFT + ((WIDTH - LEFT - EDGE) * n) / changes.length},${y(rating)}`);
  const caption = T.players.chart(gameName(first.ruleset), ratings[0], last.rating, changes.length, dateText(first.at));
  return html`
    <figure class="rating-chart">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
        ${[low, high].map(
          (rating) => html`
            <line x1=${LEFT} x2=${WIDTH - EDGE} y1=${y(rating)} y2=${y(rating)} />
            <text x=${LEFT - 4} y=${y(rating) + 4}>${rating}</text>
          `,
        )}
        <polyline points=${points.join(" ")} />
      </svg>
      <figcaption><small>${caption}</small></figcaption>
    </figure>
  `;
}
