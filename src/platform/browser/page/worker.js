// A second copy of the game, which only runs background jobs.

import { instantiate } from "./jobs.js";

/** @type {Promise<import("./game.js").Game> | undefined} */
let copy;

/** @param {MessageEvent<{program: WebAssembly.Module, work: number, input: Uint8Array}>} event */
onmessage = async ({ data: { program, work, input } }) => {
  copy ??= instantiate(program, {
    finishJob: (output) => postMessage(output, { transfer: [output.buffer] }),
  });
  const game = await copy;
  const address = game._malloc(input.length);
  game.HEAPU8.set(input, address);
  game._run_job(work, address, input.length);
  game._free(address);
};
