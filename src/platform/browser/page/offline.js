// The service worker: it serves one whole version of the site. tools/browser/make-site fills in the
// next two lines, so each version has a different worker, which the browser then installs.

const version = "@VERSION@";
const files = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ours = `planetary-defense ${worker.registration.scope} `; // other games may share the host

// A first visit needs only the code to play offline. An update has the old version until it is whole.
// It brings only the languages that have been spoken here.
async function install() {
  const older = (await caches.keys()).filter((name) => name.startsWith(ours));
  const kept = (await Promise.all(older.map(async (name) => (await caches.open(name)).keys()))).flat();
  const wanted = files.filter((name) => name.includes("/languages/")
    ? kept.some((request) => request.url.endsWith(name.slice(version.length)))
    : worker.registration.active || !name.endsWith(".ogg"));
  // Only the files outside the version's folder can be stale in the browser's own cache.
  const requests = wanted.map((name) => new Request(name, { cache: name.startsWith(version) ? "force-cache" : "reload" }));
  await (await caches.open(ours + version)).addAll(requests);
  await worker.skipWaiting();
}

/**
 * A page of an older version may ask for its files at any time, so they stay until a page of this
 * version is the only one.
 * @param {unknown} started the version of a page that has started
 */
async function removeOtherVersions(started) {
  const { registration } = worker;
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  if (started !== version || registration.installing || registration.waiting) return;
  if (pages.filter((page) => page.url.startsWith(registration.scope)).length > 1) return;
  for (const name of names) {
    if (name.startsWith(ours) && name !== ours + version) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  const folder = /\/(v\d+)\//.exec(address.pathname.slice(new URL(worker.registration.scope).pathname.length - 1));
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName: ours + (folder?.[1] ?? version), ignoreSearch: true });
  // A copy, because a page may not be given a reply that a host redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(removeOtherVersions(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
