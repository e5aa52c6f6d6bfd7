// Shows the screen that the address names.
import { go, page } from "./controls.js";
import { h, show } from "./dom.js";
import { matchScreen } from "./match/screen.js";
import { closeDialog } from "./notices.js";
import { accountScreen } from "./screens/account.js";
import { helpScreen } from "./screens/help.js";
import { homeScreen } from "./screens/home.js";
import { inviteScreen } from "./screens/invite.js";
import { leadersScreen, lobbyScreen, profileScreen } from "./screens/lobby.js";
import { replayScreen } from "./screens/replay.js";
import { startScreen } from "./screens/start.js";

/** @type {Record<string, ScreenOf>} */
const SCREENS = {
  "": homeScreen,
  new: startScreen,
  match: matchScreen,
  invite: inviteScreen,
  replay: replayScreen,
  lobby: lobbyScreen,
  leaders: leadersScreen,
  player: profileScreen,
  you: accountScreen,
  help: helpScreen,
};

const holder = /** @type {HTMLElement} */ (document.getElementById("screen"));
let leaving = new AbortController();

async function route() {
  leaving.abort();
  closeDialog();
  const { signal } = (leaving = new AbortController());
  const [, name, id = ""] = location.pathname.split("/");
  // Each visit has its own root, so that a slow answer can't draw over a later screen.
  const root = h("div");
  show(holder, root);
  scrollTo(0, 0);
  try {
    await SCREENS[name](root, id, signal);
    root.querySelector("h1")?.focus({ preventScroll: true });
  } catch (error) {
    const hint = name === "match" && h("p", {}, "If it is yours, ", h("a", { href: `/you?next=${location.pathname}` }, "sign in"), ".");
    if (!signal.aborted) show(root, page("That didn't work", h("p", {}, error instanceof Error && error.message), hint));
  }
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || event.ctrlKey || event.metaKey) return;
  if (!Object.hasOwn(SCREENS, link.pathname.split("/")[1])) return;
  event.preventDefault();
  go(link.pathname + link.search);
});
addEventListener("popstate", route);
route();

navigator.serviceWorker?.register("/service-worker.js").then(async () => {
  const files = performance.getEntriesByType("resource").map((entry) => entry.name);
  if (navigator.serviceWorker.controller) return;
  (await navigator.serviceWorker.ready).active?.postMessage(["/", ...files.filter((name) => name.includes("/static/web/"))]);
}, () => "The client works without it.");
