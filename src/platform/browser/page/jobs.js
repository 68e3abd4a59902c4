// The page's half of BackgroundJob.

import createGame from "./game.js";

/**
 * Makes a copy of the game from the compiled program.
 * @param {WebAssembly.Module} program
 * @param {import("./game.js").Setup} setup
 * @returns {Promise<import("./game.js").Game>}
 */
export function instantiate(program, setup) {
  return new Promise((resolve, reject) => {
    createGame({
      ...setup,
      instantiateWasm: (imports, done) => WebAssembly.instantiate(program, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

/** @param {WebAssembly.Module} program */
export function jobRunner(program) {
  /** @type {Worker | undefined} made on demand, so that its start does not hold up the title */
  let worker;
  /** @type {Uint32Array | undefined} */
  let output;
  return {
    /** @type {(work: number, input: Uint8Array) => void} */
    startJob(work, input) {
      if (!worker) {
        worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        worker.onmessage = (/** @type {MessageEvent<Uint32Array>} */ event) => (output = event.data);
      }
      worker.postMessage({ program, work, input });
    },
    jobOutputLength: () => output?.length ?? -1,
    takeJobOutput() {
      const taken = output;
      output = undefined;
      return taken;
    },
  };
}
