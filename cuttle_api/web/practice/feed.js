// An attempt in the shape of a match, so that the board can play it.
import { Feed } from "../match/feed.js";
import { T } from "./text.js";

/** @typedef {(moves: string[], extra?: {give_up: true}) => Promise<Attempt>} Send */

/** It has no id, clock or result: the verdict stands for that. @param {Attempt} attempt */
const matchOf = ({ position, status }) =>
  /** @type {Match} */ ({
    ...position,
    id: "",
    status: status === "playing" ? "active" : "finished",
    result: null,
    seats: position.seats.map((seat) => ({ ...seat, time_left: null })),
  });

export class AttemptFeed extends Feed {
  isBusy = false;
  hasGivenUp = false;

  /** @param {Attempt[]} attempts The start, and the answer to each of `moves`. @param {string[]} moves @param {Send} send */
  constructor(attempts, moves, send) {
    const attempt = attempts[moves.length];
    super(matchOf(attempt), attempt.entries);
    this.attempts = attempts;
    this.attempt = attempt;
    this.moves = moves;
    this.send = send;
    /** Where its table begins. */
    this.first = this.match;
  }

  /** The last position in which the player had the move. */
  get lastOpen() {
    return this.attempts.findLast(({ status }) => status === "playing") ?? this.attempt;
  }

  /** A feed with only the first `count` of the player's moves. @param {number} count */
  rewound(count) {
    const kept = Math.max(0, Math.min(count, this.attempts.indexOf(this.lastOpen)));
    return new AttemptFeed(this.attempts.slice(0, kept + 1), this.moves.slice(0, kept), this.send);
  }

  /** @param {string} move */
  async play(move) {
    if (this.isBusy) return;
    const moves = [...this.moves, move];
    const attempt = await this.#ask(moves);
    [this.moves, this.attempts] = [moves, [...this.attempts, attempt]];
    this.#show(attempt);
  }

  async giveUp() {
    const attempt = await this.#ask(this.moves, { give_up: true });
    this.hasGivenUp = true;
    this.#show(attempt);
  }

  async guide() {
    return this.attempt.guide;
  }

  /** @param {string[]} moves @param {{give_up: true}} [extra] */
  async #ask(moves, extra) {
    this.isBusy = true;
    try {
      return await this.send(moves, extra);
    } finally {
      this.isBusy = false;
    }
  }

  /** @param {Attempt} attempt */
  #show(attempt) {
    const { entries, reply, status, position } = attempt;
    // Without its seat, a move that is made for the player is paced for reading, as a rival's is.
    this.log = entries.map((entry) =>
      status === "failed" && entry.version > entries.length - reply.length && entry.seat === position.you
        ? { ...entry, seat: null, summary: T.practice.playedForYou(entry.summary) }
        : entry,
    );
    [this.attempt, this.match] = [attempt, matchOf(attempt)];
    this.onChange();
  }
}
