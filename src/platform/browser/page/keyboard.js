// SDL takes every key and cancels what the browser would do with it. These listeners get in first.

import { tr } from "./words.js";

/** @import { Game } from "./game.js" */

const modifiers = ["Alt", "Control", "Meta", "Shift"];
const browserKeys = /^F([4-9]|10|12)$/; // `is_kept_by_browser` refuses to bind them
const editingKeys = /^([acdfsxyz]|ArrowLeft|ArrowRight|Home|End|Backspace|Delete|Insert)$/i;

// The places whose letters move with the layout, by SDL's scancodes.
const places = new Map([
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, index) => [4 + index, `Key${letter}`]),
  ...["Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"].map((code, index) => [45 + index, code]),
  ...["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"].map((code, index) => [51 + index, code]),
  [100, "IntlBackslash"],
].map(([scancode, code]) => [Number(scancode), String(code)]));

/**
 * Other scripts go by place.
 * @param {KeyboardEvent} event
 */
function latinKey(event) {
  return /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
}

/**
 * AltGr, which types, may arrive as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
export function isChord(event) {
  const held = event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Enter");
  return held && !modifiers.includes(event.key) && !event.getModifierState("AltGraph");
}

/** @param {KeyboardEvent} event */
function isPaste(event) {
  return isChord(event) ? /^v$/i.test(latinKey(event)) : event.shiftKey && event.key === "Insert";
}

/** @param {Game} game */
function shareKeys(game) {
  /** @param {KeyboardEvent} event */
  const share = (event) => {
    const typing = event.target === typingField();
    const covered = document.querySelector("dialog[open], #sign:not([hidden])");
    const composing = event.isComposing || event.key === "Process" || event.key === "Dead";
    if (covered || (typing && (composing || isPaste(event)))) return event.stopImmediatePropagation();

    if (isChord(event) && game.page.editing && editingKeys.test(latinKey(event))) {
      event.preventDefault();
    } else if (browserKeys.test(event.key) || (isChord(event) && !(typing && event.altKey))) {
      // The game hears it too, so that a thumb on Alt costs no throttle, but cannot cancel it.
      event.preventDefault = () => {};
      if (event.type === "keypress") event.stopImmediatePropagation();
    }
    // A Mac sends no release for a key that was pressed with Command.
    if (event.metaKey && isChord(event)) setTimeout(() => dispatchEvent(new KeyboardEvent("keyup", event)));
  };
  window.addEventListener("keydown", share, true);
  window.addEventListener("keypress", share, true);
}

/** A browser that will not give its layout shows it key by key. */
function keyNames() {
  /** @type {Map<string, string>} */
  const printed = new Map();
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  const read = () => keyboard?.getLayoutMap().then((map) => map.forEach((key, code) => printed.set(code, key)), () => {});
  void read();
  addEventListener("focus", read);
  window.addEventListener("keydown", (event) => {
    const plain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
    if (plain && event.key.length === 1) printed.set(event.code, event.key.toLowerCase());
  }, true);
  return (/** @type {number} */ scancode) => printed.get(places.get(scancode) ?? "")?.codePointAt(0) ?? 0;
}

/** Only a real field gets pastes, accents, input methods and a tablet's keyboard. */
export function typingField() {
  return /** @type {HTMLInputElement} */ (document.getElementById("typing"));
}

/**
 * @param {Game} game
 * @param {(text: string) => void} notify
 */
export function keyboardHost(game, notify) {
  const field = typingField();
  const handOver = () => {
    if (field.value) game._paste_text(game.stringToNewUTF8(field.value));
    field.value = "";
  };
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || handOver());
  field.addEventListener("compositionupdate", (event) => game._compose_text(game.stringToNewUTF8(event.data)));
  field.addEventListener("compositionend", () => {
    game._compose_text(game.stringToNewUTF8(""));
    handOver();
  });
  shareKeys(game);
  return {
    characterAt: keyNames(),

    /** @param {boolean} on */
    setTyping(on) {
      field.hidden = !on;
      if (on) field.focus({ preventScroll: true });
      else field.blur();
    },

    /** @type {(x: number, y: number) => void} */
    placeCaret(x, y) {
      field.style.transform = `translate(${x}px, ${y}px)`;
    },

    /** @param {string} text */
    async copyText(text) {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        notify(tr("The browser would not let the game copy that."));
      }
    },
  };
}
