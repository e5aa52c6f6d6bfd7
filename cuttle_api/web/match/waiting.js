// A match that has not been dealt.
import { call, ensureUser } from "../api.js";
import { button, go, page } from "../controls.js";
import { h, svg } from "../dom.js";
import { toast } from "../notices.js";
import { encode } from "../vendor/uqr.js";
import { endingText, names, termsText } from "../words.js";

/** @type {Record<string, string>} */
const AWAITED = { taken: "is ready", challenge: "has yet to accept", invite: "is kept for a friend", open: "is listed in the lobby" };

/** @param {import("./feed.js").Feed} feed */
export function drawWaiting(feed) {
  const { match, path } = feed;
  if (match.status !== "waiting") return page("Called off", h("p", {}, endingText(match)[1]), h("a", { class: "button", href: "/new" }, "New match"));
  const mine = match.you === null ? null : match.seats[match.you];
  const join = async () => {
    await ensureUser();
    feed.accept(await call("POST", `${path}/join`, {}));
    feed.reconnect();
  };
  const leave = async () => {
    await call("POST", `${path}/leave`);
    go("/");
  };
  const isChallenged = mine?.status === "challenge";
  return page(
    isChallenged ? "You are challenged" : match.invite_url ? "Invite a friend" : "Waiting for players",
    h("p", {}, termsText(match)),
    match.invite_url && invitation(match.invite_url),
    h("ul", {}, match.seats.map((seat) => h("li", {}, `${seat === mine ? "Your seat" : seat.name ? names([seat]) : "A seat"} ${AWAITED[seat.status] ?? ""}`))),
    (isChallenged || (!mine && match.seats.some((seat) => seat.status === "open"))) && button(isChallenged ? "Accept" : "Join", join, "primary"),
    mine && button(isChallenged ? "Decline" : "Cancel", leave),
  );
}

/** @param {string} url */
function invitation(url) {
  const { size, data } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const link = h("input", { readonly: true, value: url, "aria-label": "The invitation's link", onfocus: () => link.select() });
  const copy = async () => {
    link.select();
    // A page on plain HTTP has no clipboard API.
    await (navigator.clipboard?.writeText(url) ?? document.execCommand("copy"));
    toast("Copied.");
  };
  const isPrivate = /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);
  return [
    svg("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" }, svg("path", { d: squares.join("") })),
    link,
    h("div", { class: "row" }, "share" in navigator && button("Share", () => navigator.share({ title: "Play with me", url }), "primary"), button("Copy the link", copy)),
    isPrivate && h("small", {}, "This link works only on this computer. For a phone, start the server with --host 0.0.0.0 and open the address that it prints."),
  ];
}
