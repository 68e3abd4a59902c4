// The service worker, in Chromium. tools/browser/check runs these.

import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { serve } from "../../tools/browser/serve.mjs";
import { browser } from "./chromium.js";
import { site, until } from "./onlooker.js";
import { host, version } from "./site.js";
import { Visitor } from "./visitor.js";

/**
 * A site of the test's own, which it can replace or take away.
 * @param {import("node:test").TestContext} t
 * @param {string} name
 */
async function ownSite(t, name) {
  const folder = `${host}/${name}`;
  cpSync(site, folder, { recursive: true });
  const { server, address } = await serve(folder, 0);
  const context = await browser.newContext({ viewport: { width: 480, height: 270 } });
  const disconnect = () => server.close().closeAllConnections();
  t.after(() => context.close().then(disconnect));
  return { folder, address, context, disconnect };
}

/** @param {Visitor} visitor */
function keptVersions(visitor) {
  return visitor.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[2]).join());
}

test("it says that it plays offline before the music has come, and has the sounds that came", async (t) => {
  const { folder, address, context, disconnect } = await ownSite(t, "partial");
  rmSync(`${folder}/${version}/music/hive.ogg`);
  const visitor = await Visitor.in(context);
  await visitor.open(address, { sound: true });
  await visitor.sees("sound", "playing");
  await visitor.isTold(/plays offline/);
  await until(() => visitor.page.evaluate(async (name) => Boolean(await caches.match(name)), `${version}/music/title.ogg`));

  disconnect();
  await visitor.reload();
  await visitor.choose("ARCADE");
  await visitor.sees("screen", "play");
  assert.ok(await visitor.page.evaluate(async (name) => (await fetch(name)).ok, `${version}/music/title.ogg`));
});

test("a new version leaves a running page its files, starts at the next visit and keeps the saves", async (t) => {
  const { folder, address, context, disconnect } = await ownSite(t, "changing");
  const [old, other] = [await Visitor.in(context), await Visitor.in(context)];
  await other.open(address);
  await other.isTold(/plays offline/);
  await old.open(`${address}?arcade`);
  await old.sees("screen", "play");
  await old.page.keyboard.down("Space");
  await old.sees("score", /shots [3-9]/);
  await old.press("Escape");
  await old.untilStored();

  renameSync(`${folder}/${version}`, `${folder}/v2`);
  for (const name of ["index.html", "offline.js"]) {
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replaceAll(version, "v2"));
  }
  // Asking the old worker again and again would keep it from ever making way.
  await old.page.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => console.log("worker: new")));
  await other.reload();
  await other.sees("screen", "title");
  await until(() => old.latest.get("worker") === "new");
  disconnect();
  await other.reload();
  await other.sees("focus", "CONTINUE");
  assert.match((await other.page.locator("script[src]").getAttribute("src")) ?? "", /^v2\//);
  assert.ok(await old.page.evaluate(async (name) => (await fetch(name)).ok, `${version}/worker.js`));

  await old.page.close();
  await until(async () => (await keptVersions(other)) === "v2" || void (await other.reload().then(() => other.sees("screen", "title"))));
  await other.choose("CONTINUE");
  await other.sees("screen", "play");
});
