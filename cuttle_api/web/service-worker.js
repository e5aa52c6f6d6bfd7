// Lets the client open with no signal, to say so and to recover. It keeps no answer of the API.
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
  else if (/^\/(match\/.*)?$/.test(path)) event.respondWith(fromNetworkOrCache(event.request, "/"));
});

// The first visit loaded its files before this worker existed, so the page sends their names.
self.addEventListener("message", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(event.data)));
});
