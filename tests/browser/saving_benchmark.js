// Usage: node tests/browser/saving_benchmark.js
// Continues a run of 18 minutes and one of 3 hours, and measures the five-second saves. Prints JSON.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { gzipSync } from "node:zlib";

import { serve } from "../../tools/browser/serve.mjs";
import { nativeGame, site } from "./onlooker.js";
import { Visitor, launchChromium } from "./visitor.js";

const level = `name = "Long"
endless = true
repeat = {more_bombs = 0, faster_bombs = 0}
planet.health = 9999
satellite.hull = 9999
[[wave]]
`;

/** @param {number} minutes */
function rankedReplay(minutes) {
  const folder = mkdtempSync(`${tmpdir()}/planetary-defense-`);
  writeFileSync(`${folder}/long.toml`, level);
  execFileSync(nativeGame, ["simulate", "--level", "long.toml", "--seconds", `${minutes * 60}`, "--record", "run"], { cwd: folder });
  const bytes = readFileSync(`${folder}/run`);
  rmSync(folder, { recursive: true });
  bytes[16] = 0; // the mode
  bytes.set(gzipSync(bytes.subarray(0, -4)).subarray(-8, -4), bytes.length - 4); // gzip's CRC is the same
  return bytes;
}

// Runs in the page. A save lasts from the start of its frame until the database has it.
function noteSaves() {
  /** @type {{bytes: number, ms: number}[]} */
  const saves = [];
  const request = requestAnimationFrame;
  let frameStart = 0;
  let bytes = 0;
  window.requestAnimationFrame = (frame) => request((now) => {
    frameStart = performance.now();
    frame(now);
  });
  const { put } = IDBObjectStore.prototype;
  /** @param {Parameters<typeof put>} given */
  IDBObjectStore.prototype.put = function (...given) {
    const [value, key] = given;
    bytes += value.length ?? JSON.stringify([value, [...value.stamps]]).length;
    if (key === "head") {
      const save = { bytes, ms: -frameStart };
      bytes = 0;
      this.transaction.addEventListener("complete", () => saves.push({ ...save, ms: save.ms + performance.now() }));
    }
    return put.call(this, value, key);
  };
  Object.assign(window, { saves });
}

const { server, address } = await serve(site, 0);
const browser = await launchChromium();
for (const minutes of [18, 180]) {
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, serviceWorkers: "block" });
  const visitor = await Visitor.in(context);
  const replay = rankedReplay(minutes);
  await visitor.storeAsSecondRelease(`${address}manifest.json`, { "/saves/continue.pdreplay": replay });
  await visitor.page.addInitScript(noteSaves);
  await visitor.open(address);
  await visitor.choose("CONTINUE");
  await visitor.wait(11); // past the first save of a sitting, which writes the replay whole
  await visitor.page.evaluate("saves.length = 0");
  for (let frame = 0; frame < 9 * 51; ++frame) {
    await visitor.nextFrame();
    await visitor.untilStored();
  }
  /** @type {{bytes: number, ms: number}[]} */
  const saves = await visitor.page.evaluate("saves");
  const median = (/** @type {"bytes" | "ms"} */ field) =>
    Math.round(saves.map((save) => save[field]).sort((a, b) => a - b)[saves.length >> 1]);
  console.log(JSON.stringify({ minutes, replay_bytes: replay.length, saves: saves.length, bytes: median("bytes"), ms: median("ms") }));
  await context.close();
}
await browser.close();
server.close();
