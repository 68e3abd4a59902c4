// What the browser does for the game, and keeps for itself, in Chromium. tools/browser/check runs these.

import assert from "node:assert/strict";
import { test } from "node:test";

import { arrive } from "./chromium.js";
import { until } from "./onlooker.js";
import { home } from "./site.js";

/** @import { Visitor } from "./visitor.js" */

/**
 * @param {Visitor} visitor
 * @param {string} expression
 */
function untilPageHas(visitor, expression) {
  return until(() => visitor.page.evaluate(`Boolean(${expression})`), () => expression);
}

test("the browser keeps its shortcuts, and every other key and button can be bound, by its own name", async (t) => {
  const visitor = await arrive(t);
  const { page } = visitor;
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => new Map([["KeyW", "z"]]) } });
  });
  await page.goto(`${home}manifest.json`); // somewhere to go back to
  await visitor.open(home);
  await visitor.sees("screen", "title");
  /** @param {{key: string, code: string, ctrlKey?: boolean}} key */
  const cancelled = (key) =>
    page.evaluate((init) => {
      const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
      const result = !document.body.dispatchEvent(event);
      document.body.dispatchEvent(new KeyboardEvent("keyup", event));
      return result;
    }, key);
  assert.equal(await cancelled({ key: "F5", code: "F5" }), false);
  assert.equal(await cancelled({ key: "l", code: "KeyL", ctrlKey: true }), false);
  assert.equal(await cancelled({ key: "Tab", code: "Tab" }), true);

  await visitor.choose("OPTIONS");
  await visitor.choose("Controls");
  await visitor.sees("focus", "Space");
  for (const [key, name] of [["Control", "Left Ctrl"], ["F8", "F8"]]) {
    await visitor.press("Enter");
    await visitor.press(key);
    await visitor.isTold(new RegExp(`browser keeps ${name}`));
    assert.equal(visitor.latest.get("focus"), "Space");
  }
  await visitor.press("ArrowDown");
  await visitor.sees("focus", "Z");

  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await visitor.press(key);
  await page.mouse.move(5, 5);
  await page.mouse.wheel(0, 4);
  await visitor.sees("focus", "Wheel");
  await visitor.press("Enter");
  const mouse = await page.context().newCDPSession(page);
  await page.evaluate(() => addEventListener("mouseup", (event) => Object.assign(window, { stays: event.defaultPrevented })));
  for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
    await mouse.send("Input.dispatchMouseEvent", { type, x: 5, y: 5, button: "back", clickCount: 1 });
  }
  await visitor.sees("focus", "Mouse 4");
  assert.equal(await page.evaluate("stays"), true);
});

test("play holds the pointer and the screen, and pauses when it loses the pointer or fullscreen", async (t) => {
  const visitor = await arrive(t);
  const { page } = visitor;
  await page.addInitScript(() => {
    const setAwake = (/** @type {boolean} */ awake) => Object.assign(window, { awake });
    const request = async () => setAwake(true) && { release: () => setAwake(false) };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await visitor.open(home);
  await visitor.sees("screen", "title");
  await visitor.press("Alt+Enter");
  await untilPageHas(visitor, "document.fullscreenElement");
  await visitor.playUntil(async () => /fullscreen = true/.test((await visitor.storedFiles())["/saves/settings.toml"]));

  await visitor.reload();
  await visitor.sees("screen", "title");
  await visitor.wait(1);
  await visitor.press("ArrowDown");
  await untilPageHas(visitor, "document.fullscreenElement");
  await visitor.choose("ARCADE");
  for (const escape of ["document.exitPointerLock()", "document.exitFullscreen()"]) {
    await visitor.sees("screen", "play");
    await untilPageHas(visitor, "document.pointerLockElement && window.awake");
    await page.evaluate(escape); // as Esc does, which the page then never hears
    await visitor.sees("screen", "pause");
    await untilPageHas(visitor, "!document.pointerLockElement && !window.awake");
    await visitor.choose("Resume");
  }
  assert.deepEqual(visitor.lines.filter((line) => /^notice: .*fullscreen/.test(line)), []);
});

test("a standard pad plays and rumbles at once, and any other stick is set up first", async (t) => {
  const visitor = await arrive(t);
  await visitor.open(home);
  await visitor.choose("OPTIONS");
  const pads = await visitor.page.evaluateHandle(() => {
    /** @type {string[]} */
    const shaken = [];
    const all = ["", "standard"].map((mapping, index) => ({
      id: mapping ? "Pad" : "Lever", index, mapping, connected: true, timestamp: 0, axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
      vibrationActuator: { playEffect: async () => shaken.push(mapping) },
    }));
    Object.assign(navigator, { getGamepads: () => all });
    for (const gamepad of [all[1], all[0]]) dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    return { all, shaken };
  });
  /** @type {(pad: number, button: number) => Promise<void>} */
  const push = async (pad, button) => {
    for (const value of [1, 0]) {
      await pads.evaluate(({ all }, given) => {
        all[given.pad].buttons[given.button] = { pressed: given.value > 0, value: given.value };
      }, { pad, button, value });
      await visitor.nextFrame();
    }
  };
  await visitor.isTold(/New stick/);
  await visitor.find("Rumble");
  await push(1, 14); // left on the cross
  assert.deepEqual(await pads.evaluate(({ shaken }) => shaken), ["standard"]);

  await push(0, 0);
  await visitor.sees("screen", "stick set-up");
  for (let button = 0; button < 9; ++button) await push(0, button);
  await visitor.wait(0.5);
  await push(0, 4); // it was given as Fire
  await visitor.sees("screen", "options");
});

test("the options leave out what the browser lacks", async (t) => {
  const visitor = await arrive(t);
  await visitor.page.addInitScript(() => {
    Reflect.deleteProperty(Gamepad.prototype, "vibrationActuator");
    Reflect.deleteProperty(Navigator.prototype, "wakeLock");
  });
  await visitor.open(home);
  await visitor.choose("OPTIONS");
  await visitor.find("Left-handed touch");
  await visitor.press("ArrowDown");
  assert.equal(visitor.latest.get("focus"), "Dead zone");
});
