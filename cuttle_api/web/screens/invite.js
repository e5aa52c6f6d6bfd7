// Where an invitation's link leads.
import { ensureUser, get, insist, whoAmI } from "../api.js";
import { field, form, go, page } from "../controls.js";
import { h, show } from "../dom.js";
import { gameName, names, termsText } from "../words.js";

/** @type {ScreenOf} */
export async function inviteScreen(root, code, signal) {
  const me = await whoAmI(signal);
  /** @type {Terms} */
  const terms = await get(`/invites/${code}`, signal);
  if (me && terms.seats.some((seat) => seat.user_id === me.user_id)) return go(`/match/${terms.id}`, true);
  if (terms.status !== "waiting") {
    return show(root, page("Too late", h("p", {}, "This match has started, or was called off."), h("a", { class: "button", href: "/" }, "Start your own")));
  }
  /** @param {Record<string, string>} values */
  const join = async ({ name }) => {
    await ensureUser(name);
    await insist("POST", `/matches/${terms.id}/join`, { invite_code: code });
    go(`/match/${terms.id}`, true);
  };
  const needsAnAccount = terms.rated && (!me || me.kind === "guest");
  show(root, page(
    `${terms.seats.find((seat) => seat.user_id === terms.creator_id)?.name} invites you to ${gameName(terms)}`,
    h("p", {}, termsText(terms)),
    h("p", {}, `At the table: ${names(terms.seats)}.`),
    terms.custom_deal && h("p", {}, "Whoever invited you has arranged the deck, and knows every card."),
    !needsAnAccount && form("Join", join, !me && field("Your name, if you like", "name", { maxlength: 60 })),
    (!me || needsAnAccount) && h("a", { href: `/you?next=${location.pathname}` }, needsAnAccount ? "A rated match needs an account" : "I have an account"),
    h("a", { href: "/help" }, "How to play"),
  ));
}
