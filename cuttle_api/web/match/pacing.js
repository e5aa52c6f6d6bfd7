// Runs a match's queue beside its feed, with the clocks, and sounds what happens.
import { msUntil } from "../api.js";
import { DAY } from "../clocks.js";
import { isWonHere } from "../format.js";
import { LOW_SECONDS, secondsLeft } from "../table/seat.js";
import { useEffect, useLayoutEffect, useMemo, useRedraw } from "../ui/preact.js";
import { playEffect } from "./effects.js";
import { Queue } from "./queue.js";

/** With less on the player's running clock, nothing is paced. */
const SHORT_SECONDS = 45;

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {Feed} feed @param {number} seat @returns {import("../table/seat.js").ClockReading | null} */
export function clockOf({ match: { seats, deadline, to_act: toAct, grace }, receivedAt }, seat) {
  const seconds = seats[seat].time_left;
  const start = grace ? Math.max(receivedAt, performance.now() + msUntil(grace.until)) : receivedAt;
  return seconds === null ? null : { seconds, runsSince: deadline && toAct.includes(seat) ? start : null };
}

/** @param {Match} match */
const seenKey = ({ id, you, one_device: isShared }) => `cuttle.seen.${id}${isShared ? `.${you}` : ""}`;

/** So that a reload does not play through what this tab has shown. @param {Match} match */
export const markSeen = (match) => sessionStorage.setItem(seenKey(match), String(match.version));

/** @param {Match} match */
export const lastSeen = (match) => Math.min(match.version, Number(sessionStorage.getItem(seenKey(match))));

/** Infinity unless the reader's own clock is running. @param {Feed} feed */
function ownSeconds(feed) {
  const clock = feed.match.you === null ? null : clockOf(feed, feed.match.you);
  return clock?.runsSince ? secondsLeft(clock) : Infinity;
}

/** @param {Feed} feed @param {Match} start */
export function usePacing(feed, start) {
  const redraw = useRedraw();
  const queue = useMemo(() => {
    /** @param {Entry} [entry] */
    const onChange = (entry) => {
      if (entry?.movements.length) playEffect("play");
      redraw();
    };
    return new Queue(start, feed.log, {
      onChange,
      isUrgent: () => ownSeconds(feed) < SHORT_SECONDS,
      isAway: () => document.hidden,
    });
  }, [feed]);
  const { match, log } = feed;
  useLayoutEffect(() => queue.update(match, log), [match, log]);
  useEffect(() => {
    const resume = () => queue.update(feed.match, feed.log);
    document.addEventListener("visibilitychange", resume);
    return () => {
      document.removeEventListener("visibilitychange", resume);
      queue.stop();
    };
  }, [queue]);

  const isLive = queue.isLive && queue.version === match.version;
  const isNoticed = isLive || document.hidden;
  const isAsked = isNoticed && match.legal_moves.length > 0 && log.at(-1)?.seat !== match.you;
  useEffect(() => void (isAsked && playEffect("turn")), [isAsked]);
  const hasJustEnded = isNoticed && match.result !== null && !start.result;
  useEffect(() => void (hasJustEnded && playEffect(isWonHere(match) ? "win" : "end")), [hasJustEnded]);
  useEffect(() => {
    const seconds = ownSeconds(feed) - LOW_SECONDS;
    // A timer can't wait for days.
    if (seconds < 0 || seconds > DAY) return;
    const graceMs = match.grace ? Math.max(0, msUntil(match.grace.until)) : 0;
    const timer = setTimeout(() => playEffect("low"), graceMs + 1000 * seconds);
    return () => clearTimeout(timer);
  }, [match]);
  return { queue, isLive };
}
