// Links and files, in and out. Whatever comes in goes to the game as a flag or a file, to be checked
// as on a desktop.

import { putFile } from "./files.js";
import { tr } from "./words.js";

/** @import { Files, Game } from "./game.js" */

const lasting = ["mute", "verbose", "language"]; // these stay in the address
const switches = ["arcade", "campaign", "attract", "level-select", "mute", "verbose"];
const values = ["level", "seed", "difficulty", "rank", "modules", "satellite", "players", "beat", "splits", "language"];
const levelMark = "#level="; // after the #, so that no server sees it or limits its length

// The game's own limits. They are here too so that a huge input is never held in memory.
const maxLevelBytes = 512 * 1024;
const maxFileBytes = 256 * 1024 * 1024;

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function packed(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  const small = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = btoa(Array.from(small, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Stops once past the limit, and leaves the game to refuse it.
 * @param {string} text
 */
async function unpacked(text) {
  const plain = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const small = Uint8Array.from(plain, (letter) => letter.charCodeAt(0));
  const reader = new Blob([small]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= maxLevelBytes; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * The game's flags for this address. Names that are not ours, such as a host's, are ignored. A link
 * is then taken out of the address, so that a reload does not start it again.
 * @param {Files} files
 */
export async function argumentsFromAddress(files) {
  const query = new URLSearchParams(location.search);
  if (location.hash.startsWith(levelMark)) {
    if (!globalThis.DecompressionStream) throw new Error(tr("This browser is too old to open a level in a link. Ask for its file."));
    const level = await unpacked(location.hash.slice(levelMark.length)).catch(() => {
      throw new Error(tr("The level in this link is damaged. The link may have been cut short."));
    });
    putFile(files, "/link/level.toml", level);
    query.set("level", "/link/level.toml");
  }
  const rest = new URL(location.href);
  for (const name of [...switches, ...values]) if (!lasting.includes(name)) rest.searchParams.delete(name);
  if (rest.hash.startsWith(levelMark)) rest.hash = "";
  history.replaceState(history.state, "", rest);
  return [
    "--once",
    ...switches.filter((name) => query.has(name)).map((name) => `--${name}`),
    ...values.filter((name) => query.get(name)).map((name) => `--${name}=${query.get(name)}`),
  ];
}

/**
 * @param {string} query
 * @param {Uint8Array<ArrayBuffer>} level
 */
async function addressOf(query, level) {
  const link = new URL(location.href);
  link.search = query;
  link.hash = level.length > 0 ? levelMark + (await packed(level)) : "";
  return link.href;
}

/**
 * For where the clipboard is out of bounds.
 * @param {string} link
 */
function showLink(link) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("link"));
  const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  field.value = link;
  dialog.showModal();
  field.select();
}

/**
 * @param {Game} game
 * @param {(text: string) => void} notify
 */
export function sharing(game, notify) {
  const open = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    if (file.size > maxFileBytes) return notify(tr("{file} is too large for a level, a replay or a profile.", { file: file.name }));
    try {
      const path = `/opened/${file.name}`;
      putFile(game.FS, path, new Uint8Array(await file.arrayBuffer()));
      game._drop_file(game.stringToNewUTF8(path));
    } catch {
      notify(tr("{file} cannot be read.", { file: file.name }));
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", () => location.reload());

  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => open(picker.files?.[0]).then(() => (picker.value = ""));

  return {
    pickFile: () => picker.click(),

    /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @type {(query: string, level: Uint8Array<ArrayBuffer>) => Promise<void>} */
    async copyLink(query, level) {
      if (level.length > 0 && !globalThis.CompressionStream) return notify(tr("This browser is too old to put a level in a link."));
      const link = addressOf(query, level);
      try {
        // The clipboard must be asked inside the press, and can be promised its text.
        const text = link.then((address) => new Blob([address], { type: "text/plain" }));
        await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
        notify(tr("Link copied"));
      } catch {
        showLink(await link);
      }
    },
  };
}
