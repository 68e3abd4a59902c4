// What a test does with the game in any browser. It learns what is on the screen from `?verbose`.
// The game gets a frame only when a test asks for one, so a slow machine plays the same as a fast one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = `${root}build-web/site`;
export const nativeGame = `${process.env.PD_BUILD_DIR ?? `${root}build`}/planetary-defense`;

export const patience = Number(process.env.PD_PATIENCE_SECONDS ?? 120) * 1000; // only so that a failure ends
// Sideways would change a value, a page or the time on these.
const valueRows = /^(Table|Difficulty|Dodge hints|Aim assist|Play|)$/;
// These take nothing from a player who is still tapping.
const guardedScreens = /^(question|game over|initials|editor)$/;

/** @param {string} program */
export function onPath(program) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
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
export function holdFrames() {
  const gl = WebGLRenderingContext.prototype;
  const { clear, drawArrays, bufferSubData } = gl;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  const setDrawn = (/** @type {boolean} */ drawn) =>
    Object.assign(gl, drawn ? { clear, drawArrays, bufferSubData } : { clear() {}, drawArrays() {}, bufferSubData() {} });
  const giveFrame = () => {
    now += 100;
    for (const frame of waiting.splice(0)) frame(now);
  };
  const giveFrames = async (/** @type {number} */ count) => {
    for (let given = 0; given < count; ++given) {
      giveFrame();
      await new Promise((resolve) => setTimeout(resolve)); // saves and paintings go on between frames
    }
  };
  const coloursAt = (/** @type {number[][]} */ places) => {
    setDrawn(true);
    giveFrame();
    setDrawn(false);
    const context = /** @type {WebGLRenderingContext} */ (document.querySelector("canvas")?.getContext("webgl"));
    return places.map(([x, y]) => {
      const pixel = new Uint8Array(4);
      context.readPixels(x * context.drawingBufferWidth, y * context.drawingBufferHeight, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel.subarray(0, 3)];
    });
  };
  setDrawn(false);
  Object.assign(window, { giveFrames, coloursAt });
}

/**
 * @typedef {object} Driver
 * @property {(address: string) => Promise<unknown>} goTo
 * @property {() => Promise<unknown>} refresh
 * @property {(key: string) => Promise<unknown>} tap by its name in the DOM, or such as "Control+v"
 * @property {(expression: string) => Promise<unknown>} evaluate
 */

export class Onlooker {
  /** @type {Map<string, string>} the last text for each subject */
  latest = new Map();
  /** @type {string[]} */
  lines = [];

  /** @param {Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** @param {string} line of the console */
  hear(line) {
    this.lines.push(line);
    const [, subject, text] = /^([a-z ]+): (.*)/s.exec(line) ?? [];
    if (subject === "data") this.latest.clear(); // the first line of a start
    if (subject) this.latest.set(subject, text);
  }

  /**
   * The sound is 15 MB, and plays by the clock, so most tests go without.
   * @param {string} address
   */
  async open(address, { sound = false } = {}) {
    const verbose = new URL(address);
    verbose.searchParams.set("verbose", "");
    if (!sound) verbose.searchParams.set("mute", "");
    this.latest.clear();
    await this.driver.goTo(verbose.href);
  }

  async reload() {
    this.latest.clear();
    await this.driver.refresh();
  }

  nextFrame() {
    return this.wait(0.1);
  }

  /** @param {number} seconds of the game's time */
  async wait(seconds) {
    await this.driver.evaluate(`window.giveFrames?.(${Math.round(seconds * 10)}) ?? new Promise(requestAnimationFrame)`);
  }

  /** Draws a frame of play, in which the planet must be brighter than a sky that is not black. */
  async seesPlanet() {
    const [planet, sky] = /** @type {number[][]} */ (await this.driver.evaluate("coloursAt([[0.49, 0.52], [0.3, 0.3]])"));
    assert.ok(Math.max(...planet) > Math.max(...sky) && Math.max(...sky) > 0, `planet ${planet}, sky ${sky}`);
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

  /**
   * Notices take turns, and this one may have had its own.
   * @param {RegExp} text
   */
  isTold(text) {
    return this.playUntil(() => this.lines.some((line) => line.startsWith("notice: ") && text.test(line)), String(text));
  }

  /** @param {string} key */
  async press(key) {
    await this.driver.tap(key);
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

  get points() {
    return Number(/points (\d+)/.exec(this.latest.get("score") ?? "")?.[1] ?? 0);
  }

  get shots() {
    return Number(/shots (\d+)/.exec(this.latest.get("score") ?? "")?.[1] ?? 0);
  }
}
