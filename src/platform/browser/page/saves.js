// The game saves to files in memory, as it would to a disk. This copies each change to IndexedDB
// and to the other tabs. The game reads a file again before it writes it, so tabs add to each other.

/** @import { Files } from "./game.js" */
/** @typedef {Map<string, Uint8Array | undefined>} Changes by path; undefined for a file removed */

const databaseName = "planetary-defense";
const storeName = "files";
const retryMilliseconds = 5000;

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open(databaseName, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(storeName);
  return resultOf(request);
}

/**
 * @param {IDBDatabase} database
 * @returns {Promise<Changes>}
 */
async function readAll(database) {
  const store = database.transaction(storeName).objectStore(storeName);
  const [paths, contents] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return new Map(paths.map((path, index) => [String(path), contents[index]]));
}

/**
 * All of the changes or none.
 * @param {IDBDatabase} database
 * @param {Changes} changes
 */
function writeAll(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(storeName, "readwrite");
    const store = transaction.objectStore(storeName);
    for (const [path, bytes] of changes) {
      if (bytes) store.put(bytes, path);
      else store.delete(path);
    }
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit(); // now, in case the page is closing
  });
}

/**
 * Calls `changed` for each path that the game writes or removes. It writes only by renaming a draft.
 * @param {Files} files
 * @param {(path: string) => void} changed
 */
function watch(files, changed) {
  const { rename, unlink } = files;
  files.rename = (from, to) => {
    rename(from, to);
    changed(from);
    changed(to);
  };
  files.unlink = (path) => {
    unlink(path);
    changed(path);
  };
}

/**
 * Fills `folder` with what was saved before, and keeps it from then on.
 * @param {Files} files
 * @param {string} folder
 * @param {(text: string) => void} notify
 */
export async function keepSaves(files, folder, notify) {
  const { unlink } = files;
  const exists = (/** @type {string} */ path) => files.analyzePath(path).exists;
  const takeIn = (/** @type {Changes} */ changes) => {
    for (const [path, bytes] of changes) {
      if (bytes) putFile(files, path, bytes);
      else if (exists(path)) unlink(path);
    }
  };

  /** @type {IDBDatabase} */
  let database;
  /** @type {BroadcastChannel} */
  let tabs;
  try {
    database = await openDatabase();
    tabs = new BroadcastChannel(databaseName);
    const loaded = readAll(database).then(takeIn);
    tabs.onmessage = (/** @type {MessageEvent<Changes>} */ { data }) => loaded.then(() => takeIn(data));
    await loaded;
  } catch {
    notify("You can play, but the game cannot save.\nThis browser blocks its storage.");
    return;
  }

  /** @type {Set<string>} */
  const unsaved = new Set();
  let failing = false;
  const save = async () => {
    if (unsaved.size === 0) return;
    /** @type {Changes} */
    const changes = new Map([...unsaved].map((path) => [path, exists(path) ? files.readFile(path) : undefined]));
    unsaved.clear();
    tabs.postMessage(changes);
    try {
      await writeAll(database, changes);
      failing = false;
    } catch {
      if (!failing) notify("You can play, but the game cannot save.\nThis browser's storage is full.");
      failing = true;
      for (const path of changes.keys()) unsaved.add(path);
    }
  };
  setInterval(save, retryMilliseconds);
  watch(files, (path) => {
    if (!path.startsWith(`${folder}/`) || path.includes("/.")) return;
    unsaved.add(path);
    queueMicrotask(save); // after the frame, so that its files are stored together
  });
}
