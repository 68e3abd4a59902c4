// Starts the game and runs its frames. docs/browser.md describes the whole.

import { gamepadHost } from "./gamepads.js";
import { instantiate, jobRunner } from "./jobs.js";
import { isChord, keyboardHost, typingField } from "./keyboard.js";
import { fetchLikelyLanguage, languageHost } from "./languages.js";
import { mouseHost } from "./mouse.js";
import { keepForOffline } from "./offline_copy.js";
import { Saves } from "./saves.js";
import { screenHost } from "./screen.js";
import { argumentsFromAddress, sharing } from "./sharing.js";
import { fetchSounds, openSpeaker } from "./sound.js";
import { tr } from "./words.js";

/** @import { Game } from "./game.js" */

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const upright = matchMedia("(orientation: portrait) and ((pointer: coarse) or (max-width: 600px))");

/** @type {string[]} */
const notices = [];
let lastError = "";
let stopped = false;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function notify(text) {
  notices.push(text);
}

/** @param {string} text */
function showStatus(text) {
  delete element("status").dataset.tr;
  element("status").textContent = text;
}

/**
 * Covers the game with a sign that says why it cannot go on.
 * @param {unknown} cause
 */
function stop(cause) {
  if (stopped) return;
  stopped = true;
  showStatus(cause instanceof Error ? cause.message : String(cause));
  element("sign").hidden = element("restart").hidden = false;
  element("restart").setAttribute("href", location.pathname);
}

async function downloadProgram() {
  const reply = await fetch(new URL("game.wasm", import.meta.url));
  if (!reply.ok) throw new Error(reply.statusText);
  // It is compiled as it arrives, which needs a type that not every host gives.
  return WebAssembly.compileStreaming(new Response(reply.body, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {unknown} error */
function whyNoProgram(error) {
  if (typeof WebAssembly !== "object") return tr("This game needs WebAssembly, which this browser lacks or has turned off.");
  if (!(error instanceof WebAssembly.CompileError)) return tr("The game could not be downloaded. Check the connection.");
  return tr("This browser cannot run the game. A newer one may. ({cause})", { cause: error.message });
}

/** @param {string} line */
function printErr(line) {
  console.log(line);
  lastError = /^planetary-defense: (.*)/.exec(line)?.[1] ?? lastError;
}

/**
 * A browser opens a file, copies, locks the pointer or goes fullscreen only inside a press. So the
 * game answers each press there and then, in a frame that takes no time and is not drawn.
 * @param {Game} game
 * @param {() => void} frame
 */
function answerPresses(game, frame) {
  const answer = (/** @type {boolean} */ mayLock, counts = true) => {
    if (upright.matches) return;
    frame();
    if (!counts) return;
    if (mayLock) game.page.lockInPress();
    void game.page.fillInPress();
  };
  // These come after the listeners that tell the game.
  window.addEventListener("keydown", (event) => {
    // A typed character comes in the next event, and belongs in the same frame as its key.
    if (event.repeat || (event.target === typingField() && event.key.length === 1 && !isChord(event))) return;
    answer(true, event.key !== "Escape" && !isChord(event) && navigator.userActivation?.isActive !== false);
  });
  canvas.addEventListener("mousedown", (event) => answer(true, event.button < 3), true);
  canvas.addEventListener("touchend", () => answer(false, navigator.userActivation?.isActive !== false));
}

/**
 * @param {Game} game
 * @param {Saves} saves
 */
function runFrames(game, saves) {
  /** @type {number | undefined} */
  let lastRefresh;
  const frame = (seconds = 0) => {
    try {
      if (!stopped && !game._run_frame(seconds)) stop(tr("The game has stopped: {cause}", { cause: lastError }));
    } catch (error) {
      stop(tr("The game has stopped: {cause}", { cause: String(error) }));
    }
  };
  // At once, since no more frames may come.
  const pauseAndSave = () => {
    game._lose_focus();
    frame();
    saves.hurry();
  };
  // If the browser brings the page back, the game goes on from its title.
  const quit = () => {
    game._ask_to_quit();
    if (!stopped) game._run_frame(0);
    saves.hurry({ closing: true });
  };
  const followShape = () => {
    element("turn").hidden = !upright.matches;
    if (upright.matches) pauseAndSave();
  };
  // The screen's own times are evenly spaced, where a clock read in the frame would jitter.
  const refresh = (/** @type {number} */ now) => {
    const seconds = (now - (lastRefresh ??= now)) / 1000;
    if (!upright.matches && game._wants_frame(seconds)) {
      lastRefresh = now;
      frame(seconds);
    }
    if (!stopped) requestAnimationFrame(refresh);
  };

  saves.onRollback = frame;
  answerPresses(game, frame);
  addEventListener("pagehide", quit);
  document.addEventListener("visibilitychange", () => document.hidden && pauseAndSave());
  upright.addEventListener("change", followShape);
  canvas.addEventListener("webglcontextlost", () => {
    quit();
    stop(tr("The browser took the picture away. A run in progress waits under Continue."));
  });
  frame();
  followShape();
  requestAnimationFrame(refresh);
}

async function start() {
  // A failure waits for the language, to be told in it.
  const [download] = await Promise.allSettled([downloadProgram(), fetchLikelyLanguage()]);
  if (download.status === "rejected") return stop(whyNoProgram(download.reason));
  const program = download.value;
  const jobs = jobRunner(program);
  const game = await instantiate(program, { canvas, printErr });
  const saves = new Saves(game.FS, notify, () => {
    showStatus(tr("Close the game's other tabs, which have an older version open."));
  });
  await saves.exchange();
  const flags = await argumentsFromAddress(game.FS);
  game.page = {
    editing: false,
    takeNotice: () => notices.shift(),
    storageState: () => saves.state,
    rollbacks: () => saves.rollbacks,
    savesLast: () => saves.lasting,
    ...keyboardHost(game, notify),
    ...mouseHost(game, canvas),
    ...gamepadHost(),
    ...screenHost(game, notify),
    ...sharing(game, notify),
    ...languageHost(game.FS),
    ...jobs,
  };
  openSpeaker(game);

  if (game.callMain(["--data-dir", saves.folder, ...flags]) !== 0) {
    const drawing = /^cannot (draw|open a window)/.test(lastError);
    throw new Error(drawing ? tr("This game needs WebGL, which this browser lacks or has turned off.")
                            : tr("The game cannot start: {cause}", { cause: lastError }));
  }
  element("sign").hidden = true;
  runFrames(game, saves);
  performance.mark("playable");

  keepForOffline(notify).catch(console.warn);
  if (!flags.includes("--mute")) await fetchSounds(game.FS, notify);
}

start().catch(stop);
