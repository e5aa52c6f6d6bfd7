// Finding players, and those whom you follow.
import { call, get, list } from "../api.js";
import { T } from "../text.js";
import { Button, Field, Section } from "../ui/controls.js";
import { Page, screen, useRefresh } from "../ui/page.js";
import { Avatar, Presence, profileOf } from "../ui/people.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { ensureUser, whoAmI } from "../user.js";
import { ChallengeTerms, challenge } from "./challenge.js";

const REFRESH_MS = 10_000;
const TYPING_MS = 300;
const FOUND_SHOWN = 20;

/** @typedef {Schemas["Person"]} Person */

/** The users, or else why there are none. @param {string} typed */
function useSearch(typed) {
  const [found, setFound] = useState(/** @type {Person[] | string} */ (""));
  useEffect(() => {
    if (!typed.replace("@", "")) return setFound("");
    const leaving = new AbortController();
    const ask = () =>
      get(`/users?limit=${FOUND_SHOWN}&search=${encodeURIComponent(typed)}`, leaving.signal).then(
        ({ results }) => setFound(results.length ? results : T.people.noneFound),
        (error) => leaving.signal.aborted || setFound(error.message),
      );
    const timer = setTimeout(ask, TYPING_MS);
    return () => (clearTimeout(timer), leaving.abort());
  }, [typed]);
  return found;
}

/** @param {{user: Schemas["User"], isFollowed: boolean, reload: () => void}} props */
export function FollowButton({ user, isFollowed, reload }) {
  async function toggle() {
    await ensureUser();
    await call(isFollowed ? "DELETE" : "PUT", `/me/following/${user.username}`);
    reload();
  }
  return html`
    <${Button} act=${toggle}>${isFollowed ? T.people.unfollow : T.people.follow}<//>
  `;
}

export const PeopleScreen = screen(
  async (_, signal) => {
    const me = await whoAmI(signal);
    /** @type {Person[]} */
    const following = me ? await list("/me/following?limit=500", signal) : [];
    return { me, following: following.sort((one, other) => Number(other.online) - Number(one.online)) };
  },
  function People({ me, following, reload, refresh }) {
    useRefresh(REFRESH_MS, () => following.length && refresh());
    const [typed, setTyped] = useState("");
    const found = useSearch(typed.trim());
    /** @param {Person} user */
    function row(user) {
      const isFollowed = following.some((each) => each.user_id === user.user_id);
      const about = [
        user.kind === "guest" ? T.terms.guest : `@${user.username}`,
        user.kind.includes("bot") && T.terms.bot,
      ];
      return html`
        <div key=${user.user_id} class="listed person" role="group" aria-label=${user.username}>
          <${Avatar} user=${user} />
          <a href=${profileOf(user)}>
            <b><bdi>${user.name}</bdi></b>
            <small>
              ${`${about.filter(Boolean).join(" ")} · `}
              <${Presence} isOnline=${user.online} />
            </small>
          </a>
          ${
            user.user_id !== me?.user_id &&
            html`
              <div class="row">
                <${FollowButton} user=${user} isFollowed=${isFollowed} reload=${reload} />
                <${Button} look="primary" act=${() => challenge(user.username)}>${T.players.challenge}<//>
              </div>
            `
          }
        </div>
      `;
    }
    return html`
      <${Page} title=${T.people.title}>
        <${Field}
          label=${T.people.search}
          type="search"
          maxlength="60"
          autocapitalize="none"
          value=${typed}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setTyped(event.currentTarget.value)}
        />
        ${
          (following.length > 0 || typeof found !== "string") &&
          html`
            <${ChallengeTerms} />
          `
        }
        <p role="status">${typeof found === "string" && found}</p>
        ${
          typeof found !== "string"
            ? html`
                <div class="rows">${found.map(row)}</div>
              `
            : html`
                <${Section} title=${T.people.following}>
                  ${
                    following.length
                      ? html`
                          <div class="rows">${following.map(row)}</div>
                        `
                      : html`
                          <p>${T.people.noneFollowed}</p>
                        `
                  }
                <//>
              `
        }
        <a class="button" href="/bots">${T.bots.link}</a>
        <a class="button" href="/leaders">${T.people.leaders}</a>
      <//>
    `;
  },
);
