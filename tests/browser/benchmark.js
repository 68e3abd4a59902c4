// Usage: node tests/browser/benchmark.js
// Measures a first visit at 10 Mbit/s, and the frames that meet new skies and globes. Prints JSON.

import { loadavg } from "node:os";

import { serve } from "../../tools/browser/serve.mjs";
import { site } from "./onlooker.js";
import { Visitor, launchChromium, phone } from "./visitor.js";

const { server, address } = await serve(site, 0);
const browser = await launchChromium();

async function arrive() {
  const context = await browser.newContext({ ...phone, serviceWorkers: "block" });
  return new Visitor(await context.newPage());
}

async function firstVisit() {
  const visitor = await arrive();
  const network = await visitor.page.context().newCDPSession(visitor.page);
  const bytesPerSecond = 10e6 / 8;
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", {
    offline: false, latency: 40, downloadThroughput: bytesPerSecond, uploadThroughput: bytesPerSecond,
  });
  await visitor.open(address, { sound: true });
  await visitor.sees("screen", "title");
  const result = await visitor.page.evaluate(() => {
    const playable = performance.getEntriesByName("playable")[0].startTime;
    const fetched = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries())
      .filter((entry) => entry.transferSize && entry.startTime < playable);
    return {
      bytes: fetched.reduce((sum, entry) => sum + entry.transferSize, 0),
      sign_ms: Math.round(performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN),
      downloaded_ms: Math.round(Math.max(...fetched.map((entry) => entry.responseEnd))),
      title_ms: Math.round(playable),
    };
  });
  await visitor.page.context().close();
  return result;
}

// Runs in the page.
function countPaintings() {
  const paintings = { begun: 0, done: 0 };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {unknown} */ job) {
    ++paintings.begun;
    this.addEventListener("message", () => ++paintings.done, { once: true });
    postMessage.call(this, job);
  };
  Object.assign(window, { paintings });
}

/**
 * Waits until the game has taken every painting and asks for no more. Gives their number.
 * @param {Visitor} visitor
 */
async function finishPainting(visitor) {
  for (;;) {
    await visitor.page.waitForFunction("paintings.done === paintings.begun");
    const done = await visitor.page.evaluate("paintings.done");
    for (let frame = 0; frame < 30; ++frame) await visitor.nextFrame();
    if (done === (await visitor.page.evaluate("paintings.begun"))) return done;
  }
}

/** @param {number[]} microseconds */
function summary(microseconds) {
  const times = microseconds.map((time) => Math.round(time / 100) / 10).sort((a, b) => a - b);
  return { median_ms: times[times.length >> 1], longest_ms: times.at(-1), over_50_ms: times.filter((time) => time > 50).length };
}

// From the title, through level select with its three worlds, into the second level. A frame's time is
// the game's own, on the page's thread: with no graphics card the drawing takes far longer, elsewhere.
async function frames() {
  const visitor = await arrive();
  await visitor.page.addInitScript(countPaintings);
  await browser.startTracing(visitor.page, { categories: ["devtools.timeline"] });
  await visitor.open(address, { sound: true });
  await visitor.sees("screen", "title");
  await finishPainting(visitor);
  await visitor.choose("LEVEL SELECT");
  await finishPainting(visitor);
  await visitor.choose("Moon");
  const paintings = await finishPainting(visitor);
  /** @type {{name: string, dur: number, tdur?: number, args: {data?: {functionName?: string}}}[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await visitor.page.context().close();
  const calls = events.filter((event) => event.name === "FunctionCall" && event.args.data?.functionName === "refresh" && event.dur);
  return {
    count: calls.length,
    paintings,
    elapsed: summary(calls.map((call) => call.dur)),
    processor: summary(calls.map((call) => call.tdur ?? call.dur)),
  };
}

const loadBefore = loadavg()[0];
await firstVisit(); // the server compresses each file once, and Chromium starts its processes
const result = { first_visit: await firstVisit(), frames: await frames(), load_before: loadBefore };
console.log(JSON.stringify(result, undefined, 2));
await browser.close();
server.close();
