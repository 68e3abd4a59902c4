// One visit in each of the three engines, side by side. tools/browser/check runs it.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { By, Key } from "selenium-webdriver";

import { engines, startEngine } from "./engines.js";
import { Onlooker, holdFrames, root, site, until } from "./onlooker.js";
import { address, host, quickLoss, version } from "./site.js";

/** @import { WebDriver } from "selenium-webdriver" */

// Runs in the page. WebDriver has no console, and gives files only to a field in the document.
function watchPage() {
  /** @type {string[]} */
  const said = [];
  console.log = (line) => said.push(String(line));
  addEventListener("error", (event) => said.push(`uncaught: ${event.message}`));
  addEventListener("unhandledrejection", (event) => said.push(`uncaught: ${event.reason}`));
  HTMLInputElement.prototype.click = function () {
    said.push(`picker: ${window.event?.isTrusted ? window.event.type : "outside any press"}`);
    document.body.append(this);
  };
  Object.assign(window, { said });
}

const home = `${address}watched/`;
cpSync(site, `${host}/watched`, { recursive: true });
writeFileSync(`${host}/watched/index.html`, readFileSync(`${site}/index.html`, "utf8")
  .replace("<title>", () => `<script>(${holdFrames})(); (${watchPage})();</script><title>`));
writeFileSync(`${host}/quick.toml`, quickLoss);

const replays = readdirSync(`${root}tests`, { recursive: true, encoding: "utf8" })
  .filter((name) => /^(replays|released)\/.*\.pdreplay$/.test(name));
for (const name of replays) cpSync(`${root}tests/${name}`, `${host}/${name}`);

/** @type {Record<string, string>} */
const namedKeys = {
  ArrowDown: Key.ARROW_DOWN, ArrowLeft: Key.ARROW_LEFT, ArrowRight: Key.ARROW_RIGHT,
  Control: Key.CONTROL, Shift: Key.SHIFT, Enter: Key.RETURN, Escape: Key.ESCAPE,
};

class Guest extends Onlooker {
  /** @param {WebDriver} browser */
  constructor(browser) {
    super({
      goTo: (link) => browser.get(link),
      refresh: () => browser.navigate().refresh(),
      tap(chord) {
        const keys = chord.split("+").map((name) => namedKeys[name] ?? name);
        const actions = browser.actions({ async: true });
        for (const key of keys) actions.keyDown(key);
        for (const key of keys.reverse()) actions.keyUp(key);
        return actions.perform();
      },
      evaluate: async (expression) => {
        /** @type {[unknown, string[]]} */
        const [value, said] = await browser.executeScript(
          `return Promise.resolve(${expression}).then((value) => [value ?? null, window.said.splice(0)])`);
        for (const line of said) this.hear(line);
        assert.equal(this.latest.get("uncaught"), undefined);
        return value;
      },
    });
    this.browser = browser;
  }

  /**
   * Not by Enter: a browser tells a new page where the pointer rests, which may move the focus.
   * @param {string} label
   */
  async click(label) {
    await this.find(label);
    await this.wait(0.7); // a menu takes no click on what has only just appeared
    await this.browser.actions({ async: true }).move({ ...(await this.find(label)), duration: 0 }).press().release().perform();
    await this.nextFrame();
  }

  /**
   * Works a field that is none of the game's, with the system's clipboard.
   * @param {string} text
   * @param {"Control+c" | "Control+v"} chord
   */
  async useOtherField(text, chord) {
    await this.driver.evaluate(`(() => {
      document.getElementById("link").showModal();
      Object.assign(document.querySelector("#link input"), { readOnly: false, value: ${JSON.stringify(text)} }).select();
    })()`);
    await this.driver.tap(chord);
    return String(await this.driver.evaluate(`(document.getElementById("link").close(), document.querySelector("#link input").value)`));
  }

  /** @param {RegExp} wanted */
  async pastes(wanted) {
    let text = "";
    await until(async () => wanted.test((text = await this.useOtherField("", "Control+v"))), () => `${wanted} in "${text}"`);
    return text;
  }
}

