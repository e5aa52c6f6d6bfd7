// This browser's subscription to Web Push.
import { call } from "./api.js";
import { token } from "./token.js";
import { T } from "./text.js";

const SYNCED = "cuttle.push-synced";

/** A page on plain HTTP has no service worker, and an iPhone has no push until the app is installed. */
export const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export async function subscription() {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : null;
  return (await registration?.pushManager.getSubscription().catch(() => null)) ?? null;
}

export async function turnPushOn() {
  // First, since a browser asks only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new Error(T.push.denied);
  const [{ key }, { pushManager }] = await Promise.all([call("GET", "/push-key"), navigator.serviceWorker.ready]);
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => null);
  if (!made) throw new Error(T.push.failed);
  try {
    await call("POST", "/me/push-subscriptions", made);
  } catch (error) {
    await made.unsubscribe();
    throw error;
  }
}

export async function turnPushOff() {
  const old = await subscription();
  if (old) await call("DELETE", "/me/push-subscriptions", old);
  await old?.unsubscribe();
}

export async function watchSubscription() {
  // It was made for whoever was signed in before. The server drops it at its next push.
  addEventListener("tokenchanged", async () => (await subscription())?.unsubscribe());
  // A browser may renew its subscription under a new address.
  const current = token() && !sessionStorage.getItem(SYNCED) && (await subscription());
  if (current)
    call("POST", "/me/push-subscriptions", current).then(
      () => sessionStorage.setItem(SYNCED, "yes"),
      () => "The next visit tries again.",
    );
}
