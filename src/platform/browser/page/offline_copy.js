// The page's half of playing offline. The service worker, offline.js, keeps the code, and this keeps
// each sound and language as it comes.

import { tr } from "./words.js";

const scope = new URL("..", import.meta.url).href;
const version = new URL(".", import.meta.url).href.slice(scope.length, -1);

/** @param {string} name in this version's folder */
export async function fetchAndKeep(name) {
  const address = new URL(name, import.meta.url);
  const cache = await globalThis.caches?.open(`planetary-defense ${scope} ${version}`).catch(console.warn);
  const kept = await cache?.match(address);
  if (kept) return kept;
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(reply.statusText);
  cache?.put(address, reply.clone()).catch(console.warn);
  return reply;
}

/**
 * Some frames and private windows refuse.
 * @param {(text: string) => void} notify
 */
export async function keepForOffline(notify) {
  const registration = await navigator.serviceWorker?.register("offline.js");
  if (!registration) return;
  if (registration.active) return registration.active.postMessage(version);
  await navigator.serviceWorker.ready;
  notify(tr("The game now plays offline too."));
}
