// What waits for the player, for every screen to show. `inbox-watch.js` keeps it current.
import { useLayoutEffect, useState } from "./ui/preact.js";

/** @type {Schemas["Inbox"]} */
export const EMPTY = {
  turns: [],
  challenges: [],
  unread_messages: [],
  planned: [],
  noted: [],
  awaited: [],
  tournament_invites: [],
};

let received = EMPTY;
/** That, less the matches in which the player has moved since. */
let inbox = EMPTY;
/** By match, a revision that `received` is no older than. @type {Map<string, number>} */
const pushedRevisions = new Map();
/** @type {Map<string, {revision: number, at: number}>} */
const moved = new Map();
let newsAt = 0;
let title = document.title;
const changes = new EventTarget();

/** @param {Schemas["Inbox"]} waiting */
export const countOf = ({ turns, challenges, awaited, tournament_invites: invitations }) =>
  new Set([...awaited, ...turns, ...challenges, ...invitations]).size;

/** @param {Schemas["Inbox"]} latest
 * @param {Record<string, number> | null} changed Revisions by id, or null if anything may have changed. */
export function setInbox(latest, changed) {
  [received, newsAt] = [latest, performance.now()];
  if (!changed) pushedRevisions.clear();
  for (const [id, revision] of Object.entries(changed ?? {})) pushedRevisions.set(id, revision);
  show();
  changes.dispatchEvent(new CustomEvent("news", { detail: changed }));
}

/** It is not the player's turn at that revision, whatever an older inbox says.
 * @param {string} id @param {number} revision */
export function noteMoved(id, revision) {
  moved.set(id, { revision, at: performance.now() });
  show();
}

/** An inbox that was asked for at that moment knows of them. @param {number} moment */
export function forgetMovesBefore(moment) {
  for (const [id, { at }] of moved) if (at < moment) moved.delete(id);
}

/** Calls back when one of the player's matches or tournaments may have changed. Returns how to stop.
 * @param {(mayHaveChanged: (id: string) => boolean) => unknown} listener */
export function onNews(listener) {
  /** @param {any} event */
  const hear = ({ detail }) => listener((id) => !detail || id in detail);
  changes.addEventListener("news", hear);
  return () => changes.removeEventListener("news", hear);
}

/** @param {number} moment */
export const hasNewsSince = (moment) => newsAt > moment;

function show() {
  const turns = received.turns.filter((id) => (pushedRevisions.get(id) ?? 0) >= (moved.get(id)?.revision ?? 0));
  const latest = { ...received, turns };
  if (inbox !== EMPTY && JSON.stringify(latest) === JSON.stringify(inbox)) return;
  inbox = latest;
  setTitle(title);
  navigator.setAppBadge?.(countOf(inbox)).catch(() => "Only an installed app has a badge.");
  changes.dispatchEvent(new Event("change"));
}

/** The tab's, which the count goes before. @param {string} text */
export function setTitle(text) {
  title = text;
  document.title = countOf(inbox) ? `(${countOf(inbox)}) ${text}` : text;
}

/** The matches that wait for the player beside this one, the most urgent first. @param {string} id */
export function useWaitingBeside(id) {
  const { awaited, turns, challenges } = useInbox();
  return [...new Set([...awaited, ...turns, ...challenges])].filter((each) => each !== id);
}

export function useInbox() {
  const [, redraw] = useState(inbox);
  useLayoutEffect(() => {
    const update = () => redraw(inbox);
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return inbox;
}
