// Someone with the game open in Chromium. They learn what is on the screen from `?verbose`.
// The game gets a frame only when they ask for one, so a slow machine plays the same as a fast one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = `${root}build-web/site`;
export const nativeGame = `${process.env.PD_BUILD_DIR ?? `${root}build`}/planetary-defense`;
export const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

const patience = Number(process.env.PD_PATIENCE_SECONDS ?? 120) * 1000; // only so that a failure ends
// Sideways would change a value, a page or the time on these.
const valueRows = /^(Table|Difficulty|Dodge hints|Aim assist|Play|)$/;
// These take nothing from a player who is still tapping.
const guardedScreens = /^(question|game over|initials|editor)$/;

export function launchChromium() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath(), args: ["--disable-quic"] });
}

/**
 * @param {() => unknown} holds
 * @param {() => string} complaint
 */
export async function until(holds, complaint = () => String(holds)) {
  const deadline = Date.now() + patience;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `waited in vain for ${complaint()}`);
    await sleep(5);
  }
}

// Runs in the page. Each frame is the longest that the game takes whole. With no graphics card
// filling its pixels is most of a test's time, so only a frame that is looked at has any.
function holdFrames() {
  const request = requestAnimationFrame;
  const { drawArrays } = WebGLRenderingContext.prototype;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  const giveFrame = async (drawn = false) => {
    await new Promise(request);
    WebGLRenderingContext.prototype.drawArrays = drawn ? drawArrays : () => {};
    now += 100;
    for (const frame of waiting.splice(0)) frame(now);
  };
  Object.assign(window, { giveFrame });
}

export class Visitor {
  /** @type {Map<string, string>} the last text for each subject */
  latest = new Map();
  /** @type {string[]} */
  lines = [];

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
    this.page = page;
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => assert.fail(error));
    page.on("console", (message) => {
      this.lines.push(message.text());
      const [, subject, text] = /^([a-z ]+): (.*)/s.exec(message.text()) ?? [];
      if (subject === "data") this.latest.clear(); // the first line of a start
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
    this.latest.clear();
    await this.page.reload();
  }

  async nextFrame() {
    await this.page.evaluate("window.giveFrame?.() ?? new Promise(requestAnimationFrame)");
  }

  /**
   * Draws a frame, and gives the red, green and blue at a place in it.
   * @param {number} across from 0 to 1
   * @param {number} up
   */
  colourAt(across, up) {
    return this.page.evaluate(async ([x, y]) => {
      await Reflect.get(window, "giveFrame")(true);
      const gl = /** @type {WebGLRenderingContext} */ (document.querySelector("canvas")?.getContext("webgl"));
      const pixel = new Uint8Array(4);
      gl.readPixels(x * gl.drawingBufferWidth, y * gl.drawingBufferHeight, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel.subarray(0, 3)];
    }, [across, up]);
  }

  /** @param {number} seconds of the game's time */
  async wait(seconds) {
    for (let frame = 0; frame < seconds * 10; ++frame) await this.nextFrame();
  }

  /**
   * @param {() => unknown} holds
   * @param {string} wanted
   */
  playUntil(holds, wanted = String(holds)) {
    return until(
      async () => (await holds()) || this.nextFrame(),
      () => `${wanted}, after\n${this.lines.slice(-12).join("\n")}`,
    );
  }

  /**
   * @param {string} subject
   * @param {string | RegExp} text
   */
  sees(subject, text) {
    const pattern = typeof text === "string" ? new RegExp(`^${text}$`) : text;
    return this.playUntil(() => pattern.test(this.latest.get(subject) ?? ""), `${subject}: ${text}`);
  }

  /** @param {RegExp} text */
  async seesSign(text) {
    await this.page.locator("#status").filter({ hasText: text }).waitFor();
  }

  /** @param {string} key */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.nextFrame();
  }

  /**
   * Moves the focus to a menu item with the arrow keys, and gives its middle.
   * @param {string} label
   */
  async find(label) {
    await this.sees("screen", /./);
    /** @type {Map<string, number>} */
    const visits = new Map();
    // Leaving an item by each key in turn reaches every other, whatever the layout.
    const step = async () => {
      const focus = this.latest.get("focus") ?? "";
      if (focus === label) return true;
      const keys = valueRows.test(focus) ? ["ArrowDown"] : ["ArrowDown", "ArrowRight", "ArrowLeft"];
      const before = visits.get(focus) ?? 0;
      visits.set(focus, before + 1);
      return this.press(keys[before % keys.length]);
    };
    await until(step, () => `${label}, after\n${this.lines.slice(-12).join("\n")}`);
    const [x, y] = (this.latest.get("focus at") ?? "").split(",").map(Number);
    return { x, y };
  }

  /** @param {string} label */
  async choose(label) {
    await this.find(label);
    if (guardedScreens.test(this.latest.get("screen") ?? "")) await this.wait(0.7);
    await this.press("Enter");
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

  get points() {
    return Number(/points (\d+)/.exec(this.latest.get("score") ?? "")?.[1] ?? 0);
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
