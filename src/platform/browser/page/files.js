// The game's files in the page's memory.

/** @import { Files } from "./game.js" */

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes);
}

/** A folder whose changes are noticed, unless they are made through `replace`. */
export class WatchedFolder {
  #files;
  #quiet = false;

  /**
   * @param {Files} files
   * @param {string} folder
   * @param {(path: string, from: number) => void} changed given the first byte that may differ
   */
  constructor(files, folder, changed) {
    this.#files = files;
    const note = (/** @type {string} */ path, from = 0) => {
      if (!this.#quiet && path.startsWith(`${folder}/`) && !path.includes("/.")) changed(path, from);
    };
    const { rename, unlink, write } = files;
    files.rename = (from, to) => {
      // Emscripten's own keeps the file that it replaces, which comes back when this one is removed.
      if (from !== to && this.#has(from) && this.#has(to)) unlink(to);
      rename(from, to);
      note(from);
      note(to);
    };
    files.unlink = (path) => {
      unlink(path);
      note(path);
    };
    files.write = (stream, ...rest) => {
      const count = write(stream, ...rest);
      note(stream.path, Math.max(stream.position - count, 0));
      return count;
    };
  }

  /** @param {string} path */
  #has(path) {
    return this.#files.analyzePath(path).exists;
  }

  /** @param {string} path */
  read(path, from = 0) {
    if (!this.#has(path)) return undefined;
    const bytes = new Uint8Array(this.#files.stat(path).size - from);
    const stream = this.#files.open(path, "r");
    this.#files.read(stream, bytes, 0, bytes.length, from);
    this.#files.close(stream);
    return bytes;
  }

  /**
   * @param {string} path
   * @param {Uint8Array | undefined} bytes
   */
  replace(path, bytes) {
    this.#quiet = true;
    if (bytes) putFile(this.#files, path, bytes);
    else if (this.#has(path)) this.#files.unlink(path);
    this.#quiet = false;
  }
}
