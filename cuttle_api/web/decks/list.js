// Your decks, and the ways to begin another.
import { call, get, hasStatus, list } from "../api.js";
import { dateText } from "../format.js";
import { Button, Section, confirmFirst } from "../ui/controls.js";
import { closeDialog, toast } from "../ui/overlays.js";
import { Page } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { draftsOf, dropDraft, newPlace } from "./drafts.js";
import { ImportButton } from "./files.js";
import { membersScreen } from "./members.js";
import { totalOf } from "./model.js";
import { T } from "./text.js";

/** @import {OwnDeck, Vocabulary} from "./model.js" */

export const ListScreen = membersScreen(
  async (_me, _route, signal) => {
    /** @type {[OwnDeck[], RuleSet, Vocabulary]} */
    const [decks, ruleset, vocabulary] = await Promise.all([
      list("/decks", signal),
      get("/rulesets/scuttle", signal),
      get("/rulesets/scuttle/vocabulary", signal),
    ]);
    return { decks, supplied: ruleset.decks, vocabulary };
  },
  function List({ me, decks, supplied, vocabulary, reload }) {
    const drafts = draftsOf(me);
    const unsaved = drafts.filter(({ place }) => !decks.some(({ id }) => id === place));
    const hasRoom = decks.length < vocabulary.limits.decks;

    /** @param {string} place @param {string} name @param {boolean} isSaved */
    const confirmDelete = (place, name, isSaved) =>
      confirmFirst(T.list.deleting(name, isSaved), async () => {
        // It may have been deleted on another device.
        if (isSaved)
          await call("DELETE", `/decks/${place}`).catch((error) => hasStatus(error, 404) || Promise.reject(error));
        dropDraft(me, place);
        closeDialog();
        toast(T.list.deleted);
        reload();
      });

    /** @param {{place: string, name: string, about: string, note?: string | false, isSaved: boolean}} deck */
    const row = ({ place, name, about, note, isSaved }) => html`
      <li key=${place} class="listed">
        <a href="/deck/${place}">
          <b><bdi>${name}</bdi></b>
          <small>
            ${
              note &&
              html`
                <mark>${note}</mark>
              `
            }${about}
          </small>
        </a>
        ${
          isSaved &&
          hasRoom &&
          html`
            <span>
              <a class="button quiet" href="/deck/${newPlace(place)}" aria-label=${T.list.copyOne(name)}>
                ${T.list.copy}
              </a>
            </span>
          `
        }
        <${Button} look="quiet" aria-label=${T.list.deleteOne(name)} act=${() => confirmDelete(place, name, isSaved)}>
          ${T.list.delete}
        <//>
      </li>
    `;
    const rows = [
      ...unsaved.map(({ place, deck }) => ({
        place,
        name: deck.name.trim() || T.names.none,
        about: T.cards.total(totalOf(deck)),
        note: T.list.neverSaved,
        isSaved: false,
      })),
      ...decks.map(({ id, name, card_count: count, updated_at: updatedAt }) => ({
        place: id,
        name: name || T.names.none,
        about: `${T.cards.total(count)} · ${dateText(updatedAt)}`,
        note: drafts.some(({ place }) => place === id) && T.list.changed,
        isSaved: true,
      })),
    ];
    return html`
      <${Page} title=${T.list.title} look="decks">
        <p>${T.list.about}</p>
        ${
          rows.length > 0 &&
          html`
            <ul class="own-decks">
              ${rows.map(row)}
            </ul>
          `
        }
        <${Section} title=${T.list.begin}>
          ${
            hasRoom
              ? html`
                  ${supplied.map(({ id, name, description }) => beginning(id, T.list.from(name), description))}
                  ${beginning("", T.list.fromNothing, T.list.aboutNothing)}
                  <${ImportButton} me=${me} vocabulary=${vocabulary} />
                `
              : html`
                  <p>${T.list.full}</p>
                `
          }
          <small>${T.list.limits(vocabulary.limits)}</small>
        <//>
      <//>
    `;
  },
);

/** @param {string} origin @param {string} title @param {string} about */
const beginning = (origin, title, about) => html`
  <div class="listed beginning">
    <a href="/deck/${newPlace(origin)}">
      <b>${title}</b>
      <small>${about}</small>
    </a>
  </div>
`;
