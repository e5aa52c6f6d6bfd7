// A knockout's bracket, or a double knockout's two.
import { Section, Select } from "../ui/controls.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { PairingCard } from "./pairings.js";
import { T } from "./text.js";
import { keyOf, layOut } from "./tree.js";

/** In em, so that a bracket grows with its text. */
const [WIDTH, GAP, ROW, HEAD] = [11.5, 1.5, 4.1, 2];
/** Finished rounds with more places than this are left out at first. */
const TALLEST = 16;
/** Enough of the next round to show that there is one. */
const PEEK_PX = 48;

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {Feed} feed @returns {[string, Slot[]][]} */
export function treesOf({ slots }) {
  const losers = slots.filter(({ section }) => section === "losers");
  const main = slots.filter(({ section }) => section !== "losers");
  return losers.length
    ? [
        [T.bracket.winners, main],
        [T.bracket.losers, losers],
      ]
    : [[T.bracket.title, main]];
}

/** The earliest round that is still open, or is short enough to take in. @param {Slot[]} slots */
export function firstRoundShown(slots, tallest = TALLEST) {
  /** @param {number} round */
  const sizeOf = (round) => slots.filter((slot) => slot.round === round).length;
  return slots.find(({ round, pairing }) => pairing?.status !== "finished" || sizeOf(round) <= tallest)?.round ?? 0;
}

/** @param {{feed: Feed}} props */
export const Brackets = ({ feed }) =>
  treesOf(feed).map(
    ([title, slots]) => html`
      <${Bracket} key=${title} feed=${feed} title=${title} slots=${slots} />
    `,
  );

/** @param {{feed: Feed, title: string, slots: Slot[]}} props */
function Bracket({ feed, title, slots }) {
  const [chosen, choose] = useState("");
  const from = Number(chosen) || firstRoundShown(slots);
  const shown = slots.filter(({ round }) => round >= from);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (box.current && scrollToPlay(box.current)), []);
  const rounds = new Map(slots.map((slot) => [`${slot.round}`, slot.title]));
  return html`
    <${Section} title=${title}>
      ${
        rounds.size > 4 &&
        slots.length > TALLEST &&
        html`
          <div class="narrow">
            <${Select} label=${T.bracket.from} choices=${[...rounds]} value=${`${from}`} choose=${choose} />
          </div>
        `
      }
      <div
        ref=${box}
        class=${classes("scrolls", shown.length > 2 * TALLEST && "tall")}
        role="group"
        aria-label=${title}
        tabindex="0"
      >
        <${Tree} feed=${feed} slots=${shown} />
      </div>
      <small>${slots[0]?.section === "main" && T.pairings.help}</small>
    <//>
  `;
}

/** A phone shows two rounds: first the reader's own match, or any other, or else the last that was played. @param {HTMLElement} box */
function scrollToPlay(box) {
  const card =
    box.querySelector(".live:has(.own)") ?? box.querySelector(".live") ?? [...box.querySelectorAll("button")].at(-1);
  if (!card) return;
  const [inner, outer] = [card.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollTo(inner.right - outer.right + PEEK_PX, inner.top - outer.top - outer.height / 2);
}

/** @param {{feed: Feed, slots: Slot[]}} props */
export function Tree({ feed, slots }) {
  const { columns, rows } = layOut(slots);
  const numbers = new Map(feed.slots.map((slot, index) => [keyOf(slot), index + 1]));
  const [width, height] = [columns.length * (WIDTH + GAP) - GAP, HEAD + rows * ROW];
  /** @param {{column: number}} placed */
  const left = ({ column }) => column * (WIDTH + GAP);
  /** @param {{row: number}} placed */
  const middle = ({ row }) => HEAD + (row + 0.5) * ROW;
  const lines = columns
    .flat()
    .flatMap((to) =>
      to.feeders.map(
        (from) => `M${left(from) + WIDTH} ${middle(from)}H${left(to) - GAP / 2}V${middle(to)}H${left(to)}`,
      ),
    );
  /** @param {import("./tree.js").Placed} placed */
  const card = ({ slot, row }) => html`
    <li key=${slot.table} style=${{ top: `${middle({ row })}em` }}>
      <${PairingCard}
        feed=${feed}
        pairing=${slot.pairing}
        ids=${slot.user_ids}
        unknown=${slot.sources.map((source) => source && T.bracket.source(source.takes, numbers.get(keyOf(source))))}
        number=${numbers.get(keyOf(slot))}
      />
    </li>
  `;
  return html`
    <div class="bracket" style=${{ width: `${width}em`, height: `${height}em` }}>
      <svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><path d=${lines.join("")} /></svg>
      ${columns.map(
        (places, column) => html`
          <div key=${places[0].slot.round} style=${{ left: `${left({ column })}em`, width: `${WIDTH}em` }}>
            <h3>${places[0].slot.title}</h3>
            <ol>
              ${places.map(card)}
            </ol>
          </div>
        `,
      )}
    </div>
  `;
}
