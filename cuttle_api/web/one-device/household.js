// What this browser keeps for one host: the guests who play at their device, and how they play.
import { call, get, hasStatus } from "../api.js";

/** The choice of open hands is kept for so many matches. Any older one gets the curtain. */
const MATCHES_KEPT = 50;

/**
 * @typedef {{name: string, id: string, token: string}} Guest
 * @typedef {{ruleset: string, deck?: string, seats: string[], names: string[], lowered: Record<string, number>,
 *   isOpen: boolean}} Setup `seats` are as the API takes them, and `names` are by seat.
 * @typedef {{guests: Guest[], open: string[], skips?: boolean, last?: Setup, unfinished?: {key: string, setup: Setup}}} Kept
 */

/** @param {string} name */
export const plainName = (name) => name.trim().replace(/\s+/g, " ").toLowerCase();

/** @param {unknown} error */
export const isDeadToken = (error) => hasStatus(error, 401);

export class Household {
  /** @param {string} hostId */
  constructor(hostId) {
    this.key = `cuttle.household.${hostId}`;
  }

  /** Read each time, since another tab may have changed it. @returns {Kept} */
  get kept() {
    return { guests: [], open: [], ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
  }

  /** @param {Partial<Kept>} changes */
  keep(changes) {
    localStorage.setItem(this.key, JSON.stringify({ ...this.kept, ...changes }));
  }

  /** @param {string | null} userId */
  tokenOf(userId) {
    return this.kept.guests.find(({ id }) => id === userId)?.token;
  }

  /** @param {string} matchId */
  hasOpenHands(matchId) {
    return this.kept.open.includes(matchId);
  }

  /** @param {string} matchId */
  openHandsIn(matchId) {
    if (!this.hasOpenHands(matchId)) this.keep({ open: [...this.kept.open, matchId].slice(-MATCHES_KEPT) });
  }

  /** The one who played under this name before, or else a new one. @param {string} name @returns {Promise<Guest>} */
  async guestCalled(name) {
    const known = this.kept.guests.find((guest) => plainName(guest.name) === plainName(name));
    if (known && (await this.isAlive(known))) return known;
    const { user, token } = await call("POST", "/guests", { name }, { as: null });
    const guest = { name, id: user.user_id, token };
    this.keep({ guests: [...this.kept.guests, guest] });
    return guest;
  }

  /** One whom the server no longer knows is dropped. @param {Guest} guest */
  async isAlive(guest) {
    try {
      return Boolean(await get("/me", undefined, guest.token));
    } catch (error) {
      if (!isDeadToken(error)) throw error;
      this.#drop(guest);
      return false;
    }
  }

  /** Deletes their account too. @param {Guest} guest */
  async forget(guest) {
    await call("DELETE", "/me", undefined, { as: guest.token }).catch((error) => {
      if (!isDeadToken(error)) throw error;
    });
    this.#drop(guest);
    const { last } = this.kept;
    const names = last?.names.map((name) => (plainName(name) === plainName(guest.name) ? "" : name)) ?? [];
    this.keep({ last: last && { ...last, names }, unfinished: undefined });
  }

  async dissolve() {
    for (const guest of this.kept.guests) await this.forget(guest);
    localStorage.removeItem(this.key);
  }

  /** @param {Guest} guest */
  #drop(guest) {
    this.keep({ guests: this.kept.guests.filter(({ id }) => id !== guest.id) });
  }
}
