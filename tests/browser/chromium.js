// A Chromium that lasts until a file's tests end.

import assert from "node:assert/strict";
import { after } from "node:test";

import { address } from "./site.js";
import { Visitor, launchChromium } from "./visitor.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions } from "playwright-core" */

export const browser = await launchChromium();
after(() => browser.close());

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
