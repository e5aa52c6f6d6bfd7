// Saves what was fetched with the token, which a plain link would not send.

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}
