// Messages between the players.
import { call, list } from "../api.js";
import { momentText, shortened } from "../format.js";
import { refreshInbox } from "../inbox-watch.js";
import { useInbox } from "../inbox.js";
import { T } from "../text.js";
import { Button, Form } from "../ui/controls.js";
import { openDialog, toast } from "../ui/overlays.js";
import { Badge, useRefresh } from "../ui/page.js";
import { NameLink } from "../ui/people.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { ReportAndBlock } from "./safety.js";

/** For when there is no socket. */
const REFRESH_MS = 5000;

/** @typedef {import("./feed.js").Feed} Feed */

/** What was typed and not sent, which outlives the dialog. @type {WeakMap<Feed, string>} */
const drafts = new WeakMap();
let isOpen = false;

/** @param {Feed} feed @param {(message: Schemas["Message"] | null) => unknown} listener */
function useOnMessage(feed, listener) {
  useEffect(() => {
    const hear = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
    feed.chat.addEventListener("message", hear);
    return () => feed.chat.removeEventListener("message", hear);
  }, [feed]);
}

/** @param {Feed} feed */
const openChat = (feed) =>
  openDialog(
    T.chat.title,
    html`
      <${Chat} feed=${feed} />
    `,
  );

/** @param {{feed: Feed}} props */
export function ChatButton({ feed }) {
  const unread = useInbox().unread_messages.find((each) => each.match_id === feed.match.id)?.count ?? 0;
  useOnMessage(feed, (message) => {
    if (!message || message.seat === feed.match.you || isOpen) return;
    toast(T.chat.said(feed.match.seats[message.seat].label, shortened(message.text)));
    refreshInbox();
  });
  return html`
    <${Button} look="chat" act=${() => openChat(feed)}>
      ${T.chat.button}
      <${Badge} count=${unread} />
    <//>
  `;
}

/** @param {{feed: Feed}} props */
function Chat({ feed }) {
  const { match, path } = feed;
  const [messages, setMessages] = useState(/** @type {Schemas["Message"][]} */ ([]));
  const [conversation, setConversation] = useState(/** @type {Schemas["Conversation"] | null} */ (null));
  const [box, field] = [
    useRef(/** @type {HTMLElement | null} */ (null)),
    useRef(/** @type {HTMLTextAreaElement | null} */ (null)),
  ];
  const newest = useRef(0);

  async function load() {
    /** @type {[Schemas["Message"][], Schemas["Conversation"]]} */
    const [more, state] = await Promise.all([
      list(`${path}/messages?after=${newest.current}`),
      call("GET", `${path}/conversation`),
    ]);
    const fresh = more.filter(({ id }) => id > newest.current);
    newest.current = fresh.at(-1)?.id ?? newest.current;
    setMessages((shown) =>
      [...shown, ...fresh].map((each) => (state.removed_ids.includes(each.id) ? { ...each, removed: true } : each)),
    );
    setConversation(state);
    if (state.unread && isOpen && !document.hidden) {
      await call("PATCH", `${path}/conversation`, { last_read: newest.current });
      refreshInbox();
    }
  }
  const refresh = () => load().catch(() => "The next refresh tries again.");
  useEffect(() => {
    isOpen = true;
    refresh();
    return () => (isOpen = false);
  }, []);
  useOnMessage(feed, refresh);
  useRefresh(REFRESH_MS, refresh);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [messages.length, !conversation]);

  /** @param {string} text */
  const send = (text) => call("POST", `${path}/messages`, { text }).then(refresh);
  /** @param {Record<string, string>} values */
  async function sendTyped({ text }) {
    await call("POST", `${path}/messages`, { text });
    if (field.current?.value === text) field.current.value = "";
    drafts.delete(feed);
    await refresh();
  }
  /** @param {KeyboardEvent} event */
  function sendOnEnter(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    field.current?.form?.requestSubmit();
  }
  async function toggleMute() {
    setConversation(await call("PATCH", `${path}/conversation`, { muted: !conversation?.muted }));
    refreshInbox();
  }
  if (!conversation)
    return html`
      <p>${T.loading}</p>
    `;
  return html`
    <div ref=${box} class="messages" role="log" aria-label=${T.chat.title} tabindex="0">
      <small>${T.chat.help}</small>
      ${messages.map(
        ({ id, seat, text, at, removed }) => html`
          <div key=${id} class=${classes("message", seat === match.you && "own", removed && "removed")}>
            <small>
              ${
                seat === match.you
                  ? T.table.you
                  : html`
                      <${NameLink} user=${match.seats[seat]}>${match.seats[seat].label}<//>
                    `
              }
              ${` · ${momentText(at)}`}
            </small>
            <p dir="auto">${removed ? T.chat.removed : text}</p>
          </div>
        `,
      )}
    </div>
    ${
      conversation.closed_reason
        ? html`
            <p>${conversation.closed_reason}</p>
          `
        : html`
            <div class="phrases">
              ${T.chat.phrases[match.status === "active" ? "during" : "after"].map(
                (phrase) => html`
                  <${Button} key=${phrase} act=${() => send(phrase)}>${phrase}<//>
                `,
              )}
            </div>
            <div class="composer">
              <${Form} label=${T.menu.send} submit=${sendTyped}>
                <textarea
                  ref=${field}
                  name="text"
                  aria-label=${T.chat.write}
                  placeholder=${T.chat.write}
                  required
                  maxlength="500"
                  rows="2"
                  defaultValue=${drafts.get(feed) ?? ""}
                  onInput=${() => drafts.set(feed, field.current?.value ?? "")}
                  onKeyDown=${sendOnEnter}
                />
              <//>
            </div>
          `
    }
    <div class="row">
      <${Button} look="quiet" act=${toggleMute}>${conversation.muted ? T.chat.unmute : T.chat.mute}<//>
      <${ReportAndBlock} feed=${feed} look="quiet" />
    </div>
  `;
}
