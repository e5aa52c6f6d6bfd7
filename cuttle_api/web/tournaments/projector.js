// A tournament for a whole room to see: it fills the screen, and needs nobody at the keyboard.
import { tournamentStage, tournamentTerms } from "../format.js";
import { Button } from "../ui/controls.js";
import { Heading, useRefresh } from "../ui/page.js";
import { html, useEffect, useLayoutEffect, useRef } from "../ui/preact.js";
import { QrCode } from "../ui/share.js";
import { Tree, firstRoundShown, treesOf } from "./bracket.js";
import { Entrants, Outcome } from "./entrants.js";
import { isKnockout } from "./feed.js";
import { StartButton } from "./organiser.js";
import { PairingCards } from "./pairings.js";
import { Standings } from "./standings.js";
import { T } from "./text.js";

const [SMALLEST_PX, PAGED_PX, LARGEST_PX] = [16, 26, 40];
const TURN_PAGE_MS = 8000;
/** The most places that a bracket can have, one above another, and still be read from afar. */
const TALLEST = 12;

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {{feed: Feed}} props */
export function Projector({ feed }) {
  const { tournament, invitation } = feed;
  const { name, round, status, you, entrant_count: count } = tournament;
  return html`
    <main class="projector">
      <header>
        <div>
          <${Heading} title=${name} />
          <p>
            <b>${tournamentStage(tournament)}</b>
            ${` · ${T.tournaments.entrants(count)} · ${tournamentTerms(tournament)}`}
          </p>
        </div>
        <${Outcome} feed=${feed} />
        ${
          invitation &&
          round > 0 &&
          html`
            <${QrCode} url=${invitation} />
          `
        }
      </header>
      <div class="panes">${round > 0 ? results(feed) : lobby(feed)}</div>
      <footer>
        <a href=${feed.link()}>${T.projector.leave}</a>
        ${
          document.fullscreenEnabled &&
          html`
            <${Button} look="quiet" act=${() => document.documentElement.requestFullscreen()}>
              ${T.projector.fullScreen}
            <//>
          `
        }
        ${
          you?.is_organiser &&
          status === "waiting" &&
          html`
            <${StartButton} feed=${feed} />
          `
        }
      </footer>
    </main>
  `;
}

/** @param {Feed} feed */
const lobby = (feed) => html`
  ${
    feed.invitation &&
    html`
      <section class="scan">
        <h2>${T.projector.scan}</h2>
        <${QrCode} url=${feed.invitation} />
        <p>${feed.invitation}</p>
      </section>
    `
  }
  <${Pane} title=${T.entrants.title}><${Entrants} feed=${feed} isWhole /><//>
`;

/** @param {Feed} feed */
function results(feed) {
  const { tournament } = feed;
  const isSwiss = tournament.format === "swiss";
  const current = feed.pairings.filter(({ round, status }) =>
    isSwiss ? round === tournament.round : status === "active",
  );
  const pairings =
    current.length > 0 &&
    html`
      <${Pane} key="pairings" title=${isSwiss ? T.tournaments.round(tournament.round) : T.pairings.playing}>
        <${PairingCards} feed=${feed} pairings=${current} />
      <//>
    `;
  if (!isKnockout(tournament))
    return html`
      <${Pane} title=${T.standings.title} share=${isSwiss ? 1 : 3}><${Standings} feed=${feed} isBrief /><//>
      ${pairings}
    `;
  const trees = treesOf(feed).map(([title, all]) => {
    const from = firstRoundShown(all, TALLEST);
    const slots = all.filter(({ round }) => round >= from);
    return { title, slots, isTall: slots.filter(({ round }) => round === from).length > TALLEST };
  });
  if (pairings && trees.some(({ isTall }) => isTall)) return pairings;
  return html`
    <${Pane} key="bracket" title=${trees.length === 1 && T.bracket.title}>
      <div class="trees">
        ${trees.map(
          ({ title, slots }) => html`
            <div>
              ${
                trees.length > 1 &&
                html`
                  <h2>${title}</h2>
                `
              }
              <${Tree} feed=${feed} slots=${slots} />
            </div>
          `,
        )}
      </div>
    <//>
  `;
}

/** Its text is as large as fits. What is too long even so is shown a page at a time.
 * @param {{title: string | false, share?: number, children: Children}} props */
function Pane({ title, share = 1, children }) {
  const content = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (content.current && fitText(content.current)));
  useEffect(() => {
    const observer = new ResizeObserver(() => content.current && fitText(content.current));
    if (content.current?.parentElement) observer.observe(content.current.parentElement);
    return () => observer.disconnect();
  }, []);
  useRefresh(TURN_PAGE_MS, () => content.current && turnPage(content.current));
  return html`
    <section style=${{ flexGrow: share }}>
      ${
        title &&
        html`
          <h2>${title}</h2>
        `
      }
      <div ref=${content} class="fitted" role="group" aria-label=${title || T.bracket.title} tabindex="0">
        ${children}
      </div>
    </section>
  `;
}

/** @param {HTMLElement} box */
function fitText(box) {
  const { scrollTop } = box;
  let [fits, tooLarge] = [SMALLEST_PX, LARGEST_PX + 1];
  while (tooLarge - fits > 1) {
    const size = Math.floor((fits + tooLarge) / 2);
    box.style.fontSize = `${size}px`;
    if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) tooLarge = size;
    else fits = size;
  }
  box.style.fontSize = `${fits}px`;
  // What needs several pages anyway may as well be easy to read.
  if (box.scrollHeight > box.clientHeight) box.style.fontSize = `${PAGED_PX}px`;
  if (box.scrollWidth > box.clientWidth) box.style.fontSize = `${fits}px`;
  box.scrollTop = scrollTop;
}

/** Not while somebody is scrolling it themselves. @param {HTMLElement} box */
function turnPage(box) {
  if (box.matches(":focus-within")) return;
  const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
  box.scrollTop = isAtEnd ? 0 : box.scrollTop + 0.85 * box.clientHeight;
}
