// Signing in, and your account.
import { call, keepToken, whoAmI } from "../api.js";
import { button, field, form, go, page, section } from "../controls.js";
import { h, show } from "../dom.js";
import { closeDialog, openDialog, toast } from "../notices.js";
import { settingsOf } from "./settings.js";

const USERNAME = { required: true, autocomplete: "username", autocapitalize: "none", maxlength: 30 };
const OLD_PASSWORD = { type: "password", required: true, autocomplete: "current-password" };
const NEW_PASSWORD = { type: "password", required: true, autocomplete: "new-password", minlength: 8 };

/** @type {ScreenOf} */
export async function accountScreen(root, _, signal) {
  const me = await whoAmI(signal);
  const isMember = me && me.kind !== "guest";
  const settings = me && (await settingsOf(me, signal));
  show(root, page(isMember ? me.username : "You", isMember ? [profile(me), settings, leaving()] : [signUp(me), signIn(me), settings]));
}

function goOn() {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  go(/^\/(match|invite)\/[\w-]+$/.test(next) ? next : "/you", true);
}

/** @param {Me | null} guest */
function signUp(guest) {
  /** @param {Record<string, string>} values */
  const create = async (values) => {
    if (guest) await call("POST", "/me/claim", values);
    else keepToken((await call("POST", "/accounts", values)).token);
    goOn();
  };
  return section(
    guest ? "Keep this account" : "Create an account",
    h("p", {}, guest ? "You are a guest, known only to this browser. With an account you keep your matches, and can be rated." : "You can play without one. With one, you can be rated and play from anywhere."),
    form("Create the account", create, field("Choose a username", "username", USERNAME), field("Choose a password", "password", NEW_PASSWORD), field("E-mail, if you like", "email", { type: "email" })),
  );
}

/** @param {Me | null} guest */
function signIn(guest) {
  /** @param {Record<string, string>} values */
  const enter = async (values) => {
    keepToken((await call("POST", "/tokens", { ...values, name: "Browser" })).token);
    goOn();
  };
  /** @param {Record<string, string>} values */
  const reset = async (values) => {
    await call("POST", "/password-resets", values);
    closeDialog();
    toast("If that account has a verified address, a link is on its way.");
  };
  return section(
    "Sign in",
    guest && h("small", {}, "This leaves your guest's matches behind."),
    form("Sign in", enter, field("Username", "username", USERNAME), field("Password", "password", OLD_PASSWORD)),
    button("I forgot my password", () => openDialog("A new password", form("Mail me a link", reset, field("Username or e-mail", "login", { required: true }))), "quiet"),
  );
}

/** @param {Me} me */
function profile(me) {
  /** @param {Record<string, string>} values */
  const save = async (values) => {
    await call("PATCH", "/me", values);
    toast("Saved.");
    goOn();
  };
  const resend = async () => {
    await call("POST", "/email-verifications");
    toast("Sent.");
  };
  return section(
    "Profile",
    h("a", { href: `/player/${me.username}` }, "Your ratings"),
    form("Save profile", save, field("Name", "name", { value: me.name, maxlength: 60 }), field("E-mail", "email", { type: "email", value: me.email })),
    me.email && !me.email_verified && [h("p", {}, "Follow the link that we mailed you, to verify this address."), button("Send it again", resend)],
  );
}

function leaving() {
  /** @param {string} path */
  const leave = async (path) => {
    await call("DELETE", path);
    keepToken(null);
    go("/");
  };
  /** @param {Record<string, string>} values */
  const change = async (values) => {
    await call("PUT", "/me/password", values);
    closeDialog();
    toast("Changed. Your other devices are signed out.");
  };
  const download = async () => {
    const data = new Blob([JSON.stringify(await call("GET", "/me/export", undefined, { patience: 300_000 }))]);
    h("a", { href: URL.createObjectURL(data), download: "cuttle-account.json" }).click();
  };
  const warning = h("p", {}, "You resign your live matches. All your matches stay for your rivals, without your name. This can't be undone.");
  return section(
    "Account",
    button("Change password", () => openDialog("Change password", form("Change", change, field("Current password", "current_password", OLD_PASSWORD), field("New password", "password", NEW_PASSWORD)))),
    button("Download my data", download),
    button("Sign out", () => leave("/tokens/current")),
    button("Delete my account", () => openDialog("Delete your account?", warning, button("Delete it for good", () => leave("/me"), "danger")), "quiet"),
  );
}
