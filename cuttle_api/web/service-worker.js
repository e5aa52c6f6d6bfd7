// Shows Web Push, and lets the client open with no signal, to say so and to recover. It keeps no answer of the API.
const CACHE = "client";

/** @param {Request} request @param {string} key */
async function fromNetworkOrCache(request, key) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request);
    if (response.ok) await cache.put(key, response.clone());
    // A proxy answers for a server that is restarting.
    return (response.status >= 500 && (await cache.match(key))) || response;
  } catch {
    return (await cache.match(key)) ?? Response.error();
  }
}

self.addEventListener("fetch", (/** @type {any} */ event) => {
  const path = new URL(event.request.url).pathname;
  if (path.startsWith("/static/web/")) event.respondWith(fromNetworkOrCache(event.request, path));
  else if (/^\/((match|tournament|deck|puzzle|lesson)\/.*)?$/.test(path))
    event.respondWith(fromNetworkOrCache(event.request, "/"));
});

// The first visit loaded its files before this worker existed, so the page sends their names.
self.addEventListener("message", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(event.data)));
});

const worker = /** @type {any} */ (self);

// An older worker may not know of pushes, so this one does not wait for its pages to close.
self.addEventListener("install", () => worker.skipWaiting());

/** @returns {Promise<any[]>} */
const openPages = () => worker.clients.matchAll({ type: "window" });

/** @param {{url: string}} page @param {string} url */
const isAt = (page, url) => new URL(page.url).pathname === new URL(url, page.url).pathname;

/** @param {{title: string, body: string, url: string, match_id?: string, tournament_id?: string, report_id?: string, count: number}} push */
async function show({ title, body, url, match_id: matchId, tournament_id: tournamentId, report_id: reportId, count }) {
  const tag = reportId ?? matchId ?? tournamentId;
  navigator.setAppBadge?.(count).catch(() => "Only an installed app has a badge.");
  // The player may have opened its page while this was on its way.
  if ((await openPages()).some((page) => page.focused && isAt(page, url))) return;
  const icon = "/static/web/icon-192.png";
  await worker.registration.showNotification(title, { body, tag, renotify: true, icon, data: url });
}

/** A page in another match is left there, since its clock may be running. @param {string} url */
async function openPage(url) {
  const pages = await openPages();
  const there = pages.find((page) => isAt(page, url));
  const spare = pages.find((page) => isAt(page, "/"));
  if (there) return there.focus();
  return spare ? (await spare.focus()).navigate(url) : worker.clients.openWindow(url);
}

self.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
