// A game with the computer while nobody else is about, and word of it when somebody comes.
import { createMatch, getNews, hasStatus } from "../api.js";
import { onNews } from "../inbox.js";
import { T } from "../text.js";
import { Button } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { go, useHasWaited } from "../ui/page.js";
import { html } from "../ui/preact.js";
import { ensureUser } from "../user.js";
import { playEffect } from "./effects.js";

const OFFER_AFTER_MS = 8000;
const AWAITED = "cuttle.awaited";

/** @param {{isWaiting: boolean, offer?: Terms}} props `offer` is the player's own, in the lobby. */
export function BotMeanwhile({ isWaiting, offer }) {
  if (!useHasWaited(OFFER_AFTER_MS, isWaiting)) return null;
  async function play() {
    await ensureUser();
    // It has no clock, since starting a fast match would withdraw the offer.
    const match = await createMatch({ ruleset: offer?.ruleset, seats: ["me", "bot:easy"] });
    if (offer) awaitStart(offer.id);
    go(`/match/${match.id}`);
  }
  return html`
    <${Button} act=${play}>
      ${T.meanwhile.play}${
        offer &&
        html`
          <small>${T.meanwhile.keepsSeat}</small>
        `
      }
    <//>
  `;
}

/** From now on, any screen of this tab says when the match starts. @param {string} id */
export function awaitStart(id) {
  sessionStorage.setItem(AWAITED, id);
  // It may have started already. The timer lets the next screen open first.
  setTimeout(() => checkStart(id));
}

export function watchForStart() {
  onNews((mayHaveChanged) => {
    const id = sessionStorage.getItem(AWAITED);
    if (id && mayHaveChanged(id)) checkStart(id);
  });
}

/** @param {string} id */
async function checkStart(id) {
  const isOnShow = location.pathname === `/match/${id}`;
  const { status } = await getNews(`/matches/${id}`).catch((error) => ({
    status: hasStatus(error, 404) ? "gone" : "waiting",
  }));
  if (status === "waiting" || sessionStorage.getItem(AWAITED) !== id) return;
  sessionStorage.removeItem(AWAITED);
  if (status !== "active" || isOnShow || location.pathname === `/match/${id}`) return;
  playEffect("turn");
  openDialog(
    T.meanwhile.joined,
    html`
      <${Button} look="primary" act=${() => go(`/match/${id}`)}>${T.meanwhile.goThere}<//>
    `,
  );
}
