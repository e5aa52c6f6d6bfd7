// Decks belong to accounts, so anyone else is led to sign up and back.
import { Page, screen } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { hasAccount, whoAmI } from "../user.js";
import { T } from "./text.js";

/**
 * @template {object} Data
 * @param {(me: Me, route: Route, signal: AbortSignal) => Promise<Data>} load
 * @param {(props: Data & {me: Me, reload: () => void}) => Children} View
 */
export const membersScreen = (load, View) =>
  screen(
    async (route, signal) => {
      const me = await whoAmI(signal);
      return { me, data: me && hasAccount(me) ? await load(me, route, signal) : null };
    },
    ({ me, data, route, reload }) =>
      data
        ? html`
            <${View} ...${data} me=${me} reload=${reload} />
          `
        : html`
            <${Page} title=${T.list.title}>
              <p>${T.list.about}</p>
              <p>${me ? T.members.asGuest : T.members.asStranger}</p>
              <a
                class="button primary"
                href="/you?next=${route.id && route.id !== "new" ? location.pathname : "/decks"}"
              >
                ${T.members.signUp}
              </a>
            <//>
          `,
  );
