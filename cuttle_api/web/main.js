// Shows the screen that the address names.
import { watchInbox } from "./inbox-watch.js";
import { Awaited } from "./match/awaited.js";
import { watchForStart } from "./match/meanwhile.js";
import { MatchScreen } from "./match/screen.js";
import { watchSubscription } from "./push.js";
import { AccountScreen } from "./screens/account.js";
import { BotsScreen } from "./screens/bots.js";
import { HelpScreen } from "./screens/help.js";
import { HistoryScreen } from "./screens/history.js";
import { HomeScreen } from "./screens/home.js";
import { InviteScreen } from "./screens/invite.js";
import { LeadersScreen } from "./screens/leaders.js";
import { LobbyScreen } from "./screens/lobby.js";
import { PeopleScreen } from "./screens/people.js";
import { ProfileScreen } from "./screens/profile.js";
import { ReplayScreen } from "./screens/replay.js";
import { ReportsScreen } from "./screens/reports.js";
import { StartScreen } from "./screens/start.js";
import { Suspended } from "./screens/suspended.js";
import { lazy } from "./ui/lazy.js";
import { Overlays, closeDialog } from "./ui/overlays.js";
import { html, render, useLayoutEffect, useState } from "./ui/preact.js";
import { LocationProvider, Route, Router } from "./vendor/router.js";

const TOURNAMENT_STYLES = "/static/web/tournaments/tournaments.css";
const DECK_STYLES = "/static/web/decks/decks.css";
const LEARN_STYLES = "/static/web/learn/learn.css";
const PRACTICE_STYLES = "/static/web/practice/practice.css";
const RetryScreen = lazy(async () => (await import("./practice/retry.js")).RetryScreen, PRACTICE_STYLES);
const ROUTES = {
  "/": HomeScreen,
  "/new": StartScreen,
  "/one-device": lazy(
    async () => (await import("./one-device/setup.js")).SetupScreen,
    "/static/web/one-device/one-device.css",
  ),
  "/decks": lazy(async () => (await import("./decks/list.js")).ListScreen, DECK_STYLES),
  "/deck/:id": lazy(async () => (await import("./decks/editor.js")).EditorScreen, DECK_STYLES),
  "/match/:id": MatchScreen,
  "/invite/:id": InviteScreen,
  "/replay/:id": (/** @type {Route} */ route) => html`
    <${route.query.retry ? RetryScreen : ReplayScreen} ...${route} />
  `,
  "/puzzles": lazy(async () => (await import("./puzzles/list.js")).ListScreen, "/static/web/puzzles/puzzles.css"),
  "/puzzle/:id": lazy(async () => (await import("./puzzles/screen.js")).PuzzleScreen, PRACTICE_STYLES),
  "/learn": lazy(async () => (await import("./learn/courses.js")).CoursesScreen, LEARN_STYLES),
  "/lesson/:id": lazy(async () => (await import("./learn/lesson.js")).LessonScreen, LEARN_STYLES),
  "/lobby": LobbyScreen,
  "/tournaments": lazy(async () => (await import("./tournaments/list.js")).ListScreen, TOURNAMENT_STYLES),
  "/tournaments/new": lazy(async () => (await import("./tournaments/create.js")).CreateScreen, TOURNAMENT_STYLES),
  "/tournament/:id": lazy(async () => (await import("./tournaments/screen.js")).TournamentScreen, TOURNAMENT_STYLES),
  "/leaders/:id?": LeadersScreen,
  "/player/:id": ProfileScreen,
  "/people": PeopleScreen,
  "/bots": BotsScreen,
  "/history": HistoryScreen,
  "/reports": ReportsScreen,
  "/you": AccountScreen,
  "/help": HelpScreen,
};
/** A link to anything else, such as the API's docs, leaves the client. */
const OWN_LINKS = new RegExp(
  `^/(${Object.keys(ROUTES)
    .map((path) => path.split("/")[1])
    .join("|")})([/?]|$)`,
);

function App() {
  const [isSuspended, setSuspended] = useState(false);
  useLayoutEffect(() => {
    addEventListener("suspended", () => {
      closeDialog();
      setSuspended(true);
    });
  }, []);
  const routes = Object.entries(ROUTES).map(
    ([path, screen]) => html`
      <${Route} path=${path} component=${screen} />
    `,
  );
  return html`
    <${Overlays} />
    <${LocationProvider} scope=${OWN_LINKS}>
      ${
        isSuspended
          ? html`
              <${Suspended} goOn=${() => setSuspended(false)} />
            `
          : html`
              <${Awaited} />
              <${Router}>${routes}<//>
            `
      }
    <//>
  `;
}

render(
  html`
    <${App} />
  `,
  /** @type {HTMLElement} */ (document.getElementById("screen")),
);

watchInbox();
watchSubscription();
watchForStart();
navigator.serviceWorker?.register("/service-worker.js").then(
  async () => {
    const files = performance.getEntriesByType("resource").map((entry) => entry.name);
    if (navigator.serviceWorker.controller) return;
    const own = files.filter((name) => name.includes("/static/web/"));
    (await navigator.serviceWorker.ready).active?.postMessage(["/", ...own]);
  },
  () => "The client works without it.",
);
