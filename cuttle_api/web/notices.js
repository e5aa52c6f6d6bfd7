// What is said over any screen.
import { h, show } from "./dom.js";

const TOAST_MS = 6000;
let toastTimer = 0;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {boolean} isOnline */
export function setOnline(isOnline) {
  const text = isOnline ? "" : "Offline. Reconnecting…";
  if (part("offline").textContent !== text) part("offline").textContent = text;
}

/** @param {string} text */
export function toast(text) {
  // An open dialog covers everything outside it.
  const inDialog = document.querySelector("dialog[open] [role=alert]");
  (inDialog ?? part("toast")).textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => show(part("toast")), TOAST_MS);
}

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove(), onclick: (/** @type {Event} */ event) => event.target === dialog && dialog.close() },
    h("header", {}, h("h2", {}, title), h("button", { class: "quiet", onclick: () => dialog.close() }, "Close")),
    h("div", { class: "stacked", tabindex: 0 }, h("p", { role: "alert" }), content),
  );
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialog() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}
