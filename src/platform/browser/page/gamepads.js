// What SDL does not ask the browser about a pad. Call it just before the game starts, so that it
// lists the pads in SDL's order: those that were there, and then each as it comes.

import { ifAllowed } from "./allowed.js";

export function gamepadHost() {
  const connected = () => ifAllowed(() => navigator.getGamepads());
  const order = new Set(connected()?.flatMap((pad) => (pad ? [pad.index] : [])));
  window.addEventListener("gamepadconnected", (event) => order.add(event.gamepad.index));
  window.addEventListener("gamepaddisconnected", (event) => order.delete(event.gamepad.index));
  const padAt = (/** @type {number} */ place) => connected()?.[[...order][place]];
  const hasGamepads = Boolean(connected());
  return {
    hasGamepads,
    hasRumble: hasGamepads && "vibrationActuator" in Gamepad.prototype,
    isStandardPad: (/** @type {number} */ place) => padAt(place)?.mapping === "standard",

    /** @type {(place: number, strength: number, seconds: number) => void} */
    rumble(place, strength, seconds) {
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      padAt(place)?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    },
  };
}
