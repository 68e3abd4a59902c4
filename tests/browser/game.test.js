// The built site in Chromium. tools/browser/check runs these.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync, inflateSync } from "node:zlib";

import { arrive } from "./chromium.js";
import { nativeGame, root, site, until } from "./onlooker.js";
import { home, host, linkTo, quickLoss, version } from "./site.js";
import { Visitor, phone } from "./visitor.js";

test("what the title needs is under 2 MB gzipped", () => {
  const names = readdirSync(`${site}/${version}`).filter((name) => /\.(js|wasm)$/.test(name));
  const files = ["index.html", "icon.svg", "manifest.json", ...names.map((name) => `${version}/${name}`)];
  assert.ok(names.includes("game.wasm"));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`${site}/${name}`)).length, 0);
  assert.ok(bytes < 2_000_000, `${bytes} bytes`);
});

test("keys and mouse: play, lose, sign, share, and find it all after a reload", async (t) => {
  const visitor = await arrive(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visitor;
  await visitor.open(linkTo(quickLoss));
  await visitor.sees("screen", "play");
  assert.equal(await page.title(), "Planetary Defense - play - <b>Quick</b> & lost");
  await page.mouse.move(100, 60);
  await page.mouse.down();
  await page.keyboard.down("ArrowLeft"); // sweeps the gun round
  await page.keyboard.down("w");
  await visitor.sees("throttle", "boost");
  await visitor.sees("score", /kills [1-9]/);
  await page.mouse.up();
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.up("w");
  await visitor.sees("screen", "game over");
  await visitor.wait(4); // the score counts up
  const points = /points (\d+)/.exec(visitor.latest.get("score") ?? "")?.[1];

  const copy = await visitor.find("Copy link");
  await page.mouse.click(copy.x, copy.y);
  await visitor.isTold(/Link copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, new RegExp(`^${home}\\?seed=7&difficulty=normal&beat=${points}(&splits=.*)?#level=`));

  await visitor.choose("Enter initials");
  await visitor.sees("screen", "initials");
  await visitor.wait(0.7);
  for (const key of ["z", "e", "d", "Enter"]) await visitor.press(key);
  await visitor.sees("screen", "high scores");
  await visitor.choose("ZED");
  await visitor.sees("screen", "replay");
  await visitor.press("ArrowDown");
  await until(async () => visitor.latest.get("focus") === "Download" || void (await visitor.press("ArrowRight")));
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.press("Enter")]);
  const replay = `${host}/recorded.pdreplay`;
  await download.saveAs(replay);
  assert.match(execFileSync(nativeGame, ["verify", replay], { encoding: "utf8" }), new RegExp(`\\b${points}\\b`));

  await visitor.open(link);
  await visitor.isTold(/Score to beat/);
  assert.match(await page.title(), /Quick/);
  assert.equal(page.url(), `${home}?verbose=&mute=`); // so a reload does not start it again
  assert.match((await visitor.storedFiles())["/saves/scores.toml"], /ZED/);

  await visitor.open(home);
  await visitor.choose("REPLAYS");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), visitor.choose("Open a file")]);
  await picker.setFiles(replay);
  await visitor.sees("screen", "replay");
});

test("two thumbs play at once, turning upright pauses, and a reload keeps the run", async (t) => {
  const visitor = await arrive(t, phone);
  const { page } = visitor;
  const touches = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...places: number[][]) => Promise<void>} */
  const touch = async (type, ...places) => {
    await touches.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  };
  await visitor.open(home);
  const arcade = await visitor.find("ARCADE");
  await visitor.wait(0.5); // a finger takes nothing that has only just appeared
  await page.touchscreen.tap(arcade.x, arcade.y);
  await visitor.sees("screen", "play");
  await visitor.wait(1);
  await visitor.seesPlanet();
  await touch("touchStart", [750, 290], [30, 312]);
  await touch("touchMove", [750, 240], [30, 312]);
  await visitor.sees("throttle", "boost");
  await visitor.sees("score", /shots [3-9]/);
  await touch("touchMove", [750, 240], [30, 368]);
  await visitor.sees("throttle", "brake");
  await touch("touchEnd");
  await visitor.sees("throttle", "cruise");

  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByText("TURN IT SIDEWAYS").waitFor();
  await visitor.sees("screen", "pause");
  await page.setViewportSize(phone.viewport);
  await visitor.choose("Resume");
  await visitor.sees("screen", "play");
  const before = visitor.shots;
  await touch("touchStart", [750, 290]);
  await visitor.playUntil(() => visitor.shots > before + 1);
  await touch("touchEnd");
  await visitor.nextFrame();
  const fired = visitor.shots;

  await visitor.reload();
  await visitor.sees("focus", "CONTINUE");
  await visitor.press("Enter");
  await visitor.sees("screen", "play");
  await visitor.playUntil(() => visitor.shots >= fired);
});

test("the picture keeps clear of a notch, and hiding the tab pauses and saves at once", async (t) => {
  const visitor = await arrive(t, phone);
  const { page } = visitor;
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, bottom: 21 } });
  await visitor.open(`${home}?arcade`);
  await visitor.sees("size", "797x369");
  assert.equal((await page.locator("canvas").boundingBox())?.x, 47);

  await page.keyboard.down("Space");
  await visitor.sees("score", /shots [3-9]/);
  const saved = async () => Object.entries(await visitor.storedFiles()).find(([path]) => path.endsWith(".pdreplay"))?.[1];
  const before = await saved();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await until(async () => visitor.latest.get("screen") === "pause" && (await saved()) !== before);
});

