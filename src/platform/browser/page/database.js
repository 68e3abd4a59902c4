// The game's files in IndexedDB. docs/browser.md gives the layout.

/**
 * @typedef {{from: number, bytes?: Uint8Array}} Change a file's bytes from there on; none if removed
 * @typedef {Map<string, Change>} Changes by path
 *
 * @typedef {object} Head what is stored. Each write has a stamp that no other has.
 * @property {string} stamp of the last write
 * @property {Map<string, string>} stamps of each file's last
 * @property {string} [tab] that made the last write
 * @property {string} [previous] the stamp before it
 *
 * @typedef {{tab: string, stamp: string, changes: Changes}} Write
 * @typedef {Write & {known: Head}} Letter a write left by a tab that may be closing
 */

export const databaseName = "planetary-defense";
const storeNames = ["files", "tails", "head", "letters"];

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

/** @param {string} path */
function tailsOf(path) {
  return IDBKeyRange.bound([path, 0], [path, Infinity]);
}

/** The database, as one transaction has it to itself. */
export class Stores {
  /** @param {IDBTransaction} transaction */
  constructor(transaction) {
    this.files = transaction.objectStore("files");
    this.tails = transaction.objectStore("tails");
    this.head = transaction.objectStore("head");
    this.letters = transaction.objectStore("letters");
  }

  /** @returns {Promise<Head>} */
  async readHead() {
    const head = await resultOf(this.head.get("head"));
    if (head) return head;
    const paths = await resultOf(this.files.getAllKeys());
    return { stamp: "", stamps: new Map(paths.map((path) => [String(path), ""])) };
  }

  /** @returns {Promise<Letter[]>} */
  readLetters() {
    return resultOf(this.letters.getAll());
  }

  /**
   * @param {string} path
   * @returns {Promise<Uint8Array | undefined>}
   */
  async read(path) {
    const [start, tails] = await Promise.all([resultOf(this.files.get(path)), resultOf(this.tails.getAll(tailsOf(path)))]);
    if (!start || tails.length === 0) return start;
    const parts = [start, ...tails];
    const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
  }

  /**
   * @param {Head} head as it is stored
   * @param {Write} write
   * @returns {Head} as it will be
   */
  write(head, { tab, stamp, changes }) {
    const stamps = new Map(head.stamps);
    for (const [path, { from, bytes }] of changes) {
      if (from === 0) this.tails.delete(tailsOf(path));
      if (!bytes) this.files.delete(path);
      else if (from === 0) this.files.put(bytes, path);
      else this.tails.put(bytes, [path, from]);
      if (bytes) stamps.set(path, stamp);
      else stamps.delete(path);
    }
    const next = { stamp, stamps, tab, previous: head.stamp };
    this.head.put(next, "head");
    return next;
  }
}

/** A connection that is opened again whenever the browser has closed it. */
export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  #onBlocked;
  #onLost;

  /**
   * @param {() => void} onBlocked when an older version of the game has it open
   * @param {() => void} onLost
   */
  constructor(onBlocked, onLost) {
    this.#onBlocked = onBlocked;
    this.#onLost = onLost;
  }

  async #open() {
    const request = indexedDB.open(databaseName, 2);
    request.onblocked = this.#onBlocked;
    request.onupgradeneeded = () => {
      for (const name of storeNames) {
        if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
      }
    };
    const connection = await resultOf(request);
    connection.onversionchange = () => this.#close();
    connection.onclose = this.#onLost;
    return connection;
  }

  #close() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  /**
   * All of the work is stored or none. It may wait for the stores, and for nothing else.
   * @template T
   * @param {(stores: Stores) => Promise<T>} work
   */
  async transact(work) {
    /** @type {IDBTransaction | undefined} */
    let unfinished;
    try {
      this.#connection ??= await this.#open();
      const transaction = (unfinished = this.#connection.transaction(storeNames, "readwrite"));
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      }).finally(() => (unfinished = undefined));
      const [result] = await Promise.all([work(new Stores(transaction)), ended]);
      return result;
    } catch (error) {
      if (!isFull(error)) this.#close();
      if (unfinished && !unfinished.error) unfinished.abort();
      throw error;
    }
  }

  /**
   * A closing page gets no answers, so it cannot check a write. The next to look does that.
   * @param {Letter} letter
   */
  post(letter) {
    try {
      const transaction = this.#connection?.transaction("letters", "readwrite");
      transaction?.objectStore("letters").put(letter, letter.tab);
      transaction?.commit();
    } catch {
      // If the page lives on, its next write reports the cause.
    }
  }
}

/** @param {unknown} error */
export function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
