// The way in. For someone with matches, their inbox comes first.
import { createMatch } from "../api.js";
import { gameName } from "../format.js";
import { courseOf, loadLessons } from "../learn/progress.js";
import { site } from "../site.js";
import { LooseCard } from "../table/card.js";
import { T } from "../text.js";
import { Arming } from "../ui/arming.js";
import { Button, Form, NameField } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { Page, go, screen, useNews, useRefresh } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { ensureUser, isNameless, whoAmI } from "../user.js";
import { standardDeck } from "./help.js";
import { Ended, Inbox, loadInbox } from "./inbox.js";
import { ReportNews, loadClosedReports } from "./reports.js";
import { ModerationNotices } from "./moderation-notices.js";

/** Changes are pushed, but the times that are shown run on. */
const REFRESH_MS = 60_000;
const FIRST_LESSONS = { cuttle: "points", scuttle: "treasure" };
const HEROES = { cuttle: ["AS", "QH", "KC"], scuttle: ["kraken-1", "chest-1", "parrot-1"] };

/** @type {Deck | undefined} */
let deck;

export const HomeScreen = screen(
  async (_, signal) => {
    const loadedAt = performance.now();
    const me = await whoAmI(signal);
    deck ??= await standardDeck(signal);
    const [inbox, closed] = me ? await Promise.all([loadInbox(signal), loadClosedReports(me, signal)]) : [null, []];
    const hasMatches = inbox && inbox.size + inbox.ended.length > 0;
    return { me, inbox, closed, loadedAt, course: hasMatches ? [] : courseOf("cuttle", await loadLessons(signal)) };
  },
  function Home({ me, inbox, closed, course, loadedAt, refresh }) {
    useRefresh(REFRESH_MS, () => me && refresh());
    useNews(() => me && refresh(), loadedAt);
    const isPlaying = inbox !== null && inbox.size > 0;
    const lesson = course.find(({ finished }) => !finished);
    const welcome = site.name === T.games.cuttle ? T.home.title : site.name;
    return html`
      <${Page}
        title=${isPlaying ? T.inbox.title(inbox.mine.length, inbox.challenges.length, inbox.invitations.length, inbox.shared.length) : welcome}
        tab=${isPlaying ? site.name : welcome}
        look=${isPlaying ? "home playing" : "home"}
      >
        <${ModerationNotices} me=${me} />
        ${
          !site.hasGuests &&
          !me &&
          html`
            <a class="button primary" href="/you?next=/">${T.home.members}</a>
          `
        }
        <${ReportNews} closed=${closed} />
        ${
          isPlaying &&
          html`
            <${Inbox} ...${inbox} />
          `
        }
        ${
          lesson &&
          html`
            <${LessonOffer} next=${lesson} course=${course} />
          `
        }
        <a class="button together" href="/one-device">
          ${T.oneDevice.link}
          ${
            site.hasGuests &&
            html`
              <small>${T.oneDevice.hint}</small>
            `
          }
        </a>
        <${Arming} situation=${inbox?.size}>
          <div class="games">
            ${["cuttle", "scuttle"].map(
              (game) => html`
                <${Game} game=${game} me=${me} />
              `,
            )}
          </div>
        <//>
        <a class="button" href="/new?open">${T.lobby.find}</a>
        <a class="button" href="/puzzles">
          ${T.home.puzzles}
          <small>${T.home.puzzlesHint}</small>
        </a>
        <a class="button" href="/learn">
          ${T.home.lessons}
          <small>${T.home.lessonsHint}</small>
        </a>
        <a class="button" href="/tournaments">
          ${T.tournaments.title}
          <small>${T.tournaments.hint}</small>
        </a>
        <a class="button" href="/bots">${T.bots.link}</a>
        <a class="button" href="/decks">${T.home.decks}</a>
        <a class="button" href="/new">
          ${T.home.more}
          <small>${T.home.moreHint}</small>
        </a>
        ${
          inbox &&
          html`
            <${Ended} matches=${inbox.ended} />
          `
        }
        <footer><a href="/api/v1/docs">${T.home.api}</a></footer>
      <//>
    `;
  },
);

/** @param {{next: Schemas["LessonSummary"], course: Schemas["LessonSummary"][]}} props */
function LessonOffer({ next, course }) {
  const hasBegun = course.some(({ finished }) => finished);
  return html`
    <a class="button lesson-offer" href="/lesson/${next.id}">
      ${hasBegun ? T.home.continueLessons : T.home.learn}
      <small>
        ${hasBegun ? T.home.nextLesson(course.indexOf(next) + 1, course.length, next.title) : T.home.learnHint}
      </small>
    </a>
  `;
}

/** @param {{game: "cuttle" | "scuttle", me: Me | null}} props */
function Game({ game, me }) {
  /** @param {string} rival @param {string} [name] */
  async function start(rival, name) {
    await ensureUser(name);
    go(`/match/${(await createMatch({ ruleset: game, seats: ["me", rival] })).id}`);
  }
  const askName = () =>
    openDialog(
      T.home.askName,
      html`
        <${Form}
          label=${T.home.invite}
          submit=${(/** @type {Record<string, string>} */ { name }) => start("invite", name)}
        >
          <${NameField} name="name" required />
        <//>
      `,
    );
  return html`
    <section class="game ${game}" aria-label=${gameName(game)}>
      <h2>${gameName(game)}</h2>
      <p>
        ${`${T.home.pitches[game]} `}
        <a href="/lesson/${FIRST_LESSONS[game]}">${T.home.learnIt}</a>
      </p>
      <div class="cards hero" aria-hidden="true">
        ${HEROES[game].map(
          (id) => html`
            <${LooseCard} deck=${game === "scuttle" ? deck : null} id=${id} />
          `,
        )}
      </div>
      <div class="row">
        <${Button} look="primary" act=${() => start("bot:easy")}>${T.home.computer}<//>
        <${Button} act=${() => (isNameless(me) ? askName() : start("invite"))}>${T.home.friend}<//>
      </div>
    </section>
  `;
}
