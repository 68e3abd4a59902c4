const editingKeys = /^([acdfsvxyz]|ArrowLeft|ArrowRight|Home|End|Backspace|Delete|Insert)$/i;

/**
 * SDL takes every key and cancels what the browser would do with it. This gets in first.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./game.js").Page} page
 */
export function leaveShortcutsToBrowser(canvas, page) {
  /** @param {KeyboardEvent} event */
  const filter = (event) => {
    const chord = event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Enter");
    const onPage = document.querySelector("dialog[open], #sign:not([hidden])");
    // AltGr, which types, may arrive as Ctrl with Alt.
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", ""); // other scripts go by place
    const edits = page.editing && (editingKeys.test(letter) || event.getModifierState("AltGraph"));
    if (onPage || (chord && !edits && !["Alt", "Control", "Meta", "Shift"].includes(event.key)) || /^F([4-9]|10|12)$/.test(event.key)) {
      event.stopImmediatePropagation();
    }
  };
  addEventListener("keydown", filter, true);
  addEventListener("keypress", filter, true);
  window.addEventListener("wheel", (event) => event.ctrlKey && event.stopImmediatePropagation(), true);

  canvas.addEventListener("contextmenu", (event) => event.preventDefault()); // that button is ours
  canvas.addEventListener("pointerdown", () => focus()); // in another site's frame
}
