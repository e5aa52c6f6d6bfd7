// Where an invitation's link leads.
import { get, requestWithRetry } from "../api.js";
import { gameName, termsText } from "../format.js";
import { T } from "../text.js";
import { Form, NameField } from "../ui/controls.js";
import { Page, go, screen } from "../ui/page.js";
import { NameLink } from "../ui/people.js";
import { html } from "../ui/preact.js";
import { ensureUser, isNameless, needsAccount, whoAmI } from "../user.js";
import { ReadDeck } from "./deck-choice.js";

export const InviteScreen = screen(
  async ({ id }, signal) => {
    const me = await whoAmI(signal);
    /** @type {Schemas["Invitation"]} */
    const terms = await get(`/invites/${id}`, signal);
    if (me && terms.seats.some((seat) => seat.user_id === me.user_id)) go(`/match/${terms.id}`, true);
    return { me, terms };
  },
  function Invite({ me, terms, route }) {
    if (terms.status !== "waiting") {
      return html`
        <${Page} title=${T.invite.tooLate}>
          <p>${T.invite.gone}</p>
          <a class="button" href="/">${T.invite.startYourOwn}</a>
        <//>
      `;
    }
    /** @param {Record<string, string>} values */
    async function join({ name }) {
      await ensureUser(name);
      await requestWithRetry("POST", `/matches/${terms.id}/join`, { invite_code: route.id });
      go(`/match/${terms.id}`, true);
    }
    const mustSignIn = needsAccount(me, terms.rated);
    const host = terms.seats.find((seat) => seat.user_id === terms.creator_id);
    const hasOtherDeck = terms.deck_definition !== null && terms.options.deck !== "standard";
    const signIn = !mustSignIn ? T.invite.haveAccount : terms.rated ? T.invite.rated : T.invite.signIn;
    return html`
      <${Page} title=${T.invite.title(host?.label ?? "", gameName(terms.ruleset))}>
        <p>${T.home.pitches[terms.game === "scuttle" ? "scuttle" : "cuttle"]}</p>
        <p>${termsText(terms)}</p>
        ${
          hasOtherDeck &&
          html`
            <p>${T.invite.otherDeck}</p>
          `
        }
        ${
          terms.deck_definition &&
          html`
            <${ReadDeck} load=${() => terms.deck_definition} />
          `
        }
        <p>${T.invite.seats}</p>
        <ul>
          ${terms.seats.map(
            (seat) =>
              seat.user_id &&
              html`
                <li><${NameLink} user=${seat} /></li>
              `,
          )}
        </ul>
        ${
          terms.custom_deal &&
          html`
            <p>${T.invite.arranged}</p>
          `
        }
        ${
          !mustSignIn &&
          html`
            <${Form} label=${T.waiting.join} submit=${join}>
              ${
                isNameless(me) &&
                html`
                  <${NameField} name="name" />
                `
              }
            <//>
          `
        }
        ${
          (!me || mustSignIn) &&
          html`
            <a href="/you?next=${location.pathname}">${signIn}</a>
          `
        }
        ${
          // That page shows the standard deck's cards. The table's own Rules have these.
          !hasOtherDeck &&
          html`
            <a href="/help?game=${terms.game}">${T.help.title}</a>
          `
        }
      <//>
    `;
  },
);
