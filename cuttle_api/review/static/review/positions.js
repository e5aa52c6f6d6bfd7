// A match's positions: those that the page came with, and the rest a window at a time.

const PATIENCE_MS = 20_000;

/** @typedef {{state: GameState, to_act: number[]}} Position */

export class Positions {
  #isFetching = false;

  /**
   * @param {{known: Record<number, Position>, last: number, windowSize: number, url: string,
   *   onSettled: (failed: (version: number) => boolean) => void}} settings
   */
  constructor(settings) {
    this.settings = settings;
  }

  /** @param {number} version @returns {Position | undefined} */
  at(version) {
    return this.settings.known[version];
  }

  /**
   * Fetches the missing position that is nearest to `version`, if one is within half a window.
   * There is one fetch at a time, so a dragged slider leaves no queue of windows that nobody wants.
   * @param {number} version
   */
  async fetchNear(version) {
    const { known, last, windowSize, url, onSettled } = this.settings;
    const missing = Array.from({ length: Math.floor(windowSize / 2) + 1 })
      .flatMap((_, distance) => [version - distance, version + distance])
      .find((each) => each >= 0 && each <= last && !known[each]);
    if (this.#isFetching || missing === undefined) return;
    const start = missing - (missing % windowSize);
    this.#isFetching = true;
    try {
      // A redirect leads to the sign-in page.
      const response = await fetch(`${url}&start=${start}`, {
        redirect: "error",
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      if (response.ok) Object.assign(known, await response.json());
    } catch {
      // The positions are still missing, which is how the caller learns of it.
    }
    this.#isFetching = false;
    onSettled((each) => each >= start && each < start + windowSize && !known[each]);
  }
}
