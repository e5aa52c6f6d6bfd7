// Keeps a tournament and its lists current, by long polls.
import { isTransient, list, request, sleep } from "../api.js";
import { withoutByes } from "./tree.js";

const POLL_SECONDS = 25;
export const LOG_SHOWN = 10;
/** Every entrant may have the page open, so the pause between two loads grows with their number. */
const LEAST_PAUSE_MS = 2000;
const PAUSE_MS_AN_ENTRANT = 20;

/** @param {Tournament} tournament */
export const isKnockout = ({ format }) => format.endsWith("knockout");

export class Feed {
  onChange = () => {};
  tournament = /** @type {Tournament} */ ({});
  entrants = /** @type {Entrant[]} */ ([]);
  standings = /** @type {Standing[]} */ ([]);
  pairings = /** @type {Pairing[]} */ ([]);
  slots = /** @type {Slot[]} */ ([]);
  log = /** @type {Schemas["TournamentEvent"][]} */ ([]);
  #people = /** @type {Map<string | null, Entrant>} */ (new Map());
  #etag = "";
  #connection = new AbortController();

  /** @param {string} id @param {string | undefined} code @param {Me | null} me */
  constructor(id, code, me) {
    this.path = `/tournaments/${encodeURIComponent(id)}`;
    this.code = code;
    this.me = me;
  }

  /** For a GET. @param {string} part @param {Record<string, string | number>} query */
  address(part, query = {}) {
    const all = Object.entries({ ...query, ...(this.code && { invite_code: this.code }) });
    return `${this.path}${part}?${new URLSearchParams(all.map(([name, value]) => [name, `${value}`]))}`;
  }

  /** This page's own address. @param {Record<string, string>} query */
  link(query = {}) {
    const search = `${new URLSearchParams({ ...(this.code && { invite_code: this.code }), ...query })}`;
    return `/tournament/${this.tournament.id}${search && `?${search}`}`;
  }

  /** The link by which others can enter, if they still can and the reader may hand it out. */
  get invitation() {
    const { invite_url: url, visibility, id, takes_entries: takesEntries } = this.tournament;
    return takesEntries && (url ?? (visibility === "public" && `${location.origin}/tournament/${id}`));
  }

  /** @param {string | null} id */
  entrant = (id) => this.#people.get(id);

  /** @param {string | null} id */
  nameOf = (id) => this.entrant(id)?.label ?? "";

  /** @param {string | null} id */
  isMe = (id) => id === this.me?.user_id;

  /** Shows the reader's own change without the usual pause. */
  refresh() {
    this.#etag = "";
    this.#connection.abort();
  }

  /** After the first, it waits for the next revision. @param {AbortSignal} signal */
  async load(signal) {
    const waiting = { headers: { "If-None-Match": this.#etag }, timeoutMs: 1000 * (POLL_SECONDS + 10) };
    const address = this.address("", this.#etag ? { wait: POLL_SECONDS } : {});
    const { data, etag } = await request("GET", address, undefined, { signal, ...(this.#etag && waiting) });
    if (!data) return;
    Object.assign(this, await this.#lists(data, signal), { tournament: data });
    this.#people = new Map([...this.entrants, ...this.standings].map((each) => [each.user_id, each]));
    this.#etag = etag;
    this.onChange();
  }

  /** @param {Tournament} tournament @param {AbortSignal} signal */
  async #lists(tournament, signal) {
    /** @param {string} part @param {Record<string, number>} [query] */
    const all = (part, query) => list(this.address(part, { limit: 500, ...query }), signal);
    const { round, format, status, you } = tournament;
    const hasStarted = round > 0;
    // A large Swiss has thousands of pairings, and those of past rounds seldom change.
    const isSameRound = format === "swiss" && status === "active" && round === this.tournament.round;
    const [log, entrants, standings, slots] = await Promise.all([
      list(this.address("/log", { limit: LOG_SHOWN }), signal, LOG_SHOWN),
      !hasStarted || you?.is_organiser ? all("/entrants") : [],
      hasStarted ? all("/standings") : [],
      hasStarted && isKnockout(tournament) ? all("/bracket") : [],
    ]);
    const pairings =
      !hasStarted || isKnockout(tournament)
        ? slots.flatMap((slot) => slot.pairing ?? [])
        : isSameRound && log[0]?.id === this.log[0]?.id
          ? [...this.pairings.filter((each) => each.round < round), ...(await all("/pairings", { round }))]
          : await all("/pairings");
    return { log, entrants, standings, slots: withoutByes(slots), pairings };
  }

  /** Rejects if it can no longer be seen. @param {AbortSignal} leaving */
  async follow(leaving) {
    leaving.addEventListener("abort", () => this.#connection.abort());
    for (const change of ["visibilitychange", "online"])
      addEventListener(change, () => this.#connection.abort(), { signal: leaving });
    while (!leaving.aborted) {
      const { signal } = (this.#connection = new AbortController());
      const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
      let retryMs = 0;
      try {
        await (document.hidden ? interrupted : this.load(signal));
      } catch (error) {
        if (isTransient(error)) retryMs = error.retryMs;
        else if (!signal.aborted) throw error;
      }
      const pause = Math.max(retryMs, LEAST_PAUSE_MS, PAUSE_MS_AN_ENTRANT * this.tournament.entrant_count);
      await Promise.race([sleep(pause), interrupted]);
    }
  }
}
