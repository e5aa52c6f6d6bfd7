// A deck of one's own, in a form.
import { openDeck } from "../table/deck-sheet.js";
import { Button, Field, Section, confirmFirst } from "../ui/controls.js";
import { closeDialog } from "../ui/overlays.js";
import { Page } from "../ui/page.js";
import { html, useState } from "../ui/preact.js";
import { Cards } from "./cards.js";
import { useChecking } from "./checking.js";
import { TextArea } from "./fields.js";
import { exportDeck } from "./files.js";
import { membersScreen } from "./members.js";
import { Mistakes, openMistakes } from "./mistakes.js";
import { definitionOf, keptCards, totalOf } from "./model.js";
import { loadOpening } from "./opening.js";
import { SaveBar } from "./save-bar.js";
import { useEditing } from "./saving.js";
import { T } from "./text.js";
import { Trial } from "./trial.js";

export const EditorScreen = membersScreen(loadOpening, function Editor({ me, ...opening }) {
  const { deck, saved, isSaved, isKept, isBehind, change, discard, fileOf, store } = useEditing(me, opening);
  const { check, mistakes, effectOf } = useChecking(deck);
  // An object, so that asking for the open card again brings it into view again.
  const [opened, setOpened] = useState(/** @type {import("./cards.js").Opened} */ ({}));
  const { vocabulary } = opening;
  const { limits } = vocabulary;
  const total = totalOf(deck);
  // Nobody who has not begun has made a mistake.
  const shown = deck.cards.length ? mistakes : [];

  /** @param {import("./checking.js").Mistake[]} found */
  const showMistakes = (found) => openMistakes(found, deck, (id) => setOpened({ id }));

  /** Null, with its mistakes shown, unless it has none. */
  async function fileText() {
    const unchanged = fileOf(deck);
    if (unchanged) return unchanged;
    const { mistakes: found, source } = await check();
    if (!source) showMistakes(found);
    return source;
  }
  async function save() {
    const source = !isSaved && (await fileText());
    if (source) await store(deck, source);
  }
  async function download() {
    const source = await fileText();
    if (source) exportDeck(deck.name, source);
  }
  const confirmDiscard = () => confirmFirst(T.editor.discarding, () => (discard(), closeDialog()));
  /** @param {"name" | "description"} field */
  const typing = (field) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    change(() => ({ [field]: event.currentTarget.value }));

  return html`
    <${Page} title=${deck.name.trim() || T.names.none} look="deck-editor">
      <a href="/decks">${T.editor.back}</a>
      ${
        isBehind &&
        html`
          <div class="caution stacked">
            <p>${T.editor.behind}</p>
            <${Button} act=${confirmDiscard}>${T.editor.discard}<//>
          </div>
        `
      }
      <div class="about-deck">
        <${Field}
          label=${T.editor.name}
          value=${deck.name}
          maxlength=${limits.name}
          autocomplete="off"
          onInput=${typing("name")}
        />
        <${TextArea}
          label=${T.editor.description}
          rows="1"
          value=${deck.description}
          maxlength=${limits.description}
          onInput=${typing("description")}
        />
      </div>
      <${Section} title=${T.cards.title}>
        <p>${T.cards.summary(total, keptCards(deck).length, limits)}</p>
        <${Mistakes} mistakes=${shown.filter(({ card }) => card === undefined)} />
        <${Cards} ...${{ deck, change, vocabulary, mistakes, effectOf, opened, setOpened }}>
          ${
            total > 0 &&
            html`
              <${Button} act=${() => openDeck(definitionOf(deck))}>${T.cards.read}<//>
            `
          }
        <//>
      <//>
      <div class="deck-uses">
        <section class="stacked">
          <h2 id="play-with-deck" tabindex="-1">${T.play.title}</h2>
          ${
            saved &&
            html`
              <a class="button primary" href="/one-device?ruleset=scuttle&deck=${saved.id}">${T.play.oneDevice}</a>
              <a class="button" href="/new?ruleset=scuttle&deck=${saved.id}">${T.play.online}</a>
            `
          }
          <p class="caution">${!isSaved && (saved ? T.play.asSaved : T.play.saveFirst)}</p>
          <p>${T.play.terms}</p>
        </section>
        <${Trial} saved=${saved} isSaved=${isSaved} sizes=${opening.sizes} />
        <${Section} title=${T.files.title}>
          <p>${T.files.about}</p>
          <${Button} act=${download}>${T.files.export}<//>
          <small>${/^\s*#/m.test(saved?.source ?? fileOf(deck) ?? "") && T.files.comments}</small>
          ${
            saved &&
            !isSaved &&
            html`
              <${Button} look="quiet" act=${confirmDiscard}>${T.editor.discard}<//>
            `
          }
        <//>
      </div>
      <${SaveBar}
        ...${{ isSaved, isKept, total, limits, save }}
        mistakeCount=${shown.length}
        showMistakes=${() => showMistakes(shown)}
        goToPlay=${() => goTo("play-with-deck")}
      />
    <//>
  `;
});

/** A link to an anchor would make the router load the screen again. @param {string} id */
function goTo(id) {
  const heading = document.getElementById(id);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
