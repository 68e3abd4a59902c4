// Fetches a language when it is first spoken, and lends the game the browser's fonts.

import { ifAllowed } from "./allowed.js";
import { putFile } from "./files.js";
import { fetchAndKeep } from "./offline_copy.js";
import { learn, translationsIn } from "./words.js";

/** @import { Files } from "./game.js" */
/** @typedef {{catalogue: Uint8Array, font: Uint8Array, words: Map<string, string>}} Language */

const share = "/share/planetary-defense";
const lastSpoken = `planetary-defense ${new URL("..", import.meta.url).pathname} language`;
const fetching = { done: 0, underWay: 1, failed: 2 }; // as in platform/page.hpp

/** @type {Map<string, Language | "under way" | "failed">} */
const fetched = new Map();

/** @param {string} code */
async function fetchLanguage(code) {
  const bytesOf = async (/** @type {string} */ name) => new Uint8Array(await (await fetchAndKeep(name)).arrayBuffer());
  fetched.set(code, "under way");
  try {
    const [catalogue, font] = await Promise.all([bytesOf(`languages/${code}.txt`), bytesOf(`languages/${code}.ttf`)]);
    fetched.set(code, { catalogue, font, words: translationsIn(new TextDecoder().decode(catalogue)) });
  } catch {
    fetched.set(code, "failed");
  }
}

/** The game has the last word, but the page speaks first, and the title should not open in English. */
export async function fetchLikelyLanguage() {
  const codes = ["en", ...(document.documentElement.dataset.languages ?? "").split(" ")];
  const asked = new URLSearchParams(location.search).get("language");
  const languageOf = (/** @type {string} */ locale) => locale.toLowerCase().split(/[-_]/)[0];
  const likely = [asked || ifAllowed(() => localStorage.getItem(lastSpoken)) || "", ...navigator.languages]
    .map((locale) => codes.find((code) => languageOf(code) === languageOf(locale)))
    .find(Boolean);
  if (!likely || likely === "en") return;
  await fetchLanguage(likely);
  const language = fetched.get(likely);
  if (typeof language === "object") learn(likely, language.words);
}

/** @param {Files} files */
export function languageHost(files) {
  const sheet = document.createElement("canvas");
  /** @type {(bold: boolean, pixels: number) => CanvasRenderingContext2D} */
  const pen = (bold, pixels) => {
    const context = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
    context.font = `${bold ? "bold " : ""}${pixels}px system-ui, sans-serif`;
    return context;
  };
  return {
    /** @param {string} code */
    speak(code) {
      if (code !== "en" && !fetched.has(code)) void fetchLanguage(code);
      const language = fetched.get(code);
      if (language === "under way") return fetching.underWay;
      if (language === "failed") {
        fetched.delete(code);
        return fetching.failed;
      }
      if (language) {
        putFile(files, `${share}/assets/languages/${code}.po`, language.catalogue);
        putFile(files, `${share}/fonts/${code}.ttf`, language.font);
      }
      learn(code, language?.words);
      ifAllowed(() => localStorage.setItem(lastSpoken, code));
      return fetching.done;
    },

    /** @type {(text: string, bold: boolean) => number} */
    measureText: (text, bold) => pen(bold, 100).measureText(text).width / 100,

    /** @type {import("./game.js").Page["drawText"]} */
    drawText(text, bold, em, width, height, x, baseline) {
      Object.assign(sheet, { width, height });
      const context = pen(bold, em);
      context.fillText(text, x, baseline);
      return context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
    },
  };
}
