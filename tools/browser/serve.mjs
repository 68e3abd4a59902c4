// Usage: node tools/browser/serve.mjs FOLDER PORT
// A static server for this machine only. It compresses, as most hosts do, and sets nothing else.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/**
 * Port 0 takes any that is free.
 * @param {string} folder
 * @param {number} port
 */
export async function serve(folder, port) {
  /** @type {Map<string, {bytes: Buffer, small: Buffer}>} */
  const compressed = new Map();
  const server = createServer(async (request, reply) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const bytes = await readFile(join(folder, normalize(path))).catch(() => undefined);
    if (!bytes) return reply.writeHead(404).end();
    const type = types[extname(path)];
    if (type) reply.setHeader("Content-Type", type);
    if (!type || !request.headers["accept-encoding"]?.includes("gzip")) return reply.end(bytes);
    if (!compressed.get(path)?.bytes.equals(bytes)) compressed.set(path, { bytes, small: gzipSync(bytes) });
    return reply.setHeader("Content-Encoding", "gzip").end(compressed.get(path)?.small);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", () => resolve(0)));
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://localhost:${bound.port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = ".", port = "8000"] = process.argv.slice(2);
  serve(folder, Number(port)).then(
    ({ address }) => console.log(`Play at ${address} and press Ctrl+C here to stop.`),
    (/** @type {Error} */ error) => {
      console.error(`Cannot serve the game: ${error.message}. Set PORT to choose another port.`);
      process.exitCode = 1;
    },
  );
}
