// Shows log entries one at a time. The newest view is always the truth, and skipping to it is always safe.
import { advance, isInPile, sceneOf, undealt } from "../table/scene.js";

export const BEAT_MS = 520;
const DEAL_MS = 1100;
const [SHORTEST_READ_MS, LONGEST_READ_MS, READ_MS_A_LETTER] = [1100, 4000, 32];

export class Queue {
  /** The movements of the entry on show that are still to come. @type {Movement[][]} */
  #beats = [];
  /** @type {ReturnType<typeof setTimeout> | null} */
  #timer = null;
  #readUntil = 0;
  /** @type {Match | null} */
  #settledOn = null;

  /**
   * @param {Match} start The position to begin from, which may be a past one. @param {Entry[]} log
   * @param {{onChange: (entry?: Entry) => void, isUrgent: () => boolean, isAway: () => boolean}} watcher
   */
  constructor(start, log, watcher) {
    this.match = start;
    this.log = log;
    this.watcher = watcher;
    /** How many entries have been shown, or begun. */
    this.version = start.version;
    this.scene = sceneOf(/** @type {GameState} */ (start.state), log.slice(0, start.version));
    // A set position begins its log in the middle of a game.
    const isDeal = start.version === 0 && !start.state?.move_count;
    if (isDeal) this.scene = sceneOf(/** @type {GameState} */ (start.state), [], undealt(this.scene));
    this.#wait(isDeal ? DEAL_MS : BEAT_MS);
  }

  /** Whether the table shows the newest position. */
  get isLive() {
    return this.#settledOn?.version === this.match.version;
  }

  /** @param {Match} match @param {Entry[]} log */
  update(match, log) {
    [this.match, this.log] = [match, log];
    // On a shared device, another seat may take over at the same position.
    const isNewReader = this.#settledOn?.you !== match.you;
    if (match.version === this.version && !this.#beats.length && isNewReader) this.#settle();
    else if (!this.#timer || this.watcher.isUrgent() || this.#isOwnMoveNext()) this.#step();
  }

  skip() {
    this.stop();
    this.#beats = [];
    const isNews = this.version < this.match.version;
    this.version = this.match.version;
    this.#settle(isNews ? this.log[this.version - 1] : undefined);
  }

  stop() {
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
  }

  #isOwnMoveNext() {
    return (
      this.#settledOn?.version === this.version &&
      this.match.you !== null &&
      this.log[this.version]?.seat === this.match.you
    );
  }

  #step() {
    this.stop();
    if (this.isLive || this.watcher.isAway()) return;
    if (this.watcher.isUrgent()) return this.skip();
    const isStarting = !this.#beats.length;
    if (isStarting) {
      if (this.version === this.match.version) return this.#settle();
      const next = this.log[this.version];
      if (!next) return;
      if (Date.now() < this.#readUntil && !this.#isOwnMoveNext()) return this.#wait(this.#readUntil - Date.now());
      this.#beats = beatsOf(next);
      this.version += 1;
      this.#readUntil = Date.now() + readingTime(next, this.match.you);
    }
    const [entry, beat = []] = [this.log[this.version - 1], this.#beats.shift()];
    this.scene = advance(this.scene, beat, this.#beats.length ? undefined : entry.scores);
    this.#wait(beat.length ? BEAT_MS : 0);
    this.watcher.onChange(isStarting ? entry : undefined);
  }

  /** @param {Entry} [entry] */
  #settle(entry) {
    this.#settledOn = this.match;
    this.scene = sceneOf(/** @type {GameState} */ (this.match.state), this.log.slice(0, this.version), this.scene);
    this.watcher.onChange(entry);
  }

  /** @param {number} ms */
  #wait(ms) {
    this.#timer = setTimeout(() => this.#step(), ms);
  }
}

/** @param {Entry} entry @param {number | null} you */
function readingTime({ seat, summary, movements }, you) {
  const isOwnAndSimple = seat === you && movements.length < 3;
  const toRead = Math.min(Math.max(summary.length * READ_MS_A_LETTER, SHORTEST_READ_MS), LONGEST_READ_MS);
  return isOwnAndSimple ? BEAT_MS : toRead;
}

/** An entry's movements, in the groups that travel together. @param {Pick<Entry, "move" | "movements">} entry */
export function beatsOf({ move, movements }) {
  const [first, ...rest] = movements;
  const victim = rest.find(({ card }) => card === move?.split(" ")[2]);
  // A card that goes to the pile with its target is first seen to land on it.
  if (victim && isInPile(first.to)) {
    const landed = { zone: "jacks", seat: victim.from.seat, on: victim.card };
    return [[{ ...first, to: landed }], [...rest, { ...first, from: landed }]];
  }
  /** @type {Movement[][]} */
  const beats = [];
  for (const movement of movements) {
    const beat = beats.at(-1);
    const { to } = beat?.[0] ?? {};
    const goesAlong =
      (to?.zone === movement.to.zone && to.seat === movement.to.seat) ||
      movement.to.zone === "jacks" ||
      to?.zone === "jacks";
    if (beat && goesAlong && beat.every(({ card }) => card === null || card !== movement.card)) beat.push(movement);
    else beats.push([movement]);
  }
  return beats;
}
