// Languages and input methods, in Chromium. tools/browser/check runs these.

import assert from "node:assert/strict";
import { test } from "node:test";

import { serve } from "../../tools/browser/serve.mjs";
import { arrive, browser } from "./chromium.js";
import { site } from "./onlooker.js";
import { home } from "./site.js";
import { Visitor } from "./visitor.js";

/**
 * Fills with the names of the languages' files as they are asked for.
 * @param {Visitor} visitor
 */
function languageRequests(visitor) {
  /** @type {string[]} */
  const names = [];
  visitor.page.context().on("request", (request) => names.push(...request.url().split("/languages/").slice(1)));
  return names;
}

test("the game and the page speak the browser's language, and the address overrides it", async (t) => {
  const visitor = await arrive(t, { locale: "de-AT" });
  const asked = languageRequests(visitor);
  await visitor.open(home);
  await visitor.find("OPTIONEN");
  assert.deepEqual(asked.sort(), ["de.ttf", "de.txt"]);
  assert.equal(await visitor.page.locator("#link button").textContent(), "Fertig");

  await visitor.open(`${home}?language=en`);
  await visitor.find("OPTIONS");
  assert.equal(await visitor.page.locator("#link button").textContent(), "Done");
});

test("a language is fetched only when it is chosen, and is then there offline", async (t) => {
  const { server, address } = await serve(site, 0);
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, locale: "en-GB" });
  const disconnect = () => server.close().closeAllConnections();
  t.after(() => context.close().then(disconnect));
  const visitor = await Visitor.in(context);
  const keptLanguages = () => visitor.page.evaluate(async () => {
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.flatMap((request) => request.url.split("/languages/").slice(1)).sort().join();
  });
  await visitor.open(address);
  await visitor.isTold(/plays offline/);
  assert.equal(await keptLanguages(), "");
  for (const label of ["OPTIONS", "Language", "Deutsch"]) await visitor.choose(label);
  await visitor.playUntil(async () => (await keptLanguages()) === "de.ttf,de.txt");
  await visitor.wait(1);
  await visitor.untilStored();

  disconnect();
  await visitor.reload();
  for (const label of ["OPTIONEN", "Sprache", "日本語"]) await visitor.choose(label);
  await visitor.isTold(/Sprache/); // that it could not be downloaded
});

test("a language that arrives after another has been chosen is not spoken", async (t) => {
  const visitor = await arrive(t, { locale: "en-GB" });
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => void visitor.page.route("**/de.txt", resolve));
  await visitor.open(home);
  for (const label of ["OPTIONS", "Language", "Deutsch", "English"]) await visitor.choose(label);
  const route = await held;
  await route.continue();
  await (await route.request().response())?.finished();
  await visitor.find("Deutsch");
  assert.equal(await visitor.page.locator("#link button").textContent(), "Done");
});

test("an input method types in the editor, beside the caret", async (t) => {
  const visitor = await arrive(t, { viewport: { width: 1024, height: 576 }, permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.open(`${home}?level-select`);
  await visitor.choose("New level");
  await visitor.sees("screen", "editor");
  await visitor.wait(0.7);
  await visitor.press("Control+f");
  await visitor.nextFrame();
  const method = await visitor.page.context().newCDPSession(visitor.page);
  await method.send("Input.imeSetComposition", { text: "つき", selectionStart: 2, selectionEnd: 2 });
  await visitor.nextFrame();
  assert.ok(((await visitor.page.locator("#typing").boundingBox())?.x ?? 0) > 512);
  await method.send("Input.insertText", { text: "月" });
  await visitor.nextFrame();
  for (const key of ["Control+a", "Control+c"]) await visitor.press(key);
  await visitor.playUntil(async () => (await visitor.page.evaluate(() => navigator.clipboard.readText())) === "月");
});
