// A player's name, which leads to their profile, and blocking them.
import { call } from "../api.js";
import { fullName } from "../format.js";
import { T } from "../text.js";
import { confirmFirst } from "./controls.js";
import { closeDialog, toast } from "./overlays.js";
import { html } from "./preact.js";

/** @typedef {Pick<Seat, "name" | "username" | "kind">} Someone */

/** Null for a free seat, and for a deleted account. @param {Someone} user */
export const profileOf = ({ username }) =>
  username && !username.startsWith("deleted-") ? `/player/${username}` : null;

/** @param {{user: Someone, children?: Children}} props */
export function NameLink({ user, children = fullName(user) }) {
  return profileOf(user)
    ? html`
        <a href=${profileOf(user)}><bdi>${children}</bdi></a>
      `
    : T.people.former;
}

/** It comes from the username, so that a namesake looks different. @param {Someone} user */
const hueOf = ({ username }) =>
  [...(username ?? "")].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);

/** @param {{user?: Someone}} props */
export function Avatar({ user }) {
  if (!user || !profileOf(user))
    return html`
      <span class="avatar" />
    `;
  return html`
    <a
      class="avatar"
      href=${profileOf(user)}
      aria-label=${T.people.profileOf(user.username ?? "")}
      style=${{ "--hue": hueOf(user) }}
    >
      ${[...(user.name ?? "")][0]}
    </a>
  `;
}

/** @param {{isOnline: boolean}} props */
export const Presence = ({ isOnline }) => html`
  <span class=${isOnline ? "online" : null}>${isOnline ? T.people.online : T.people.offline}</span>
`;

/** The other seats that people, or their bots, sit in. @param {Match} match */
export const othersIn = ({ seats, you }) =>
  seats.filter((seat) => seat.seat !== you && seat.kind !== "builtin_bot" && profileOf(seat));

/** @param {Someone} user @param {() => unknown} [then] */
export function confirmBlock(user, then) {
  confirmFirst(T.people.blocking(fullName(user)), async () => {
    await call("PUT", `/me/blocks/${user.username}`);
    closeDialog();
    toast(T.people.blocked);
    then?.();
  });
}
