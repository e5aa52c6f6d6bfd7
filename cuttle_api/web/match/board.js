// Playing or watching one match: the table, and the panel beside it.
import { gameName } from "../format.js";
import { noteTurn } from "../inbox-watch.js";
import { styleOf } from "../table/layout.js";
import { isInPile } from "../table/scene.js";
import { Table } from "../table/table.js";
import { T } from "../text.js";
import { Arming, isMeant, useArmedAfter } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { classes, html, useEffect, useState } from "../ui/preact.js";
import { Ask } from "./ask.js";
import { useChoosing } from "./choosing.js";
import { Context, useTournamentOf } from "./context.js";
import { Banner, NextSteps } from "./ending.js";
import { Header } from "./header.js";
import { Log } from "./log.js";
import { useNoteLine } from "./note.js";
import { clockOf, markSeen, usePacing } from "./pacing.js";
import { isOfferedDraw } from "./reader.js";
import { CardSheet, IntroSheet, PileSheet, openPile, openSeat } from "./sheets.js";
import * as picker from "./picker.js";

/** As in match.css: the panel is beside the table, and has room for a card's sheet. */
const WIDE = "(width >= 720px), (width >= 560px) and (orientation: landscape)";

/** A longer one does not fit in a phone's log, so it is also shown over the table. */
const LONGEST_OPENING = 140;

function useIsWide() {
  const [isWide, setWide] = useState(matchMedia(WIDE).matches);
  useEffect(() => {
    const query = matchMedia(WIDE);
    query.onchange = () => setWide(query.matches);
    return () => (query.onchange = null);
  }, []);
  return isWide;
}

/**
 * What is different where people share the device, or where a set position is played. Each part is optional.
 * @typedef {object} Setting
 * @property {string} [title] Whose go it is.
 * @property {() => void} [openMenu]
 * @property {(isLive: boolean) => Children} [header] In place of a match's.
 * @property {Children} [context]
 * @property {string} [opening] The log's first line.
 * @property {string[]} [pointedAt] Cards to draw the eye to.
 * @property {(isLive: boolean) => Children} [banner] In place of the result.
 * @property {Children} [ending] The next steps.
 * @property {false | ((isReading: boolean, clear: () => void) => Children)} [handover] While another person must decide.
 * @property {(isLive: boolean) => Children} [footer]
 */

