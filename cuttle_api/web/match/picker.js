// From taps on cards to one of the server's legal moves.

export class Picker {
  /** @type {string[]} */
  chosen = [];
  /** @type {string | null} */
  target = null;

  /** @param {LegalMove[]} moves */
  constructor(moves) {
    this.moves = moves;
    this.isAMenu = moves.length <= 3 && moves.every((move) => move.kind !== "draw" && move.kind !== "pass");
  }

  /** The moves to offer in words just now. */
  get offered() {
    if (!this.chosen.length) return this.moves.filter((move) => this.isAMenu || !move.cards.length);
    return this.#begun().filter((move) => move.cards.length === this.chosen.length && (!this.target || move.target === this.target));
  }

  /** Returns a move if the tap settles one. @param {string} card */
  tap(card) {
    if (this.#isTarget(card)) {
      this.target = card;
      return this.offered.length === 1 ? this.offered[0] : null;
    }
    const more = [...this.chosen, card];
    this.target = null;
    if (this.chosen.includes(card)) this.chosen = this.chosen.filter((each) => each !== card);
    else this.chosen = this.#begun(more).length ? more : [card];
    return null;
  }

  /** @param {string} id */
  marks(id) {
    if (this.chosen.includes(id)) return "selected";
    const own = this.moves.filter((move) => move.cards.includes(id) || (!move.cards.length && move.target === id));
    if (this.#isTarget(id) || own.some((move) => move.kind === "choose")) return "target";
    return own.length ? "playable" : "";
  }

  /** @param {string} card */
  #isTarget(card) {
    return this.chosen.length > 0 && this.#begun().some((move) => move.target === card);
  }

  #begun(cards = this.chosen) {
    return this.moves.filter((move) => cards.every((card) => move.cards.includes(card)));
  }
}
