// WebKit drops what a closing page writes to IndexedDB, so its letter also goes into localStorage,
// which takes it at once. Where that is full or blocked, the other copy has to do.

import { ifAllowed } from "./allowed.js";
import { databaseName } from "./database.js";

/** @import { Letter } from "./database.js" */

const prefix = `${databaseName} letter `;

/** @type {(key: string, value: unknown) => unknown} */
function toPlain(_, value) {
  if (value instanceof Map) return { entries: [...value] };
  if (value instanceof Uint8Array) return { base64: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) };
  return value;
}

/** @type {(key: string, value: {entries?: [string, unknown][], base64?: string}) => unknown} */
function fromPlain(_, value) {
  if (Array.isArray(value.entries)) return new Map(value.entries);
  return value.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0));
}

/** @param {Letter} letter */
export function leaveLastLetter(letter) {
  ifAllowed(() => localStorage.setItem(prefix + letter.tab, JSON.stringify(letter, toPlain)));
}

/** @returns {Letter[]} */
export function lastLetters() {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
  return keys.flatMap((key) => ifAllowed(() => JSON.parse(localStorage[key], fromPlain)) ?? []);
}

/** @param {string} tab */
export function removeLastLetter(tab) {
  ifAllowed(() => localStorage.removeItem(prefix + tab));
}
