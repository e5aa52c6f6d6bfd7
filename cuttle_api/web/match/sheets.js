// A closer look: at one card and its uses, at a pile, or at a seat's cards.
import { LooseCard, cardName, placeText, whereabouts } from "../table/card.js";
import { kindOf } from "../table/pirate-cards.js";
import { isInPile } from "../table/scene.js";
import { UseSigns } from "../table/signs.js";
import { Speaker } from "../table/speech.js";
import { WORDS } from "../table/text.js";
import { T } from "../text.js";
import { Button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { NameLink } from "../ui/people.js";
import { html, useLayoutEffect, useRef } from "../ui/preact.js";
import { chooseUse, fitting } from "./picker.js";

/** @typedef {{scene: Scene, seats: Seat[], you: number | null, deck: Deck | null}} View */

/** A card that has been laid down, or waits to be allowed, shows the use that it was put to. A treasure shows what it gave up too. @type {Record<string, string[]>} */
const IN_EFFECT = {
  points: ["points"],
  royals: ["royal", "glasses"],
  jacks: ["jack"],
  treasures: ["treasure", "ability"],
  permanents: ["ability"],
  row: ["ability"],
  bank: ["treasure"],
  use: ["ability"],
  cancelling: ["cancel"],
};

/** @param {string} kind @returns {string | undefined} */
const titleOf = (kind) => (kind === "cancel" ? WORDS.cancel : T.match.uses[kind]);

/** A playing card's uses need their names. Scuttle!'s read well without.
 * @param {Deck | null} deck @param {string} card @param {Schemas["CardUse"][]} uses */
const inSpeech = (deck, card, uses) =>
  [`${cardName(deck, card)}.`, ...uses.map(({ kind, text }) => (deck ? text : `${titleOf(kind)}: ${text}`))].join(" ");

/**
 * `guides` has this position's first, if it has come. Only that one's reasons are still true.
 * @param {View & {card: string, guides: (Guide | null)[], moves: LegalMove[], picked: Picked,
 *   take: (step: import("./picker.js").Step) => void, close: false | (() => void)}} props
 */
export function CardSheet({ scene, seats, you, deck, card, guides, moves, picked, take, close }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const isByKeyboard = document.activeElement?.matches(".card:focus-visible");
    if (close && isByKeyboard) element.current?.focus({ preventScroll: true });
  }, [card, picked.target]);

  const place = scene.cards.find(({ id }) => id === card);
  const [current, general] = guides.map((guide) => guide?.cards.find((each) => each.card === card)?.uses);
  const waiting = scene.turn.chain.find((step) => step.card === card);
  const isOwn = (place?.zone === "playing" && !waiting) || (place?.zone === "hand" && place.seat === you);
  const open = fitting(moves, picked);
  const legalKinds = [...new Set(open.map(({ kind }) => kind))];
  const uses = current ?? general ?? [];
  const inEffect = IN_EFFECT[waiting?.do ?? place?.zone ?? ""];
  /** @param {Schemas["CardUse"]} use */
  const applies = ({ kind }) => inEffect?.includes(kind) ?? true;
  const others = picked.target ? [] : uses.filter((use) => !legalKinds.includes(use.kind) && applies(use));
  /** @param {string} kind */
  const heading = (kind) =>
    place?.zone === "treasures"
      ? kind === "ability" && T.match.unused
      : !inEffect
        ? (titleOf(kind) ?? kind)
        : you !== null && (waiting ?? place)?.seat !== you && T.match.forItsOwner;
  const reasons = isOwn && current ? others.map(({ reason }) => reason) : [];
  const sharedReason = reasons.length > 1 && new Set(reasons).size === 1 && reasons[0];

  /** @param {string} use */
  const signs = (use) =>
    deck &&
    html`
      <${UseSigns} use=${use} kind=${kindOf(deck, card)} task=${scene.turn.task} />
    `;

  /** @param {string} kind */
  function legalUse(kind) {
    const [move] = open.filter((each) => each.kind === kind);
    if (move.cards.length > picked.cards.length)
      return html`
        <p class="use"><b>${T.match.oneMore}</b></p>
      `;
    const title = (!picked.target && titleOf(kind)) || move.text;
    return html`
      <${Button} key=${kind} look="use" data-use=${kind} act=${() => take(chooseUse(moves, picked, kind))}>
        ${signs(kind)}
        <b>${title}</b>
        <span dir="auto">${uses.find((use) => use.kind === kind)?.text}</span>
      <//>
    `;
  }
  return html`
    <section ref=${element} class="sheet" tabindex="-1" aria-label=${cardName(deck, card)}>
      <header>
        <h2><bdi>${cardName(deck, card)}</bdi></h2>
        <small>${place && !isOwn && whereabouts(scene, place, seats, you)}</small>
        <${Speaker} text=${inSpeech(deck, card, (general ?? uses).filter(applies))} isTapped=${Boolean(close)} />
        ${
          close &&
          html`
            <button class="close" aria-label=${T.close} onClick=${close}>×</button>
          `
        }
      </header>
      ${legalKinds.map(legalUse)}${scene.notes[card]?.map(
        (note) =>
          T.match.notes[note] &&
          html`
            <p class="use">${T.match.notes[note]}</p>
          `,
      )}
      ${others.map(
        ({ kind, text }, number) => html`
          <p class="use">
            ${signs(kind)}
            ${
              heading(kind) &&
              html`
                <b>${heading(kind)}</b>
              `
            }
            <span dir="auto">${text}</span>
            ${
              !sharedReason &&
              reasons[number] &&
              html`
                <em>${reasons[number]}</em>
              `
            }
          </p>
        `,
      )}
      ${
        sharedReason &&
        html`
          <p class="use"><em>${sharedReason}</em></p>
        `
      }
    </section>
  `;
}

