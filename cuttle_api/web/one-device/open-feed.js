// One seat's feed, with every other person's hand laid open from their own. It can turn to another seat.
import { Feed } from "../match/feed.js";

/** @typedef {import("./screen.js").Person} Person */

export class OpenFeed extends Feed {
  /** @param {Person[]} people @param {Person} holder */
  constructor(people, holder) {
    super(holder.feed.match, holder.feed.log);
    this.people = people;
    this.holder = holder;
  }

  /** Takes up what the seats' feeds have brought. Hands of two positions can't be mixed, so it waits until all agree. */
  gather() {
    const { match, log } = this.holder.feed;
    const isAgreed = this.people.every(
      ({ feed }) => feed.match.version === match.version && feed.log.length === match.version,
    );
    const isGathered = this.#gathered?.version === match.version && this.#gathered.you === match.you;
    if (!isAgreed || isGathered || !match.state) return;
    this.#gathered = match;
    /** @param {number | null} seat */
    const feedOf = (seat) => this.people.find((person) => person.seat === seat)?.feed;
    const players = match.state.players.map((player, seat) => ({
      ...player,
      hand: feedOf(seat)?.match.state?.players[seat].hand ?? player.hand,
    }));
    this.match = { ...match, state: /** @type {GameState} */ ({ ...match.state, players }) };
    this.log = log.map((entry, number) => ({
      ...entry,
      movements: entry.movements.map((movement, order) => {
        const owner = [movement.to, movement.from]
          .map(({ zone, seat }) => zone === "hand" && feedOf(seat))
          .find(Boolean);
        return movement.card || !owner ? movement : owner.log[number].movements[order];
      }),
    }));
  }

  /** @type {Match | null} */
  #gathered = null;

  /** @param {Promise<Match>} answer */
  async act(answer) {
    await this.holder.feed.act(answer);
    // Until all have heard of the move, the board would offer the position before it again.
    await Promise.all(this.people.map(({ feed }) => feed.refresh().catch(() => feed.reconnect())));
  }

  reconnect() {
    for (const { feed } of this.people) feed.reconnect();
  }
}
