// Screens that are fetched when they are first opened, so that the first load stays small.
import { T } from "../text.js";
import { screen } from "./page.js";
import { html } from "./preact.js";

/** @param {string} href */
export function loadStyles(href) {
  if (document.querySelector(`link[href="${href}"]`)) return;
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );
}

/** @param {() => Promise<unknown>} loadScreen @param {string} styles */
export const lazy = (loadScreen, styles) =>
  screen(
    () =>
      Promise.all([loadScreen(), loadStyles(styles)]).then(
        ([Screen]) => ({ Screen }),
        // A browser remembers that an import failed, until the page is loaded again.
        () => Promise.reject(new Error(T.errors.notLoaded)),
      ),
    ({ Screen, route }) => html`
      <${Screen} ...${route} />
    `,
  );
