// Over the table: the way home, any draw offer, the hint or the chat, the rules and the menu.
import { call } from "../api.js";
import { useWaitingBeside } from "../inbox.js";
import { Help } from "../screens/help.js";
import { placeText } from "../table/card.js";
import { ReadingAids } from "../table/reading-aids.js";
import { T } from "../text.js";
import { Button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { Badge, Heading } from "../ui/page.js";
import { othersIn } from "../ui/people.js";
import { classes, html, useEffect } from "../ui/preact.js";
import { ChatButton } from "./chat.js";
import { openDrawOffer, openMenu } from "./menu.js";
import { isOfferedDraw } from "./reader.js";

const HINTS = 4;

/** @param {string} game @param {Schemas["RuleSetGuide"]} guide @param {Deck | null} deck */
export function showRules(game, guide, deck) {
  openDialog(
    T.help.title,
    html`
      <${ReadingAids} deck=${deck} />
      <${Help} game=${game} guide=${guide} deck=${deck} />
    `,
  );
}

/**
 * @param {{feed: import("./feed.js").Feed, view: import("./sheets.js").View, guide: Guide, title: string,
 *   moves: LegalMove[], play: (move: LegalMove) => void, ownMenu?: () => void}} props
 */
export function Header({ feed, view, guide, title, moves, play, ownMenu }) {
  const { match, path } = feed;
  const { you, seats, tournament_id: tournament } = match;
  const elsewhere = useWaitingBeside(match.id).length;
  const isOffered = !match.one_device && isOfferedDraw(match);
  const offerer = match.draw_offer && seats[match.draw_offer.seat].label;
  useEffect(() => (offerer ? () => closeDialog(T.menu.drawOfferBy(offerer)) : undefined), [offerer]);
  const mayHint =
    !match.rated &&
    !match.tournament_id &&
    moves.length > 1 &&
    seats.every(({ seat, kind }) => seat === you || kind === "builtin_bot");

  /** Two cards of one name may be on offer. @param {LegalMove} move */
  function label({ kind, cards, target, text }) {
    if (kind !== "choose") return text;
    const place = view.scene.cards.find(({ id }) => id === cards[0]);
    return place
      ? T.match.moveAt(text, placeText(place, seats, you))
      : T.match.choose(seats[Number(target?.at(-1))].label);
  }

  async function openHint() {
    /** @type {Schemas["Hint"]} */
    const hint = await call("GET", `${path}/hint`);
    const hinted = hint.moves.flatMap((each) =>
      moves.filter(({ move }) => move === each.move).map((legal) => ({ ...each, legal, text: label(legal) })),
    );
    // Copies of a card read alike.
    const distinct = hinted.filter(({ text }, place) => hinted.findIndex((each) => each.text === text) === place);
    const choices = distinct.slice(0, HINTS).map(
      ({ legal, text, win_chance: chance, reason }) => html`
        <${Button} act=${() => (closeDialog(), play(legal))}>
          ${T.match.hinted(chance, text)}
          ${
            reason &&
            html`
              <small>${reason}</small>
            `
          }
        <//>
      `,
    );
    openDialog(
      T.match.hint,
      html`
        <p>${T.match.hintHelp}</p>
        ${choices}
      `,
    );
  }

  const openRules = () => showRules(match.game, guide, view.deck);
  return html`
    <header class=${classes(isOffered && "offered")}>
      <a
        href=${tournament ? `/tournament/${tournament}` : "/"}
        aria-label=${tournament ? T.tournaments.back : T.match.home(elsewhere)}
      >
        ‹
        <${Badge} count=${elsewhere} />
      </a>
      <${Heading}
        title=${title}
        tab=${match.legal_moves.length && !match.one_device ? T.match.yourTurnTab(title) : title}
      />
      ${
        isOffered &&
        html`
          <${Button} look="offer" act=${() => openDrawOffer(feed)}>${T.menu.drawOffered}<//>
        `
      }
      ${
        mayHint &&
        html`
          <${Button} key="hint" act=${openHint}>${T.match.hint}<//>
        `
      }
      ${
        you !== null &&
        !match.one_device &&
        othersIn(match).length > 0 &&
        html`
          <${ChatButton} key="chat" feed=${feed} />
        `
      }
      ${
        !isOffered &&
        html`
          <${Button} key="rules" act=${openRules}>${T.match.rules}<//>
        `
      }
      <${Button} key="menu" act=${ownMenu ?? (() => openMenu(feed, isOffered ? openRules : null))}>${T.match.menu}<//>
    </header>
  `;
}
