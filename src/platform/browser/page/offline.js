// The service worker: it keeps one whole version of the site. tools/browser/make-site fills in the
// next two lines, so each version has a different worker, which the browser then installs.

const version = "@VERSION@";
const files = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ours = `planetary-defense ${worker.registration.scope} `; // other games may share the host

worker.addEventListener("install", (event) => {
  // Only the files outside the version's folder can be stale in the browser's own cache.
  const requests = files.map((name) => new Request(name, name.startsWith(version) ? {} : { cache: "reload" }));
  event.waitUntil(
    caches.open(ours + version).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()),
  );
});

async function removeOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== ours + version) await caches.delete(name);
  }
}

worker.addEventListener("activate", (event) => event.waitUntil(removeOtherVersions()));

worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = caches.match(address, { cacheName: ours + version, ignoreSearch: true });
  // A copy, because a page may not be given a reply that a host redirected.
  event.respondWith(kept.then((reply) => (reply ? new Response(reply.body, reply) : fetch(event.request))));
});
