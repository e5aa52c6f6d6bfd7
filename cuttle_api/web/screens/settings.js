// Standing orders, mail and vacation.
import { call, get, list } from "../api.js";
import { button, field, form, go, section, tick } from "../controls.js";
import { h } from "../dom.js";
import { closeDialog, toast } from "../notices.js";
import { duration } from "../words.js";

const MAIL_KINDS = {
  your_turn: "It is my turn",
  deadline_near: "My time is running out",
  challenge: "I am challenged",
  match_started: "A match starts",
  match_ended: "A match ends",
};

/** @param {Me} me @param {AbortSignal} signal */
export async function settingsOf(me, signal) {
  /** @type {Promise<RuleSet[]>} */
  const rulesets = list("/rulesets", signal);
  const [{ orders }, { email }, vacation] = await Promise.all(["orders", "notifications", "vacation"].map((name) => get(`/me/${name}`, signal)));
  const grants = await list("/me/grants", signal);
  const offered = new Map((await rulesets).flatMap((ruleset) => ruleset.orders).map((order) => [order.name, order]));
  const ticks = Object.entries(MAIL_KINDS).map(([kind, label]) => tick(label, "email", email.includes(kind), kind));
  return [
    section("Standing orders", h("p", {}, "Answers given in advance, to save waiting. Nobody else can see them."), ordersForm([...offered.values()], orders, "/me/orders")),
    me.kind !== "guest" && section("Mail me when", form("Save mail choices", (_, all) => save("/me/notifications", { email: all.getAll("email") }), ticks)),
    vacationSection(vacation),
    grants.length > 0 && section("Apps that you have allowed", grants.map(revokeButton)),
  ];
}

/** @param {Order[]} offered @param {Record<string, any>} given @param {string} path */
export function ordersForm(offered, given, path) {
  const fields = offered.map(({ name, description, choices }) =>
    choices.length
      ? h("fieldset", {}, h("legend", {}, description), choices.map((choice) => tick(choice, name, given[name]?.includes(choice), choice)))
      : tick(description, name, given[name]));
  /** @param {FormData} all */
  const orders = (all) => Object.fromEntries(offered.map(({ name, choices }) => [name, choices.length ? all.getAll(name) : all.has(name)]));
  return form("Save orders", (_, all) => save(path, { orders: orders(all) }), fields);
}

/** @param {{client_id: string, name: string, scopes: string[]}} grant */
function revokeButton({ client_id: id, name, scopes }) {
  return button(`Revoke ${name} (${scopes.join(", ")})`, async () => {
    await call("DELETE", `/me/grants/${id}`);
    go("/you", true);
  });
}

/** @param {string} path @param {object} body */
async function save(path, body) {
  await call("PUT", path, body);
  closeDialog();
  toast("Saved.");
}

/** @param {{until: string | null, seconds_left: number}} vacation */
function vacationSection({ until, seconds_left: left }) {
  /** @param {string} method @param {object} [body] */
  const change = async (method, body) => {
    await call(method, "/me/vacation", body);
    go("/you", true);
  };
  return section(
    "Vacation",
    h("p", {}, until ? `You are away until ${new Date(until).toLocaleString()}.` : `Pauses your clocks of a day or more. You have ${duration(left)} left this year.`),
    until
      ? button("Come back", () => change("DELETE"))
      : form("Go on vacation", ({ days }) => change("PUT", { days: Number(days) }), field("Days", "days", { type: "number", min: 1, max: 30, value: 7, required: true })),
  );
}
