// Someone with the game open in Chromium, where Playwright can emulate devices and mishaps.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

import { Onlooker, holdFrames, onPath, patience } from "./onlooker.js";

export const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

export function launchChromium() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: ["--disable-quic"] });
}

export class Visitor extends Onlooker {
  /**
   * One whose frames are held. The constructor alone leaves them to run.
   * @param {import("playwright-core").BrowserContext} context
   */
  static async in(context) {
    const page = await context.newPage();
    await page.addInitScript(holdFrames);
    return new this(page);
  }

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    super({
      goTo: (address) => page.goto(address),
      refresh: () => page.reload(),
      tap: (key) => page.keyboard.press(key),
      evaluate: (expression) => page.evaluate(expression),
    });
    this.page = page;
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => assert.fail(error));
    page.on("console", (message) => this.hear(message.text()));
  }

  /** @param {RegExp} text */
  async seesSign(text) {
    await this.page.locator("#status").filter({ hasText: text }).waitFor();
  }

  /** Waits behind the game's writes. Each is two transactions, and may be made again once. */
  async untilStored() {
    await this.page.evaluate(async () => {
      const request = indexedDB.open("planetary-defense");
      await new Promise((resolve) => (request.onsuccess = resolve));
      for (let turn = 0; turn < 5; ++turn) {
        await new Promise((resolve) => (request.result.transaction("head").objectStore("head").count().onsuccess = resolve));
      }
      request.result.close();
    });
  }

  /** What IndexedDB holds, by path, with a character for each byte. Journals lack their tails. */
  storedFiles() {
    return this.page.evaluate(async () => {
      const done = (/** @type {IDBRequest} */ request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = /** @type {IDBDatabase} */ (await done(indexedDB.open("planetary-defense")));
      const store = database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      database.close();
      /** @type {Record<string, string>} */
      const files = {};
      for (const [index, path] of paths.entries()) {
        files[path] = Array.from(contents[index], (byte) => String.fromCharCode(byte)).join("");
      }
      return files;
    });
  }

  /**
   * Stores files as the game's second release did, and keeps the database open as that would.
   * @param {string} address of any file of the site but the game
   * @param {Record<string, Buffer>} files by path
   */
  async storeAsSecondRelease(address, files) {
    await this.page.goto(address);
    await this.page.evaluate((given) => new Promise((resolve) => {
      const request = indexedDB.open("planetary-defense", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("files");
        for (const [path, text] of given) store.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), path);
      };
      request.onsuccess = () => resolve(Object.assign(window, { database: request.result }) && undefined);
    }), Object.entries(files).map(([path, bytes]) => [path, bytes.toString("base64")]));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  drop(name, text) {
    return this.page.evaluate((file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, { name, text });
  }
}
