// The built site, served to a Chromium that lasts until the tests end.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { deflateSync } from "node:zlib";

import { serve } from "../../tools/browser/serve.mjs";
import { Visitor, launchChromium, site } from "./visitor.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions } from "playwright-core" */

export const version = readdirSync(site).find((name) => /^v\d+$/.test(name)) ?? "";

// Served from a sub-path, as on a game site.
export const host = mkdtempSync(`${tmpdir()}/planetary-defense-`);
cpSync(site, `${host}/games/pd`, { recursive: true });
const { server, address } = await serve(host, 0);
export const home = `${address}games/pd/`;
export const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
  rmSync(host, { recursive: true });
});

// So many bombs that any fire hits some, and the rest end the run.
export const quickLoss = `format = 1
name = "<b>Quick</b> & lost"
[planet]
health = 1
shield_segments = 0
[[wave]]
seconds = 1
bombs = 80
bomb_speed = 220
`;

/** @param {string} text */
export function linkTo(text, seed = 7) {
  return `${home}?seed=${seed}#level=${deflateSync(text).toString("base64url")}`;
}

/**
 * A new visitor, who may ask nothing of any other site. The window is small since it is drawn in
 * software.
 * @param {TestContext} t
 * @param {BrowserContextOptions} options
 */
export async function arrive(t, options = {}) {
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, serviceWorkers: "block", ...options });
  t.after(() => context.close());
  context.on("request", (request) => assert.ok(request.url().replace(/^blob:/, "").startsWith(address), request.url()));
  return Visitor.in(context);
}