/** @param {Guest} guest */
async function playsAndContinues(guest) {
  await guest.open(home);
  await guest.click("ARCADE");
  await guest.sees("screen", "play");
  await guest.browser.actions({ async: true }).keyDown(Key.SPACE).keyDown("w").perform();
  await guest.sees("throttle", "boost");
  await guest.sees("score", /shots [3-9]/);
  await guest.browser.actions({ async: true }).keyUp(Key.SPACE).keyUp("w").perform();
  await guest.wait(1);
  await guest.seesPlanet();
  const fired = guest.shots;

  await guest.reload();
  await guest.click("CONTINUE");
  await guest.sees("screen", "play");
  await guest.playUntil(() => guest.shots >= fired);
}

/** @param {Guest} guest */
async function opensAFileAndCopiesItsLink(guest) {
  await guest.open(home);
  await guest.click("REPLAYS");
  await guest.click("Open a file");
  assert.equal(guest.latest.get("picker"), "mousedown");
  await guest.browser.findElement(By.css("input[type=file]")).sendKeys(`${host}/quick.toml`);
  await guest.sees("screen", "play");
  await guest.playUntil(() => guest.latest.get("screen") === "game over" || guest.wait(2));
  await guest.wait(4); // the score counts up
  await guest.click("Copy link");
  await guest.isTold(/Link copied/);
  await guest.open(await guest.pastes(new RegExp(`^${home}.`)));
  await guest.sees("screen", "play");
  assert.match(await guest.browser.getTitle(), /Quick/);
}

/** @param {Guest} guest */
async function editsText(guest) {
  await guest.browser.manage().window().setRect({ x: 0, y: 0, width: 1024, height: 768 }); // the editor needs room
  await guest.open(`${home}?level-select`);
  await guest.click("New level");
  await guest.sees("screen", "editor");
  await guest.useOtherField("Déjà vu", "Control+c");
  await guest.wait(0.7);
  for (const key of ["Control+f", "Control+v", "2", "Control+z", "Control+Shift+z", "Control+a", "Control+x"]) await guest.press(key);
  await guest.pastes(/^Déjà vu2$/);
}

/** @param {Guest} guest */
async function verifiesReplays(guest) {
  assert.ok(replays.length >= 9);
  await guest.browser.get(`${home}icon.svg`);
  /** @type {{status: number, said: string[]}} */
  const { status, said } = await guest.browser.executeScript(async (/** @type {string} */ script, /** @type {string[]} */ links) => {
    /** @type {string[]} */
    const lines = [];
    const print = (/** @type {string} */ line) => lines.push(line);
    const game = await (await import(script)).default({ print, printErr: print });
    const paths = await Promise.all(links.map(async (link, index) => {
      game.FS.writeFile(`/${index}.pdreplay`, new Uint8Array(await (await fetch(link)).arrayBuffer()));
      return `/${index}.pdreplay`;
    }));
    return { status: game.callMain(["verify", ...paths]), said: lines };
  }, `${home}${version}/game.js`, replays.map((name) => address + name));
  assert.equal(status, 0, said.join("\n"));
  assert.equal(said.length, replays.length, said.join("\n"));
}

const steps = {
  "it plays, and goes on after a reload": playsAndContinues,
  "it opens a file, and copies a link that plays it": opensAFileAndCopiesItsLink,
  "the editor shares the system's clipboard, and redoes": editsText,
  "every stored replay verifies": verifiesReplays,
};

const chosen = process.env.PD_ENGINES?.split(",") ?? Object.keys(engines);
test("three engines", { concurrency: true }, async (all) => {
  await Promise.all(chosen.map((name) => all.test(name, { concurrency: false }, async (t) => {
    mkdirSync(`${host}/${name}`);
    const { driver, stop } = await startEngine(engines[name], `${host}/${name}`);
    t.after(stop);
    for (const [title, step] of Object.entries(steps)) await t.test(title, () => step(new Guest(driver)));
  })));
});
