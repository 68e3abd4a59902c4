// Someone with the game open in Chromium. They learn what is on the screen from `?verbose`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = `${root}build-web/site`;
export const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

const valueRows = /^(Table|Difficulty|Dodge hints|Aim assist|Play|)$/;

export function launchChromium() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath(), args: ["--disable-quic"] });
}

/**
 * @param {() => unknown} holds
 * @param {() => string} complaint
 */
export async function until(holds, complaint = () => String(holds)) {
  const deadline = Date.now() + 30_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `waited in vain for ${complaint()}`);
    await sleep(50);
  }
}

export class Visitor {
  /** @type {Map<string, string>} the last text for each subject */
  latest = new Map();
  /** @type {string[]} */
  lines = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => assert.fail(error));
    page.on("console", (message) => {
      this.lines.push(message.text());
      const [, subject, text] = /^([a-z ]+): (.*)/s.exec(message.text()) ?? [];
      if (subject) this.latest.set(subject, text);
    });
  }

  /** @param {string} address */
  async open(address) {
    const verbose = new URL(address);
    verbose.searchParams.set("verbose", "");
    this.latest.clear();
    await this.page.goto(verbose.href);
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    this.latest.clear();
  }

  /**
   * @param {string} subject
   * @param {string | RegExp} text
   */
  sees(subject, text) {
    const pattern = typeof text === "string" ? new RegExp(`^${text}$`) : text;
    return until(
      () => pattern.test(this.latest.get(subject) ?? ""),
      () => `${subject}: ${text}, after\n${this.lines.slice(-12).join("\n")}`,
    );
  }

  /** @param {RegExp} text */
  async seesSign(text) {
    await this.page.locator("#status").filter({ hasText: text }).waitFor();
  }

  async nextFrames() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** @param {string} key */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.nextFrames();
  }

  /**
   * Moves the focus to a menu item, line by line, and gives its middle.
   * @param {string} label
   */
  async find(label) {
    const place = () => this.latest.get("focus at")?.split(",")[0];
    const isFound = () => this.latest.get("focus") === label;
    const searchLine = async () => {
      const start = place();
      // Right would change a value, a page or the time on these.
      if (!valueRows.test(this.latest.get("focus") ?? "")) {
        do if (!isFound()) await this.press("ArrowRight");
        while (!isFound() && place() !== start);
      }
      if (!isFound()) await this.press("ArrowDown");
      return isFound();
    };
    await until(searchLine, () => `${label}, after\n${this.lines.slice(-12).join("\n")}`);
    const [x, y] = (this.latest.get("focus at") ?? "").split(",").map(Number);
    return { x, y };
  }

  /** @param {string} label */
  async choose(label) {
    await this.find(label);
    await this.press("Enter");
  }

  /** What IndexedDB holds, as text by path. */
  storedFiles() {
    return this.page.evaluate(async () => {
      const done = (/** @type {IDBRequest} */ request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = /** @type {IDBDatabase} */ (await done(indexedDB.open("planetary-defense")));
      const store = database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      /** @type {Record<string, string>} */
      const files = {};
      for (const [index, path] of paths.entries()) files[path] = new TextDecoder().decode(contents[index]);
      return files;
    });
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
