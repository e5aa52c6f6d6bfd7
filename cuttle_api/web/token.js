// The token that this browser keeps.
const TOKEN = "cuttle.token";

export const token = () => localStorage.getItem(TOKEN);

/** @param {string | null} secret */
export function keepToken(secret) {
  if (secret) localStorage.setItem(TOKEN, secret);
  else localStorage.removeItem(TOKEN);
  dispatchEvent(new Event("tokenchanged"));
}
