// The game saves to files in memory, as it would to a disk. This stores them, but never on top of
// what this tab has not seen: it takes that in instead, and the game makes its changes again.

import { Database, databaseName, isFull } from "./database.js";
import { WatchedFolder } from "./files.js";
import { lastLetters, leaveLastLetter, removeLastLetter } from "./last_letters.js";
import { tr } from "./words.js";

/** @import { Changes, Head, Letter, Stores } from "./database.js" */
/** @import { Files } from "./game.js" */

const dataFolder = "/saves";
const retryMilliseconds = 5000;
const states = { stored: 0, pending: 1, full: 2, blocked: 3 }; // as in io/write_back.hpp

function newStamp() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/**
 * The settings, the lists and the replays, which the game can change again. Not levels or drafts.
 * @param {string} path
 */
function isRedone(path) {
  return /^(replays\/|[^/]*$)/.test(path.slice(dataFolder.length + 1));
}

/**
 * Where a level goes if another tab has saved under its name first.
 * @param {string} path
 */
function pathBeside(path) {
  return path.replace(/(\.[^./]*)?$/, `-${newStamp()}$1`);
}

/**
 * All of a letter if nobody else has written since its tab last looked, and else what overwrites
 * nothing.
 * @param {Letter} letter
 * @param {Head} head
 * @returns {Changes}
 */
function safeChangesIn({ tab, known, changes }, head) {
  if (head.stamp === known.stamp || (head.tab === tab && head.previous === known.stamp)) return changes;
  /** @type {Changes} */
  const safe = new Map();
  for (const [path, change] of changes) {
    if (isRedone(path)) continue;
    if (!head.stamps.has(path) || head.stamps.get(path) === known.stamps.get(path)) safe.set(path, change);
    else if (change.bytes) safe.set(pathBeside(path), change);
  }
  return safe;
}

export class Saves {
  folder = dataFolder;
  rollbacks = 0;
  /** Whether the browser has promised not to clear the store by itself. */
  lasting = false;
  /** Lets the game make its changes again, since a hidden page gets no frames. */
  onRollback = () => {};

  #tab = newStamp();
  #tabs = new BroadcastChannel(databaseName);
  #memory;
  #database;
  #notify;
  /** @type {Head} what memory holds, but for the two below */
  #known = { stamp: "", stamps: new Map() };
  /** @type {Map<string, number>} the first byte that differs, by path */
  #unsaved = new Map();
  /** @type {Map<string, number>} the same, for the write that is under way */
  #sending = new Map();
  /** @type {number | undefined} */
  #failure;
  #queue = Promise.resolve();
  #queued = false;
  #askedToLast = false;

