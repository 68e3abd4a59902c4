// Fullscreen, and keeping the screen awake.

import { tr } from "./words.js";

/** @import { Game } from "./game.js" */

function wakeLock() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  // A browser refuses when the battery is low, and the game plays on.
  return (/** @type {boolean} */ awake) => {
    void lock?.then((held) => held?.release());
    lock = awake ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  };
}

/**
 * A browser goes fullscreen only inside a press, so a saved or a gamepad's choice waits for one.
 * @param {Game} game
 * @param {(text: string) => void} notify
 */
export function screenHost(game, notify) {
  const hasFullscreen = Boolean(document.fullscreenEnabled);
  let chosen = false;
  let asking = false;
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement) return;
    if (chosen) game._lose_focus(); // the browser took Esc for itself
    chosen = false;
  });
  return {
    hasFullscreen,
    keepAwake: wakeLock(),
    isFullscreen: () => chosen,

    /** @param {boolean} on */
    setFullscreen(on) {
      chosen = on && hasFullscreen;
      if (!on && document.fullscreenElement) void document.exitFullscreen();
    },

    async fillInPress() {
      if (!chosen || asking || document.fullscreenElement) return;
      asking = true;
      try {
        await document.documentElement.requestFullscreen();
        if (!chosen) await document.exitFullscreen();
      } catch {
        if (chosen) notify(tr("The browser would not go fullscreen."));
        chosen = false;
      }
      asking = false;
    },
  };
}
