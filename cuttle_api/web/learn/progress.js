// Which lessons are finished: in this browser, or by whoever is signed in.
import { call, get, hasStatus, requestWithRetry } from "../api.js";
import { token } from "../token.js";

const SOLVED = "cuttle.lessons";

/** The moves that solved each, which prove it to the server later. @returns {Record<string, string[]>} */
function solvedHere() {
  try {
    return JSON.parse(localStorage.getItem(SOLVED) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} id @param {string[]} moves */
export const keepSolved = (id, moves) => localStorage.setItem(SOLVED, JSON.stringify({ ...solvedHere(), [id]: moves }));

/** Also gives the account what was finished here without it.
 * @param {AbortSignal} [signal] @returns {Promise<Schemas["LessonSummary"][]>} */
export async function loadLessons(signal) {
  /** @type {{results: Schemas["LessonSummary"][]}} */
  const { results: lessons } = await get("/lessons", signal).catch((error) => {
    // Lessons need no token, so a dead one must not stand in the way.
    if (!hasStatus(error, 401)) throw error;
    return requestWithRetry("GET", "/lessons", undefined, { signal, as: null });
  });
  const solved = solvedHere();
  const unsent = lessons.filter(({ id, finished }) => token() && solved[id] && !finished);
  await Promise.allSettled(unsent.map(({ id }) => call("POST", `/lessons/${id}/attempts`, { moves: solved[id] })));
  return lessons.map((lesson) => ({ ...lesson, finished: lesson.finished || lesson.id in solved }));
}

/** @param {string} game @param {Schemas["LessonSummary"][]} lessons */
export const courseOf = (game, lessons) => lessons.filter((lesson) => lesson.game === game);
