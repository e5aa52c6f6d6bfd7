// An ordinary screen, and how any screen loads what it shows.
import { token } from "../token.js";
import { countOf, hasNewsSince, onNews, setTitle, useInbox } from "../inbox.js";
import { site } from "../site.js";
import { T } from "../text.js";
import { useLocation } from "../vendor/router.js";
import { closeDialog } from "./overlays.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "./preact.js";

const NEWS_APART_MS = 3000;

/** @param {string} path */
export function go(path, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** It takes the focus, so that a screen reader says where a link has led.
 * @param {{title: string, tab?: string}} props */
export function Heading({ title, tab = title }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => setTitle(tab.endsWith(site.name) ? tab : `${tab} · ${site.name}`), [tab]);
  return html`
    <h1 ref=${heading} tabindex="-1">${title}</h1>
  `;
}

/** @param {{count: number}} props */
export const Badge = ({ count }) =>
  count > 0 &&
  html`
    <span class="badge">${count}</span>
  `;

/** @param {{title: string, tab?: string, look?: string, children: Children}} props */
export function Page({ title, tab, look = "", children }) {
  const count = countOf(useInbox());
  const links = Object.entries(T.nav.links).map(
    ([href, text]) => html`
      <a href=${href} aria-current=${href === location.pathname ? "page" : null}>
        ${href === "/you" && !token() ? T.signIn.title : text}${
          href === "/" &&
          html`
            <${Badge} count=${count} />
          `
        }
      </a>
    `,
  );
  return html`
    <nav aria-label=${T.nav.name}>${links}</nav>
    <main class="page stacked ${look}">
      <${Heading} title=${title} tab=${tab} />
      ${children}
    </main>
  `;
}

/** @param {{error: Error}} props */
export function Failure({ error }) {
  const isAMatch = /^\/(match|replay)\//.test(location.pathname);
  return html`
    <${Page} title=${T.failure.title}>
      <p>${error.message}</p>
      ${
        isAMatch &&
        html`
          <a href="/you?next=${location.pathname}">${T.failure.signIn}</a>
        `
      }
      <a class="button" href="/">${T.failure.home}</a>
    <//>
  `;
}

/** While the page is in view, and on coming back to it. @param {number} ms @param {() => unknown} refresh */
export function useRefresh(ms, refresh) {
  const latest = useRef(refresh);
  latest.current = refresh;
  useEffect(() => {
    const run = () => document.hidden || latest.current();
    const timer = setInterval(run, ms);
    document.addEventListener("visibilitychange", run);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", run);
    };
  }, [ms]);
}

/** When the player's inbox, matches or tournaments change, while the page is in view. A burst makes one call at once
 * and one at its end. @param {() => unknown} refresh @param {number} loadedAt When the first load began. */
export function useNews(refresh, loadedAt) {
  const latest = useRef(refresh);
  latest.current = refresh;
  useLayoutEffect(() => {
    let [timer, ranAt] = [0, -NEWS_APART_MS];
    const run = () => {
      [timer, ranAt] = [0, performance.now()];
      if (!document.hidden) latest.current();
    };
    const runSoon = () => (timer ||= setTimeout(run, ranAt + NEWS_APART_MS - performance.now()));
    if (hasNewsSince(loadedAt)) runSoon();
    const stop = onNews(runSoon);
    return () => (stop(), clearTimeout(timer));
  }, []);
}

/** True once `isWaiting` has held for that long. @param {number} ms @param {boolean} isWaiting */
export function useHasWaited(ms, isWaiting) {
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    setWaited(false);
    const timer = setTimeout(() => setWaited(isWaiting), ms);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return hasWaited && isWaiting;
}

/**
 * A route's component. `signal` aborts when the user leaves, and `reload` loads again in place.
 * So does `refresh`, but after any load under way: on a slow line, a timer would otherwise cut off each one.
 * @template {object} Data
 * @param {(route: Route, signal: AbortSignal) => Promise<Data>} load
 * @param {(props: Data & {reload: () => void, refresh: () => void, route: Route}) => Children} View
 */
export function screen(load, View) {
  /** @param {Route} route */
  function Visit(route) {
    const [{ data, error }, setLoaded] = useState(/** @type {{data?: Data, error?: Error}} */ ({}));
    const [loads, setLoads] = useState(0);
    const isLoading = useRef(false);
    const isOutdated = useRef(false);
    const reload = () => setLoads((count) => count + 1);
    useLayoutEffect(() => closeDialog(), []);
    useLayoutEffect(() => {
      const leaving = new AbortController();
      /** @param {{data?: Data, error?: Error}} loaded */
      const finish = (loaded) => {
        if (leaving.signal.aborted) return;
        isLoading.current = false;
        setLoaded(loaded);
        if (isOutdated.current) reload();
      };
      [isLoading.current, isOutdated.current] = [true, false];
      load(route, leaving.signal).then(
        (data) => finish({ data }),
        (error) => finish({ error }),
      );
      return () => leaving.abort();
    }, [loads]);
    if (error)
      return html`
        <${Failure} error=${error} />
      `;
    if (!data)
      return html`
        <p class="loading" role="status">${T.loading}</p>
      `;
    return html`
      <${View}
        ...${data}
        route=${route}
        reload=${reload}
        refresh=${() => (isLoading.current ? (isOutdated.current = true) : reload())}
      />
    `;
  }
  return (/** @type {Route} */ { id, query }) => html`
    <${Visit} key=${useLocation().url} id=${id} query=${query} />
  `;
}