  /**
   * @param {Files} files
   * @param {(text: string) => void} notify
   * @param {() => void} onBlocked while an older version of the game is open in another tab
   */
  constructor(files, notify, onBlocked) {
    const exchange = () => void this.exchange();
    const exchangeIfShown = () => document.hidden || exchange();
    this.#notify = notify;
    this.#database = new Database(onBlocked, exchange);
    this.#memory = new WatchedFolder(files, dataFolder, (path, from) => {
      this.#note(path, from);
      if (!path.endsWith("/settings.toml")) this.#askToLast();
      exchange(); // it begins after the frame, so a frame's files are stored together
    });
    this.#tabs.onmessage = exchangeIfShown;
    addEventListener("pageshow", exchangeIfShown);
    document.addEventListener("visibilitychange", exchangeIfShown);
    setInterval(() => this.#failure && exchange(), retryMilliseconds);
    navigator.storage?.persisted().then((lasting) => (this.lasting = lasting), console.warn);
  }

  get state() {
    return this.#failure ?? (this.#unsaved.size + this.#sending.size > 0 ? states.pending : states.stored);
  }

  /** Takes in what other tabs have stored, and stores what this one has changed. */
  exchange() {
    if (this.#queued) return this.#queue;
    this.#queued = true;
    return (this.#queue = this.#queue.then(async () => {
      this.#queued = false;
      try {
        // A lost connection shows only when it is used, and the second try has a new one.
        await this.#tryExchange().catch((error) => (isFull(error) ? Promise.reject(error) : this.#tryExchange()));
        this.#failure = undefined;
      } catch (error) {
        this.#failure = isFull(error) ? states.full : states.blocked;
      }
    }));
  }

  /** For when the page may be about to close. */
  hurry({ closing = false } = {}) {
    for (const [path, from] of this.#sending) this.#note(path, from);
    if (this.#unsaved.size === 0) return;
    const letter = { ...this.#writeOf(this.#unsaved), known: this.#known };
    this.#database.post(letter);
    if (closing) leaveLastLetter(letter);
    void this.exchange();
  }

  // Firefox puts the question to the player, so it waits until there is something to lose.
  #askToLast() {
    if (this.#askedToLast) return;
    this.#askedToLast = true;
    navigator.storage?.persist().then((lasting) => (this.lasting = lasting), console.warn);
  }

  /** @type {(path: string, from: number) => void} */
  #note(path, from) {
    this.#unsaved.set(path, Math.min(from, this.#unsaved.get(path) ?? from));
  }

  /** @param {Map<string, number>} paths */
  #writeOf(paths) {
    const changes = new Map([...paths].map(([path, from]) => [path, { from, bytes: this.#memory.read(path, from) }]));
    return { tab: this.#tab, stamp: newStamp(), changes };
  }

  async #tryExchange() {
    // Apart, so that a letter that finds no room holds up nothing else.
    await this.#database.transact((stores) => this.#deliverLetters(stores))
      .then((senders) => senders.forEach(removeLastLetter), () => {});
    try {
      this.#known = await this.#database.transact(async (stores) => {
        await this.#catchUp(stores);
        stores.letters.delete(this.#tab);
        if (this.#unsaved.size === 0) return this.#known;
        [this.#sending, this.#unsaved] = [this.#unsaved, new Map()];
        return stores.write(this.#known, this.#writeOf(this.#sending));
      });
      if (this.#unsaved.size === 0) removeLastLetter(this.#tab); // the browser has brought the page back
      if (this.#sending.size > 0) this.#tabs.postMessage("stored");
    } catch (error) {
      for (const [path, from] of this.#sending) this.#note(path, from);
      throw error;
    } finally {
      this.#sending = new Map();
    }
  }

  /** @param {Stores} stores */
  async #deliverLetters(stores) {
    const letters = new Map([...(await stores.readLetters()), ...lastLetters()].map((letter) => [letter.tab, letter]));
    letters.delete(this.#tab);
    for (const letter of letters.values()) {
      const head = await stores.readHead();
      stores.letters.delete(letter.tab);
      stores.write(head, { ...letter, changes: safeChangesIn(letter, head) });
    }
    return [...letters.keys()];
  }

  /** @param {Stores} stores */
  async #catchUp(stores) {
    const head = await stores.readHead();
    const known = this.#known.stamps;
    const changed = [...new Set([...head.stamps.keys(), ...known.keys()])]
      .filter((path) => head.stamps.get(path) !== known.get(path));
    const stale = () => (changed.some(isRedone) ? [...this.#unsaved.keys()].filter(isRedone) : []);
    /** @type {Map<string, Uint8Array | undefined>} */
    const stored = new Map();
    // Frames go on while it reads, and may change more.
    for (let wanted = changed; wanted.length > 0; wanted = stale().filter((path) => !stored.has(path))) {
      await Promise.all(wanted.map(async (path) => stored.set(path, await stores.read(path))));
    }

    const rollsBack = stale().length > 0;
    for (const [path, bytes] of stored) {
      if (this.#unsaved.has(path) && !isRedone(path)) {
        if (!bytes) continue;
        this.#keepBeside(path, bytes);
      }
      this.#unsaved.delete(path);
      this.#memory.replace(path, bytes);
    }
    this.#known = head;
    if (!rollsBack) return;
    this.rollbacks += 1;
    this.onRollback();
  }

  /** @type {(path: string, theirs: Uint8Array) => void} */
  #keepBeside(path, theirs) {
    const ours = this.#memory.read(path);
    if (!ours || indexedDB.cmp(ours, theirs) === 0) return;
    const beside = pathBeside(path);
    this.#memory.replace(beside, ours);
    this.#note(beside, 0);
    this.#notify(tr("Another tab changed that file first. Yours is kept as {file}.",
                    { file: beside.slice(beside.lastIndexOf("/") + 1) }));
  }
}
