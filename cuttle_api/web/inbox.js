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

let inbox = EMPTY;
let title = document.title;
const changes = new EventTarget();

/** @param {Schemas["Inbox"]} waiting */
export const countOf = ({ turns, challenges, awaited, tournament_invites: invitations }) =>
  new Set([...awaited, ...turns, ...challenges, ...invitations]).size;

/** @param {Schemas["Inbox"]} latest */
export function setInbox(latest) {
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
  const [, show] = useState(inbox);
  useLayoutEffect(() => {
    const update = () => show(inbox);
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return inbox;
}