test("two tabs keep each other's settings", async (t) => {
  const first = await arrive(t);
  const second = await Visitor.in(first.page.context());
  for (const visitor of [first, second]) {
    await visitor.open(home);
    await visitor.sees("screen", "title");
  }
  for (const [visitor, option, saved] of /** @type {const} */ ([
    [first, "Aim assist", /aim_assist = false/],
    [second, "Left-handed touch", /left_handed = true/],
  ])) {
    await visitor.choose("OPTIONS");
    await visitor.choose(option);
    await visitor.playUntil(async () => saved.test((await visitor.storedFiles())["/saves/settings.toml"]));
  }
  assert.match((await first.storedFiles())["/saves/settings.toml"], /aim_assist = false/);
});

test("a desktop's profile is imported, and its export goes back to a desktop", async (t) => {
  /** @type {(folder: string, ...command: string[]) => unknown} */
  const onDesktop = (folder, ...command) => execFileSync(nativeGame, [...command, "--data-dir", `${host}/${folder}`]);
  cpSync(`${root}tests/released/format-2`, `${host}/from`, { recursive: true });
  onDesktop("from", "export", `${host}/from.zip`);
  const visitor = await arrive(t);
  await visitor.open(home);
  await visitor.choose("OPTIONS");
  await visitor.choose("Profile");
  const [picker] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.choose("Import")]);
  await picker.setFiles(`${host}/from.zip`);
  await visitor.sees("screen", "question");
  await visitor.choose("Import it");
  await visitor.playUntil(async () => /PDX\+bot/.test((await visitor.storedFiles())["/saves/scores.toml"]));

  await visitor.reload();
  await visitor.choose("OPTIONS");
  await visitor.choose("Profile");
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.choose("Export")]);
  await download.saveAs(`${host}/back.zip`);
  onDesktop("back", "import", `${host}/back.zip`);
  assert.match(readFileSync(`${host}/back/scores.toml`, "utf8"), /PDX\+bot/);
  assert.deepEqual(readdirSync(`${host}/back/levels`), readdirSync(`${host}/from/levels`));
});

test("the editor shares a level by link and by download, and keeps it", async (t) => {
  const visitor = await arrive(t, { viewport: { width: 1024, height: 576 }, permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visitor;
  /** @param {string} label on the toolbar, where the focus follows the mouse */
  const click = async (label) => {
    let x = 1020;
    await visitor.playUntil(async () => visitor.latest.get("focus") === label || page.mouse.move((x -= 30), 20), label);
    await page.mouse.click(Number(visitor.latest.get("focus at")?.split(",")[0]), 20);
    await visitor.nextFrame();
  };
  await visitor.open(`${home}?level-select`);
  await visitor.choose("New level");
  await visitor.sees("screen", "editor");
  const hasDraft = async () => Object.keys(await visitor.storedFiles()).some((path) => path.includes("/drafts/"));
  for (const edit of ["+ Turret", "+ Moon"]) {
    await click(edit);
    await visitor.playUntil(hasDraft);
  }
  await click("Share");
  await visitor.playUntil(async () => !(await hasDraft()));
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.choose("Download")]);
  const text = readFileSync(await download.path(), "utf8");
  assert.match(text, /\[moon\]/);
  assert.equal((await visitor.storedFiles())[`/saves/levels/${download.suggestedFilename()}`], text);

  await click("Share");
  await visitor.choose("Copy a link");
  await visitor.isTold(/Link copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(inflateSync(Buffer.from(link.split("#level=")[1], "base64url")).toString(), text);
  await page.goto("about:blank");
  await visitor.open(link);
  await visitor.sees("screen", "play");
});

test("it says what is wrong with a link, a file, the download or the browser", async (t) => {
  const visitor = await arrive(t);
  const { page } = visitor;
  for (const [link, sign] of /** @type {const} */ ([
    [`${home}?seed=<img src=x>`, /--seed takes a whole number.*<img src=x>/],
    [linkTo(quickLoss).slice(0, -20), /link is damaged/],
    [linkTo(quickLoss.replace("80", "many")), /level\.toml:8/],
    [linkTo(" ".repeat(20_000_000)), /too large/],
  ])) {
    await page.goto("about:blank");
    await visitor.open(link);
    await visitor.seesSign(sign);
  }

  await visitor.open(home);
  await visitor.sees("screen", "title");
  await visitor.drop("broken.toml", "name = ");
  await visitor.sees("notice", /^broken\.toml:1/);
  await visitor.drop("pic.png", "\x89PNG\r\n\x1a\n\0");
  await visitor.sees("notice", "pic.png is not a level or a replay.");
  await visitor.drop("quick.toml", quickLoss);
  await visitor.sees("screen", "play");
  await page.evaluate(() => document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext());
  await visitor.seesSign(/took the picture away/);

  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await page.goto("about:blank");
  await visitor.open(linkTo(quickLoss));
  await visitor.seesSign(/too old/);

  await page.route("**/game.wasm", (route) => route.abort());
  await visitor.reload();
  await visitor.seesSign(/could not be downloaded/);
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await visitor.reload();
  await visitor.seesSign(/needs WebAssembly/);
});
