// Usage: node tests/browser/benchmark.js
// Measures a first visit at 10 Mbit/s, and the frames that meet new skies and globes. Prints JSON.

import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "../../tools/browser/serve.mjs";
import { Visitor, launchChromium, phone, site } from "./visitor.js";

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
  await visitor.open(address);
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

// From the title, through level select with its three worlds, into the second level. A frame's time is
// the game's own, on the page's thread: with no graphics card the drawing takes far longer, elsewhere.
async function frames() {
  const visitor = await arrive();
  await visitor.page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => request((now) => {
      const start = performance.now();
      frame(now);
      if (frame.name === "refresh") performance.measure("frame", { start });
    });
  });
  await visitor.open(address);
  await visitor.sees("screen", "title");
  await sleep(5000);
  await visitor.choose("LEVEL SELECT");
  await sleep(5000);
  await visitor.choose("Moon");
  await sleep(5000);
  const times = await visitor.page.evaluate(() => performance.getEntriesByName("frame").map((entry) => entry.duration));
  await visitor.page.context().close();
  times.sort((a, b) => a - b);
  return {
    count: times.length,
    median_ms: Math.round(times[times.length >> 1] * 10) / 10,
    longest_ms: Math.round(times[times.length - 1]),
    over_50_ms: times.filter((time) => time > 50).length,
  };
}

const loadBefore = loadavg()[0];
await firstVisit(); // the server compresses each file once, and Chromium starts its processes
const result = { first_visit: await firstVisit(), frames: await frames(), load_before: loadBefore };
console.log(JSON.stringify(result, undefined, 2));
await browser.close();
server.close();
