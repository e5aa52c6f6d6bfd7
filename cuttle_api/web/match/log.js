// What has happened, the latest last. What came after the reader's last move stands out.
import { T } from "../text.js";
import { openDialog } from "../ui/overlays.js";
import { classes, html, useLayoutEffect, useRef } from "../ui/preact.js";

/** The rest is in the menu's History. */
const SHOWN = 80;
const LONGEST_IN_BOLD = 80;

/** @param {{entries: Entry[], you: number | null, opening: string, closing?: string | false}} props */
export function Log({ entries, you, opening, closing }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (list.current);
    const latest = /** @type {HTMLElement} */ (box.lastElementChild);
    const observer = new ResizeObserver(() => box.scrollTo(0, latest.offsetTop));
    observer.observe(box);
    return () => observer.disconnect();
  }, [entries.length, closing]);
  const lastOwn = entries.findLast(({ seat }) => you !== null && seat === you)?.version ?? 0;
  const newFrom = you === null ? entries.length : Math.min(lastOwn + 1, entries.length);
  return html`
    <div
      ref=${list}
      class="news"
      role="log"
      aria-label=${T.match.log}
      tabindex="0"
      onClick=${() => matchMedia("(pointer: coarse)").matches && openHistory(entries)}
    >
      <p key="opening" class=${lastOwn ? null : "new"}>${opening}</p>
      ${entries.slice(-SHOWN).map(
        ({ version, summary }) => html`
          <p key=${version} class=${classes(version >= newFrom && "new", summary.length < LONGEST_IN_BOLD && "brief")}>
            ${summary}
          </p>
        `,
      )}
      ${
        closing &&
        html`
          <p key="closing" class="new">${closing}</p>
        `
      }
    </div>
  `;
}

/** @param {Entry[]} entries */
export function openHistory(entries) {
  const lines = entries
    .map(
      ({ summary }) => html`
        <li>${summary}</li>
      `,
    )
    .reverse();
  openDialog(
    T.menu.history,
    lines.length
      ? html`
          <ol reversed>
            ${lines}
          </ol>
        `
      : html`
          <p>${T.menu.noMoves}</p>
        `,
  );
}
