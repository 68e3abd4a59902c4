// SDL knows three buttons in a page, takes 100 pixels for a notch, and cannot confine the pointer.

/** @import { Game } from "./game.js" */

const notchPixels = 100;
const pixelsByWheelMode = [1, notchPixels / 3, notchPixels]; // pixels, lines and pages
// A wheel may send as little as 4 pixels a notch, but only a touchpad sends a closer stream than this.
const streamMilliseconds = 50;

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
function takeButtons(game, canvas) {
  canvas.addEventListener("mousedown", (event) => {
    // The pointer jumps when a lock ends, and may not have moved since.
    if (!document.pointerLockElement) canvas.dispatchEvent(new MouseEvent("mousemove", event));
    event.preventDefault();
    event.stopPropagation();
    focus(); // in another site's frame
    game._press_mouse(event.button + 1, true);
  }, true);
  window.addEventListener("mouseup", (event) => game._press_mouse(event.button + 1, false));
  // The fourth and fifth buttons would go back and forward.
  for (const type of ["mouseup", "auxclick", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
}

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
function takeWheel(game, canvas) {
  let last = { time: -Infinity, way: 0 };
  let unspent = 0;
  canvas.addEventListener("wheel", (event) => {
    event.stopImmediatePropagation();
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    const pixels = -pixelsByWheelMode[event.deltaMode] * event.deltaY;
    const way = Math.sign(pixels);
    if (way === 0) return;
    const fresh = way !== last.way || event.timeStamp - last.time > streamMilliseconds;
    last = { time: event.timeStamp, way };
    unspent = fresh ? way * Math.max(Math.abs(pixels), notchPixels) : unspent + pixels;
    game._turn_wheel(Math.trunc(unspent / notchPixels));
    unspent %= notchPixels;
  }, { passive: false });
}

/**
 * Under a lock SDL moves its own pointer, inside the window. A lock also holds back the menu that
 * Firefox opens for Shift and the right button.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function mouseHost(game, canvas) {
  let confined = false;
  let letGo = false;
  const unlock = () => {
    letGo = true;
    document.exitPointerLock();
  };
  takeButtons(game, canvas);
  takeWheel(game, canvas);
  document.addEventListener("pointerlockchange", () => {
    const locked = Boolean(document.pointerLockElement);
    if (locked && !confined) unlock(); // it was granted late
    if (!locked && !letGo) game._lose_focus(); // the browser took Esc for itself
    if (!locked) letGo = false;
  });
  return {
    /** @param {boolean} on */
    confinePointer(on) {
      confined = on;
      if (!on && document.pointerLockElement) unlock();
    },

    /** A browser that refuses is asked again at the next press. */
    lockInPress() {
      if (confined && !document.pointerLockElement) canvas.requestPointerLock?.()?.catch(() => {});
    },
  };
}