/** @param {{text: string, close: () => void}} props */
export function IntroSheet({ text, close }) {
  return html`
    <section class="sheet" aria-label=${T.match.thisTable}>
      <header>
        <h2>${T.match.thisTable}</h2>
        <${Speaker} text=${text} isTapped=${false} />
        <button class="close" aria-label=${T.close} onClick=${close}>×</button>
      </header>
      <p class="intro">${text}</p>
    </section>
  `;
}

/** @param {View & {cards: TableCard[], select: (id: string) => void}} props */
export function PileSheet({ scene, deck, cards, select }) {
  return html`
    <section class="sheet" aria-label=${T.table.piles[scene.game]}>
      <header><h2>${T.table.piles[scene.game]}</h2></header>
      <${Spread} deck=${deck} cards=${[...cards].reverse()} select=${select} />
    </section>
  `;
}

/** @param {{deck: Deck | null, cards: TableCard[], select: (id: string) => void}} props */
function Spread({ deck, cards, select }) {
  if (!cards.length)
    return html`
      <p>${T.table.noCards}</p>
    `;
  return html`
    <div class="cards spread">
      ${cards.map(
        ({ id }) => html`
          <${LooseCard} key=${id} deck=${deck} id=${id} onTap=${select} />
        `,
      )}
    </div>
  `;
}

/** @param {Deck | null} deck @param {TableCard[]} cards @param {(id: string) => void} select */
function spreadInDialog(deck, cards, select) {
  return html`
    <${Spread} deck=${deck} cards=${cards} select=${(/** @type {string} */ id) => (closeDialog(), select(id))} />
  `;
}

/** @param {View} view @param {(id: string) => void} select */
export function openPile({ scene, deck }, select) {
  openDialog(T.table.piles[scene.game], spreadInDialog(deck, scene.cards.filter(isInPile).reverse(), select));
}

/** @param {View} view @param {number | null} seat @param {(id: string) => void} select
 * @param {string} opening The first of the rules. */
export function openSeat({ scene, seats, you, deck }, seat, select, opening, hasProfile = true) {
  const own = scene.cards.filter(
    (card) => card.id && card.seat === seat && !isInPile(card) && !["deck", "playing"].includes(card.zone),
  );
  const groups = [...new Set(own.map(({ zone }) => zone))].map(
    (zone) => html`
      <h3>${placeText({ zone, seat, on: null }, seats, you)}</h3>
      ${spreadInDialog(
        deck,
        own.filter((card) => card.zone === zone),
        select,
      )}
    `,
  );
  openDialog(seat === null ? T.table.robot : seat === you ? T.table.you : seats[seat].label, [
    html`
      ${
        seat !== null &&
        hasProfile &&
        html`
          <p>
            ${`${T.people.profile} `}
            <${NameLink} user=${seats[seat]} />
          </p>
        `
      }
      <p>${opening}</p>
    `,
    groups,
  ]);
}
