// Who is signed in, and becoming a guest.
import { call, get, hasStatus } from "./api.js";
import { site } from "./site.js";
import { T } from "./text.js";
import { keepToken, token } from "./token.js";
import { go } from "./ui/page.js";

/** Becomes a guest, unless signed in already. @param {string} [name] */
export async function ensureUser(name) {
  const isSignedIn = Boolean(await whoAmI());
  if (!isSignedIn && token()) throw new DOMException(T.suspended.title, "AbortError");
  if (!isSignedIn && !site.hasGuests) {
    go(`/you?next=${location.pathname}`);
    throw new DOMException(T.errors.signInFirst, "AbortError");
  }
  if (!isSignedIn) keepToken((await call("POST", "/guests", { name })).token);
  else if (name) await call("PATCH", "/me", { name });
}

/** @param {AbortSignal} [signal] @returns {Promise<Me | null>} */
export async function whoAmI(signal) {
  try {
    return token() ? await get("/me", signal) : null;
  } catch (error) {
    if (hasStatus(error, 401)) return null;
    throw error;
  }
}

/** A guest who has given no name has their username for one. @param {Me | null} me */
export const isNameless = (me) => (me ? me.kind === "guest" && me.name === me.username : site.hasGuests);

/** @param {Me | null} me */
export const hasAccount = (me) => me !== null && me.kind !== "guest";

/** Whether they must sign in to take a seat. @param {Me | null} me @param {boolean} isRated */
export const needsAccount = (me, isRated) => (isRated ? !hasAccount(me) : !me && !site.hasGuests);
