// Keeps the inbox current: by its socket, and by a slow poll without one.
import { call, sleep } from "./api.js";
import { EMPTY, forgetMovesBefore, noteMoved, setInbox } from "./inbox.js";
import { listen } from "./socket.js";
import { token } from "./token.js";
import { setTrouble } from "./ui/overlays.js";

const POLL_MS = 10_000;
const HIDDEN_POLL_MS = 30_000;
/** The server sends a heartbeat every 9 s. */
const SILENCE_MS = 20_000;
/** At most. A restart closes every socket at once, and they should not all come back at once. */
const RECONNECT_MS = 2000;

let connection = new AbortController();
let isPushed = false;
let asked = 0;

/** After the player's own act, which a socket would bring by itself. */
export async function refreshInbox() {
  if (isPushed) return;
  const [mine, askedAt] = [++asked, performance.now()];
  const inbox = token() ? await call("GET", "/me/inbox").catch(() => null) : EMPTY;
  // A later answer, or a push, is newer.
  if (mine !== asked || !inbox) return;
  forgetMovesBefore(askedAt);
  setInbox(inbox, null);
}

/** The match on show has come to the player's turn, or left it. @param {Match} match */
export function noteTurn({ id, revision, legal_moves: moves, you }) {
  if (you === null) return;
  if (moves.length === 0) noteMoved(id, revision);
  refreshInbox();
}

/** Resolves when the socket ends, to whether it ever delivered.
 * @param {string} secret @param {AbortSignal} signal */
async function followSocket(secret, signal) {
  const openedAt = performance.now();
  await listen("/me/inbox?with=heartbeat", { secret, silenceMs: SILENCE_MS, signal }, ({ type, inbox, changed }) => {
    if (type !== "inbox") return;
    const isFirst = !isPushed;
    isPushed = true;
    asked++;
    if (isFirst) setTrouble(null);
    forgetMovesBefore(openedAt);
    setInbox(inbox, isFirst ? null : changed);
  });
  const hasWorked = isPushed;
  isPushed = false;
  return hasWorked;
}

export async function watchInbox() {
  const restart = () => connection.abort();
  document.addEventListener("visibilitychange", () => document.hidden || restart());
  for (const change of ["tokenchanged", "online", "offline"]) addEventListener(change, restart);
  let secret = token();
  // Another tab has signed in or out.
  addEventListener("storage", () => token() === secret || restart());
  for (;;) {
    const { signal } = (connection = new AbortController());
    const restarted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    secret = token();
    const hasWorked = secret && (await followSocket(secret, signal));
    if (signal.aborted) continue;
    // The call also finds out why there is no socket: no network, a dead token or a suspension.
    if (!hasWorked) refreshInbox();
    const pause = hasWorked ? Math.random() * RECONNECT_MS : document.hidden ? HIDDEN_POLL_MS : POLL_MS;
    await (secret ? Promise.race([sleep(pause), restarted]) : restarted);
  }
}
