// Keeps a match and its log current: by socket, by long polls without one, and again after any break.
import { call, isTransient, list, request, requestWithRetry, sleep } from "../api.js";
import { listen } from "../socket.js";
import { token } from "../token.js";

const POLL_SECONDS = 25;
/** The server sends a heartbeat every 3 s. */
const SILENCE_MS = 7500;
/** How long to poll before trying a socket again. */
const POLLING_MS = 60_000;
const RETRY_MS = 1000;
/** The answer to a move has no log entries. A socket brings them, unless it has died. */
const ENTRIES_MS = 250;

export class Feed {
  receivedAt = performance.now();
  onChange = () => {};
  /** Fires "message" when there may be a new one, with it as `detail` if that is certain. */
  chat = new EventTarget();
  #connection = new AbortController();

  /** @param {Match} match @param {Entry[]} log @param {string} [secret] The reader's token, if not the browser's own. */
  constructor(match, log, secret) {
    this.secret = secret;
    this.match = match;
    this.log = log.slice(0, match.version);
    this.path = `/matches/${match.id}`;
  }

  /** Answers come by several routes, in any order. @param {Match} match @param {Entry[]} entries */
  accept(match, entries = []) {
    // A public match is sent as to a spectator until the socket has signed in.
    if (match.you === null && this.match.you !== null && match.status !== "waiting") return;
    for (const entry of entries) if (entry.version === this.log.length + 1) this.log = [...this.log, entry];
    const isRenamed = match.seats.some(({ label }, seat) => label !== this.match.seats[seat].label);
    if (isRenamed && match.revision > this.match.revision && this.log.length > 0)
      this.#reword().catch(() => "The old words stay until the match is next opened.");
    if (match.revision >= this.match.revision) [this.match, this.receivedAt] = [match, performance.now()];
    this.onChange();
  }

  /** Makes a call that answers with the match. @param {Promise<Match>} answer */
  async act(answer) {
    this.accept(await answer);
    setTimeout(() => {
      if (this.log.length < this.match.version) this.#fetch().catch(() => this.reconnect());
    }, ENTRIES_MS);
  }

  /** @param {string} move */
  async play(move) {
    await this.act(requestWithRetry("POST", `${this.path}/moves`, { move, version: this.match.version }));
  }

  /** What the reader's cards can do now. @returns {Promise<Guide>} */
  guide() {
    return call("GET", `${this.path}/guide`);
  }

  /** Asks for the newest position, without waiting to be sent it. */
  async refresh() {
    await this.#fetch();
  }

  reconnect() {
    this.#connection.abort();
  }

  /** Resolves when it must be loaded afresh: it has gone back, as after a restore, or the reader's seat is lost.
   * Rejects if it can no longer be seen. @param {AbortSignal} leaving */
  async follow(leaving) {
    leaving.addEventListener("abort", () => this.reconnect());
    // On hiding too, so that the server knows that nobody is looking, and sends Web Push.
    document.addEventListener("visibilitychange", () => this.reconnect(), { signal: leaving });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.reconnect(), { signal: leaving });
    while (!leaving.aborted) {
      const { signal } = (this.#connection = new AbortController());
      try {
        const known = this.match.revision;
        const { etag, data } = await this.#fetch(signal);
        if (data.revision < known || data.you !== this.match.you) return;
        if (!(await this.#followSocket(signal))) await this.#poll(signal, etag);
        if (!signal.aborted) await sleep(RETRY_MS / 4);
      } catch (error) {
        if (isTransient(error)) await sleep(error.retryMs);
        else if (!signal.aborted) throw error;
      }
    }
  }

  /** The summaries name the players, and a name may have been removed as offensive. */
  async #reword() {
    /** @type {Entry[]} */
    const entries = await list(`${this.path}/moves`, undefined, Infinity, this.secret);
    this.log = this.log.map((entry, index) => ({ ...entry, summary: (entries[index] ?? entry).summary }));
    this.onChange();
  }

  /** @param {Schemas["Message"]} [detail] */
  #announce(detail) {
    this.chat.dispatchEvent(new CustomEvent("message", { detail }));
  }

  /** @param {AbortSignal} signal @param {string} etag */
  async #poll(signal, etag) {
    for (const until = performance.now() + POLLING_MS; performance.now() < until;) {
      const [{ revision }, asked] = [this.match, performance.now()];
      this.#announce();
      ({ etag } = await this.#fetch(signal, etag));
      // A proxy that drops or rewrites the tag has every poll answered at once.
      if (this.match.revision === revision) await sleep(asked + 2 * RETRY_MS - performance.now());
    }
  }

  /** With an ETag, waits for the next revision. @param {AbortSignal} [signal] */
  async #fetch(signal, etag = "") {
    const waiting = etag ? { headers: { "If-None-Match": etag }, timeoutMs: 1000 * (POLL_SECONDS + 10) } : {};
    const answer = await request(
      "GET",
      `${this.path}${etag && `?wait=${POLL_SECONDS}&background=${document.hidden}`}`,
      undefined,
      {
        signal,
        as: this.secret,
        ...waiting,
      },
    );
    if (answer.data) {
      const isBehind = answer.data.version > this.log.length;
      const missed = `${this.path}/moves?after=${this.log.length}`;
      this.accept(answer.data, isBehind ? await list(missed, signal, Infinity, this.secret) : []);
    }
    return answer;
  }

  /** Resolves when the socket ends, to whether it ever delivered. @param {AbortSignal} signal */
  async #followSocket(signal) {
    let [hasWorked, isSeated] = [false, false];
    const query = `after=${this.log.length}&with=heartbeat,messages&background=${document.hidden}`;
    const settings = { secret: this.secret ?? token(), silenceMs: SILENCE_MS, signal };
    await listen(`${this.path}?${query}`, settings, (message) => {
      if (message.type === "message") this.#announce(message.message);
      if (message.type !== "match") return;
      // Messages that were sent before the socket signed in do not come by it.
      if (message.match.you !== null && !isSeated) this.#announce();
      isSeated ||= message.match.you !== null;
      hasWorked = true;
      this.accept(message.match, message.moves);
    });
    return hasWorked;
  }
}
