// The deck's cards at a glance, of which one at a time is open.
import { Arming, isMeant, useIsArmed } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { classes, html, useEffect, useRef } from "../ui/preact.js";
import { CardForm } from "./card-form.js";
import { Face } from "./face.js";
import { definitionOf, hasOldText, keptCards, nextId } from "./model.js";
import { T } from "./text.js";

/** @import {FormCard, FormDeck, Vocabulary} from "./model.js" */
/** @import {Mistake} from "./checking.js" */
/** The open card, or else the one whose row takes the focus back. @typedef {{id?: number, isNew?: boolean, left?: number}} Opened */

/** @param {{deck: FormDeck, change: (changesTo: (deck: FormDeck) => Partial<FormDeck>) => void, vocabulary: Vocabulary,
 *   mistakes: Mistake[], effectOf: (card: FormCard) => string | undefined, opened: Opened,
 *   setOpened: (opened: Opened) => void, children: Children}} props */
export function Cards({ deck, change, vocabulary, mistakes, effectOf, opened, setOpened, children }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const item = list.current?.querySelector(`[data-id="${opened.id ?? opened.left}"]`);
    const target = /** @type {HTMLElement | null | undefined} */ (
      item?.querySelector(opened.isNew ? "input" : opened.id === undefined ? "button" : ".card-form")
    );
    target?.focus({ preventScroll: true });
    if (target instanceof HTMLInputElement) target.select();
    const isBeside = item && getComputedStyle(item).display === "contents";
    const row = item?.firstElementChild;
    row?.scrollIntoView({ block: isBeside || opened.id === undefined ? "nearest" : "start" });
    if (isBeside) item.querySelector(".card-form")?.scrollIntoView({ block: "nearest" });
  }, [opened]);

  /** @param {number} id @param {Partial<FormCard>} changes */
  const edit = (id, changes) =>
    change(({ cards }) => ({ cards: cards.map((card) => (card.id === id ? { ...card, ...changes } : card)) }));
  /** @param {Omit<FormCard, "id">} card @param {number} index */
  function insert(card, index) {
    const id = nextId(deck);
    change(({ cards }) => ({ cards: cards.toSpliced(index, 0, { ...card, id, key: undefined }) }));
    setOpened({ id, isNew: true });
  }
  const add = () =>
    insert({ name: T.names.newCard, count: 1, doubloons: 1, text: "", textFor: "", abilities: [] }, deck.cards.length);

  const [kept, kinds] = [keptCards(deck), definitionOf(deck).cards];
  const items = deck.cards.map((card, index) => {
    const { id } = card;
    /** @param {boolean} isRemoved */
    const setRemoved = (isRemoved) => (edit(id, { isRemoved }), setOpened({ left: id }));
    if (card.isRemoved)
      return html`
        <li key=${id} data-id=${id}>
          <div class="card-row removed">
            <span>${T.cards.removed(T.names.ofCard(card))}</span>
            <${Button} aria-label=${T.cards.bringBack(T.names.ofCard(card))} act=${() => setRemoved(false)}>
              ${T.cards.undo}
            <//>
          </div>
        </li>
      `;
    const isOpen = id === opened.id;
    const shared = {
      card,
      kind: kinds[kept.indexOf(card)],
      effect: effectOf(card),
      mistakes: mistakes.filter((mistake) => mistake.card === id),
    };
    return html`
      <li key=${id} data-id=${id}>
        <${CardRow} ...${shared} isOpen=${isOpen} toggle=${() => setOpened(isOpen ? { left: id } : { id })} />
        ${
          isOpen &&
          html`
            <div class="beside-cards">
              <${CardForm}
                ...${shared}
                vocabulary=${vocabulary}
                edit=${(/** @type {Partial<FormCard>} */ changes) => edit(id, changes)}
                close=${() => setOpened({ left: id })}
                duplicate=${() => insert(card, index + 1)}
                remove=${() => setRemoved(true)}
              />
            </div>
          `
        }
      </li>
    `;
  });
  return html`
    <${Arming} situation=${`${opened.id} ${kept.length}`}>
      <div class=${classes("edited-cards stacked", opened.id !== undefined && "has-open")}>
        <ul ref=${list}>
          ${items}
        </ul>
        <div class="row">
          <${Button} look=${items.length ? "" : "primary"} act=${add}>${T.cards.add}<//>
          ${children}
        </div>
        <p class="beside-cards">${opened.id === undefined && (items.length ? T.cards.choose : T.cards.none)}</p>
      </div>
    <//>
  `;
}

/** @param {{card: FormCard, kind: DeckCard, effect?: string, mistakes: Mistake[], isOpen: boolean, toggle: () => void}} props */
function CardRow({ card, kind, effect, mistakes, isOpen, toggle }) {
  const isArmed = useIsArmed();
  return html`
    <button
      type="button"
      class=${classes("card-row", mistakes.length > 0 && "faulty")}
      aria-expanded=${isOpen}
      aria-disabled=${!isArmed}
      onClick=${(/** @type {MouseEvent} */ event) => isMeant(event, isArmed) && toggle()}
    >
      <${Face} kind=${kind} look="tiny" />
      <span class="words">
        <b><bdi>${T.names.ofCard(card)}</bdi></b>
        <small>${card.text.trim() || effect || T.cards.worth(card.doubloons)}</small>
        ${mistakes.map(
          ({ text }) => html`
            <span class="mistake">${text}</span>
          `,
        )}
        ${
          hasOldText(card) &&
          html`
            <span class="caution">${T.cards.oldText}</span>
          `
        }
      </span>
      <span role="img" aria-label=${T.cards.copies(card.count)}>×${card.count}</span>
    </button>
  `;
}
