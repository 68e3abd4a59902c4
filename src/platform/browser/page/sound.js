import { putFile } from "./files.js";
import { fetchAndKeep } from "./offline_copy.js";
import { tr } from "./words.js";

/** @import { Files, Game } from "./game.js" */

const assetsFolder = "/share/planetary-defense/assets";

/**
 * Gives SDL a device at the recordings' own rate, which spares the frames any resampling.
 * @param {Game} game
 */
export function openSpeaker(game) {
  if (typeof AudioContext === "undefined") return;
  const audioContext = new AudioContext({ sampleRate: 44100 });
  game.SDL2 = { audioContext };
  // A browser stays silent until the player presses something.
  const follow = () => (document.hidden ? audioContext.suspend() : audioContext.resume());
  for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected", "visibilitychange"]) {
    addEventListener(type, follow, true);
  }
}

/**
 * Downloads the effects and then the music. The game picks up each file as it appears.
 * @param {Files} files
 * @param {(text: string) => void} notify
 */
export async function fetchSounds(files, notify) {
  const load = async (/** @type {string} */ name) =>
    putFile(files, `${assetsFolder}/${name}`, new Uint8Array(await (await fetchAndKeep(name)).arrayBuffer()));
  try {
    const names = (await (await fetchAndKeep("sounds.txt")).text()).trim().split("\n");
    await Promise.all(names.filter((name) => name.startsWith("sounds/")).map(load));
    for (const name of names.filter((each) => each.startsWith("music/"))) await load(name);
  } catch {
    notify(tr("Some of the sound could not be downloaded. Reload the page to try again."));
  }
}