/** @param {{feed: import("./feed.js").Feed, start: Match | null, guide: Guide, deck: Deck | null, setting?: Setting}} props */
export function Board({ feed, start, guide: wholeGuide, deck, setting }) {
  const { match, log } = feed;
  const [first] = useState(start ?? match);
  const { queue, isLive } = usePacing(feed, first);
  const { moves, picked, isSending, guide, take, play } = useChoosing(feed, isLive);
  const [hovered, setHovered] = useState(/** @type {string | null} */ (null));
  const [isDragging, setDragging] = useState(false);
  const isWide = useIsWide();
  const tournament = useTournamentOf(match);
  const noteLine = useNoteLine(match.id);
  // A card that leaves from under the mouse sends no word of it.
  useEffect(() => setHovered(null), [match.version]);
  const situation = JSON.stringify([moves.length > 0 && match.version, picked, isLive && match.status]);
  const isArmed = useArmedAfter(situation);

  const [opening] = wholeGuide.rules;
  const [hasIntro, setIntro] = useState(
    () =>
      !setting?.opening &&
      opening.length > LONGEST_OPENING &&
      match.you !== null &&
      !match.result &&
      !log.some(({ seat }) => seat === match.you),
  );
  useEffect(() => void ((picked.cards.length > 0 || isSending) && setIntro(false)), [picked, isSending]);
  useEffect(() => void (match.id && noteTurn(match)), [match.legal_moves.length > 0]);
  useEffect(() => void (match.id && isLive && markSeen(match)), [isLive, match.version]);

  const { scene } = queue;
  const { seats, you } = match;
  const view = { scene, seats, you, deck };
  const latest = log[queue.version - 1];
  const hasEnded = isLive && match.status !== "active";
  const clear = () => (setIntro(false), take({ picked: picker.NOTHING }));
  /** @param {string} id */
  const select = (id) => take({ picked: { cards: [id] } });

  /** @param {string} id @param {MouseEvent} event */
  function onTap(id, event) {
    const step = picker.tap(moves, picked, id);
    const isRivals = scene.cards.some((card) => card.id === id && card.zone === "points" && card.seat !== you);
    if (isRivals && picker.isTooLowFor(moves, picked, id)) toast(T.match.tooLow);
    if (!step.move || isMeant(event, isArmed)) take(step);
  }

  /** @param {MouseEvent} event */
  function onDeck(event) {
    const draw = moves.find(({ kind }) => kind === "draw");
    if (!isLive || !isMeant(event, isArmed)) return;
    if (picked.cards.length) clear();
    else if (draw) play(draw);
    else if (guide?.draw.reason) toast(guide.draw.reason);
  }

  /** @param {MouseEvent & {target: Element}} event */
  function onFelt({ target, detail }) {
    // The first of two taps may have been on what led here.
    if (!isLive && detail < 2) queue.skip();
    else if (isLive && !target.closest("button, .sheet")) clear();
  }

  /** @param {string} id */
  function marksOf(id) {
    const marks = picker.marksOf(moves, isLive ? picked : picker.NOTHING, id);
    const isFresh = latest?.seat !== you && latest?.movements.some(({ card }) => card === id);
    if (isLive && !isSending && !picked.cards.includes(id) && setting?.pointedAt?.includes(id))
      return [...marks, "pointed"];
    return isFresh && !marks.length && !picked.cards.length ? ["fresh"] : marks;
  }

  const [toField, anotherWay] =
    picked.cards.length === 1 && !picked.kind ? picker.droppable(moves, picked.cards[0], "field") : [];
  const explained = picked.cards.at(-1) ?? (isWide ? hovered : null);
  const inPile = scene.cards.filter(
    (card) => isInPile(card) && moves.some((move) => card.id && move.cards.includes(card.id)),
  );
  const mayExplain = isLive && !isSending && !isDragging && !picked.kind;
  const sheet =
    mayExplain && explained
      ? html`
          <${CardSheet}
            ...${view}
            card=${explained}
            guides=${[guide, wholeGuide]}
            moves=${moves}
            picked=${picked.cards.length ? picked : { cards: [explained] }}
            take=${take}
            close=${picked.cards.length > 0 && clear}
          />
        `
      : hasIntro && !hasEnded
        ? html`
            <${IntroSheet} text=${opening} close=${clear} />
          `
        : mayExplain &&
          inPile.length > 0 &&
          html`
            <${PileSheet} ...${view} cards=${inPile} select=${select} />
          `;
  /** @param {import("../table/layout.js").Layout} layout */
  const overlay = (layout) => [
    isWide &&
      toField &&
      !anotherWay &&
      html`
        <${Button} look="lay" style=${styleOf(layout.near.field)} act=${() => play(toField)}>${toField.text}<//>
      `,
    setting?.banner
      ? setting.banner(isLive)
      : hasEnded &&
        html`
          <${Banner} match=${match} layout=${layout} />
        `,
    !isWide &&
      sheet &&
      html`
        <div class="over" style=${{ height: `${layout.near.hand.y - 10 * layout.unit}px` }}>${sheet}</div>
      `,
  ];
  /** @param {string} zone */
  const dropText = (zone) =>
    picker
      .droppable(moves, picked.cards[0], zone)
      .map(({ text }) => text)
      .join(" / ");

  return html`
    <main
      class=${classes("board", isSending && "sending")}
      data-version=${isLive ? match.version : null}
      onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && (isLive ? clear() : queue.skip())}
    >
      ${
        setting?.header?.(isLive) ??
        html`
          <${Header}
            feed=${feed}
            view=${view}
            guide=${wholeGuide}
            moves=${moves}
            play=${play}
            title=${(isLive && setting?.title) || gameName(match.ruleset)}
            ownMenu=${setting?.openMenu}
          />
        `
      }
      <${Arming} situation=${situation}>
        <div class="felt" onClick=${onFelt}>
          <${Table}
            ...${view}
            you=${match.one_device ? null : you}
            near=${you ?? 0}
            acting=${isLive ? match.to_act : [latest?.seat ?? -1]}
            clockOf=${(/** @type {number} */ seat) => clockOf(feed, seat)}
            marksOf=${marksOf}
            isArmed=${isArmed}
            mayDraw=${moves.some(({ kind }) => kind === "draw")}
            onTap=${onTap}
            onHover=${isWide ? setHovered : undefined}
            onDeck=${onDeck}
            onPile=${() => isLive && openPile(view, select)}
            onSeat=${(/** @type {number | null} */ seat) => isLive && openSeat(view, seat, select, opening, !setting)}
            onPickUp=${(/** @type {string} */ id) => (setDragging(true), select(id))}
            onDrop=${(/** @type {string} */ id, /** @type {string | null} */ onto) => (setDragging(false), take(picker.drop(moves, id, onto)))}
            dropZones=${isDragging ? { field: dropText("field"), middle: dropText("middle") } : {}}
            overlay=${overlay}
          />
        </div>
        <div class="panel">
          ${
            setting
              ? isLive && setting.context
              : html`
                  <${Context} match=${isLive || match.status === "active" ? match : first} tournament=${tournament} />
                `
          }
          <${Log}
            closing=${isLive && !setting && (isOfferedDraw(match) ? T.menu.offerPending : noteLine)}
            entries=${log.slice(0, queue.version)}
            you=${you}
            opening=${`${setting?.opening ?? opening} ${T.match.tapACard}`}
          />
          ${isWide && sheet}
          ${
            hasEnded
              ? (setting?.ending ??
                html`
                  <${NextSteps} match=${match} tournament=${tournament} />
                `)
              : isLive && !isSending && setting?.handover
                ? setting.handover(picked.cards.length > 0, clear)
                : html`
                    <${Ask}
                      feed=${feed}
                      moves=${moves}
                      picked=${picked}
                      isLive=${isLive}
                      isSending=${isSending || (!isLive && queue.version < match.version && !log[queue.version])}
                      play=${play}
                      clear=${clear}
                      skip=${() => queue.skip()}
                    />
                  `
          }
          ${setting?.footer?.(isLive)}
        </div>
      <//>
    </main>
  `;
}
