// The board as one of several people holds it: whose go it is, the way to hand it on, and what follows the end.
import { Board } from "../match/board.js";
import { playAs } from "../token.js";
import { Arming } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { html, useEffect, useLayoutEffect, useRef } from "../ui/preact.js";
import { personToAct } from "./asking.js";
import { openSharedMenu } from "./menu.js";
import { dealAgain } from "./seating.js";
import { T } from "./text.js";

/** Long enough to see a move land, and to read of it. */
const LINGER_MS = 1500;

/** @typedef {import("./screen.js").Party} Party */
/** @typedef {import("./screen.js").Person} Person */

/**
 * @param {{party: Party, holder: Person, feed: import("../match/feed.js").Feed, start: Match | null,
 *   next?: Person, label: string, waitsForTap: boolean, pass: () => void}} props
 *   `next` is another person who must decide, and `label` is for the button that calls `pass`.
 */
export function SharedBoard({ party, holder, feed, start, next, label, waitsForTap, pass }) {
  const { match, path } = feed;
  useLayoutEffect(() => playAs(path, holder.secret), [holder]);
  const [acting] = match.to_act.map((seat) => match.seats[seat].label);
  const isAnswering = ["counter", "cancel"].includes(match.state?.phase ?? "");
  const [titleOf, nextOf] = isAnswering ? [T.shared.answerOf, T.shared.asked] : [T.shared.goOf, T.shared.next];
  // Beside one person's hand, another's name would say that it is theirs.
  const title = acting && (personToAct(party, match) ?? holder) === holder ? titleOf(acting) : "";
  /** @type {import("../match/board.js").Setting} */
  const setting = {
    title,
    openMenu: () => openSharedMenu(party, feed, pass),
    context: acting
      ? title &&
        html`
          <p class="whose-go"><bdi>${title}</bdi></p>
        `
      : html`
          <${Tally} match=${match} />
        `,
    ending: html`
      <${PlayAgain} party=${party} match=${match} />
    `,
    handover:
      next !== undefined &&
      ((isReading, clear) => html`
        <${Handover}
          key=${match.version}
          text=${nextOf(acting)}
          label=${(!party.isOpen || isReading) && label}
          waits=${waitsForTap || isReading}
          clear=${clear}
          pass=${pass}
        />
      `),
  };
  return html`
    <${Board} feed=${feed} start=${start} guide=${holder.guide} deck=${holder.deck} setting=${setting} />
  `;
}

/** A table that turns by itself has no button, or a late tap would land on the next person's Draw.
 * @param {{text: string, label: string | false, waits: boolean, clear: () => void, pass: () => void}} props */
function Handover({ text, label, waits, clear, pass }) {
  const status = useRef(/** @type {HTMLElement | null} */ (null));
  // A card that was played from the keyboard takes the focus with it.
  useLayoutEffect(
    () => void (document.activeElement === document.body && status.current?.focus({ preventScroll: true })),
    [],
  );
  useEffect(() => {
    if (waits) return;
    const timer = setInterval(() => document.querySelector("dialog[open]") || pass(), LINGER_MS);
    return () => clearInterval(timer);
  }, [waits]);
  // The board first lets go of a card that is being read, or the next person would get this one's guide to it.
  const passNow = () => (clear(), setTimeout(pass));
  return html`
    <${Arming}>
      <div class="ask handover">
        <p ref=${status} class="status" role="status" tabindex="-1">${text}</p>
        ${
          label &&
          html`
            <${Button} look="primary" act=${passNow}>${label}<//>
          `
        }
      </div>
    <//>
  `;
}

/** @param {{match: Match}} props */
function Tally({ match: { rematch_score: score, seats } }) {
  return (
    score &&
    html`
      <p class="context">${T.shared.wins(seats.map(({ label, seat }) => `${label} ${score.wins[seat]}`))}</p>
    `
  );
}

/** @param {{party: Party, match: Match}} props */
function PlayAgain({ party: { host, household, isWhole }, match }) {
  const hadRematch = useRef(match.rematch_id !== null).current;
  const again = async () => go(`/match/${await dealAgain(household, match, host)}`, true);
  return html`
    <${Arming}>
      <div class="ask many">
        ${
          isWhole &&
          html`
            <${Button} look="primary" act=${again}>${hadRematch ? T.shared.nextGame : T.ending.again}<//>
          `
        }
        <${Button} act=${() => go("/one-device")}>${T.shared.change}<//>
        <${Button} act=${() => go(`/replay/${match.id}`)}>${T.ending.replay}<//>
      </div>
    <//>
  `;
}
