// Keeps a match and its log current: by socket, by long polls without one, and again after any break.
import { Refusal, Unreachable, list, request, sleep, token } from "../api.js";

const POLL_SECONDS = 25;
/** A phone's socket can die without closing, so every connection is begun afresh this often. */
const RENEW_MS = 60_000;
const RENEW_ON_A_FAST_CLOCK_MS = 8000;
const FAST_SECONDS = 3600;
const RETRY_MS = 1000;

export class Feed {
  /** @type {Entry[]} */
  log = [];
  receivedAt = performance.now();
  #connection = new AbortController();

  /** @param {Match} match @param {() => void} onChange */
  constructor(match, onChange) {
    this.match = match;
    this.onChange = onChange;
    this.path = `/matches/${match.id}`;
  }

  /** Answers come by several routes, in any order. @param {Match} match @param {Entry[]} entries */
  accept(match, entries = []) {
    // A public match is sent as to a spectator until the socket has signed in.
    if (match.you === null && this.match.you !== null && match.status !== "waiting") return;
    const known = this.log.length;
    for (const entry of entries) if (entry.version === this.log.length + 1) this.log.push(entry);
    const isNewer = match.revision > this.match.revision || (match.revision === this.match.revision && match.you !== this.match.you);
    if (isNewer || match.revision === this.match.revision) [this.match, this.receivedAt] = [match, performance.now()];
    if (isNewer || this.log.length > known) this.onChange();
  }

  reconnect() {
    this.#connection.abort();
  }

  /** Rejects if the match can no longer be seen. @param {AbortSignal} leaving */
  async follow(leaving) {
    leaving.addEventListener("abort", () => this.reconnect());
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal: leaving });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.reconnect(), { signal: leaving });
    while (!leaving.aborted) {
      const { signal } = (this.#connection = new AbortController());
      const isFast = (this.match.clock?.per_move ?? this.match.clock?.bank ?? Infinity) < FAST_SECONDS;
      const renewal = setTimeout(() => this.reconnect(), isFast && !this.match.result ? RENEW_ON_A_FAST_CLOCK_MS : RENEW_MS);
      try {
        let etag = await this.#fetch(signal);
        const hasWorked = await this.#listen(signal);
        while (!hasWorked) etag = await this.#fetch(signal, etag);
        if (!signal.aborted) await sleep(RETRY_MS / 4);
      } catch (error) {
        const isPassing = error instanceof Unreachable || (error instanceof Refusal && error.status >= 429);
        if (!isPassing && !signal.aborted) throw error;
        if (isPassing) await sleep(RETRY_MS);
      } finally {
        clearTimeout(renewal);
      }
    }
  }

  /** With an ETag, waits for the next revision. @param {AbortSignal} signal */
  async #fetch(signal, etag = "") {
    const waiting = etag ? { headers: { "If-None-Match": etag }, patience: 1000 * (POLL_SECONDS + 10) } : {};
    const answer = await request("GET", `${this.path}${etag && `?wait=${POLL_SECONDS}`}`, undefined, { signal, ...waiting });
    if (answer.data) {
      const isBehind = answer.data.version > this.log.length;
      this.accept(answer.data, isBehind ? await list(`${this.path}/moves?after=${this.log.length}`, signal) : []);
    }
    return answer.etag;
  }

  /** Resolves when the socket ends, to whether it ever delivered. @param {AbortSignal} signal @returns {Promise<boolean>} */
  #listen(signal) {
    return new Promise((resolve) => {
      let hasWorked = false;
      const address = `${location.origin.replace("http", "ws")}/ws/v1${this.path}?after=${this.log.length}`;
      const socket = new WebSocket(address);
      const end = () => {
        socket.close();
        resolve(hasWorked);
      };
      const silence = setTimeout(end, 4000);
      socket.onopen = () => token() && socket.send(JSON.stringify({ type: "auth", token: token() }));
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        clearTimeout(silence);
        hasWorked = true;
        if (message.type === "match") this.accept(message.match, message.moves);
      };
      socket.onclose = end;
      signal.addEventListener("abort", end);
    });
  }
}
