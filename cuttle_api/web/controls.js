// Buttons and forms that do one thing at a time, and show the server's reason when it refuses.
import { h } from "./dom.js";
import { toast } from "./notices.js";

/** @param {string} path @param {boolean} replace */
export function go(path, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {Element} control @param {() => unknown} work */
async function once(control, work) {
  if (control.getAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name !== "AbortError") toast(error.message);
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** @param {Child} label @param {() => unknown} work */
export function button(label, work, look = "") {
  const key = typeof label === "string" ? label : null;
  const made = h("button", { type: "button", class: look, "data-key": key, onclick: () => once(made, work) }, label);
  return made;
}

/** @param {string} label @param {(values: Record<string, string>, all: FormData) => unknown} submit @param {Child[]} fields */
export function form(label, submit, ...fields) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const all = new FormData(made);
    once(made, () => submit(/** @type {Record<string, string>} */ (Object.fromEntries(all)), all));
  };
  const made = h("form", { class: "stacked", onsubmit }, fields, h("button", { class: "primary" }, label));
  return made;
}

/** @param {string} label @param {string} name @param {Record<string, unknown>} more */
export function field(label, name, more = {}) {
  return h("label", { class: "field" }, label, h("input", { name, ...more }));
}

/** @param {string} label @param {string} name @param {[string, string][]} choices @param {string} [chosen] */
export function select(label, name, choices, chosen) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  const id = `choose-${name}`;
  return h("div", { class: "field" }, h("label", { for: id }, label), h("select", { id, name, "data-key": name }, options));
}

/** @param {string} label @param {string} name @param {unknown} checked */
export function tick(label, name, checked, value = "on") {
  return h("label", { class: "tick" }, h("input", { type: "checkbox", name, value, checked: Boolean(checked), "data-key": name + value }), label);
}

/** @param {string} title @param {Child[]} content */
export function section(title, ...content) {
  return h("section", { class: "stacked" }, h("h2", {}, title), content);
}

/** An ordinary screen, with the way to the others. @param {string} title @param {Child[]} content */
export function page(title, ...content) {
  document.title = title === "Cuttle" ? title : `${title} · Cuttle`;
  const links = [["/", "Play"], ["/lobby", "Lobby"], ["/leaders", "Leaders"], ["/help", "Rules"], ["/you", "You"]];
  return [
    h("nav", { "aria-label": "Screens" }, links.map(([href, text]) => h("a", { href, "aria-current": href === location.pathname && "page" }, text))),
    h("main", { class: "page stacked" }, h("h1", { tabindex: -1 }, title), content),
  ];
}
