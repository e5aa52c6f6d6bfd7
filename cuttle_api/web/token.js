// The token that this browser keeps.
const TOKEN = "cuttle.token";

export const token = () => localStorage.getItem(TOKEN);

/** @param {string | null} secret */
export function keepToken(secret) {
  if (secret) localStorage.setItem(TOKEN, secret);
  else localStorage.removeItem(TOKEN);
  dispatchEvent(new Event("tokenchanged"));
}

/** @type {{path: string, secret: string} | null} */
let lent = null;

/** On a shared device, calls about this match are made as whoever holds it. Returns how to stop.
 * @param {string} path The match's. @param {string} secret */
export function playAs(path, secret) {
  const own = (lent = { path, secret });
  return () => void (lent === own && (lent = null));
}

/** @param {string} path */
export const tokenFor = (path) => (lent && path.startsWith(lent.path) ? lent.secret : token());
