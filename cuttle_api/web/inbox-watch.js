// Asks what waits for the player: often while the page is in view, and seldom while it is not.
import { call } from "./api.js";
import { token } from "./token.js";
import { EMPTY, setInbox } from "./inbox.js";

const VISIBLE_MS = 5000;
const HIDDEN_MS = 30_000;

let timer = 0;
let asked = 0;

export async function refreshInbox() {
  const mine = ++asked;
  clearTimeout(timer);
  const inbox = token() ? await call("GET", "/me/inbox").catch(() => null) : EMPTY;
  // An earlier answer may still list a match in which the player has since moved.
  if (mine !== asked) return;
  if (inbox) setInbox(inbox);
  timer = setTimeout(refreshInbox, document.hidden ? HIDDEN_MS : VISIBLE_MS);
}

export function watchInbox() {
  document.addEventListener("visibilitychange", () => document.hidden || refreshInbox());
  addEventListener("tokenchanged", refreshInbox);
  refreshInbox();
}
