// The built site, served on localhost until a file's tests end.

import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { deflateSync } from "node:zlib";

import { serve } from "../../tools/browser/serve.mjs";
import { site } from "./onlooker.js";

export const version = readdirSync(site).find((name) => /^v\d+$/.test(name)) ?? "";

// Served from a sub-path, as on a game site.
export const host = mkdtempSync(`${tmpdir()}/planetary-defense-`);
cpSync(site, `${host}/games/pd`, { recursive: true });
export const { server, address } = await serve(host, 0);
export const home = `${address}games/pd/`;
after(() => {
  server.closeAllConnections();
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
