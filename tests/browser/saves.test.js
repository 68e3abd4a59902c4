// The page's storage, in Chromium. tools/browser/check runs these.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { arrive } from "./chromium.js";
import { nativeGame, root, until } from "./onlooker.js";
import { home, host, linkTo, quickLoss, version } from "./site.js";
import { Visitor } from "./visitor.js";

// Any fire scores, and it never ends.
const endlessHail = `name = "Hail"
endless = true
[planet]
health = 9999
[satellite]
hull = 9999
[[wave]]
rest_seconds = 0
seconds = 30
bombs = 400
bomb_speed = 300
`;

// Runs in the page. A browser may close its connections, or drop its messages, and tell it nothing.
function prepareMishaps() {
  /** @type {Set<IDBDatabase>} */
  const connections = new Set();
  const { transaction } = IDBDatabase.prototype;
  /** @param {Parameters<typeof transaction>} given */
  IDBDatabase.prototype.transaction = function (...given) {
    connections.add(this);
    return transaction.apply(this, given);
  };
  Object.assign(window, { loseConnections: () => connections.forEach((connection) => connection.close()) });
  BroadcastChannel.prototype.postMessage = () => {};
  // Here two tabs play at once, and each would pause the other by taking the pointer.
  Element.prototype.requestPointerLock = async () => {};
}

class Player extends Visitor {
  /** @param {import("playwright-core").BrowserContext} context */
  static async in(context) {
    const player = /** @type {Player} */ (await super.in(context));
    await player.page.addInitScript(prepareMishaps);
    return player;
  }

  /** @param {number} seed */
  async begin(seed, level = endlessHail) {
    await this.page.goto("about:blank");
    await this.open(linkTo(level.replace("Hail", `Hail ${seed}`), seed));
    await this.sees("screen", /^(play|question)$/);
    if (this.latest.get("screen") === "question") await this.choose("End it and start");
    await this.sees("screen", "play");
  }

  async score(seconds = 0) {
    const before = this.points;
    for (const key of ["Space", "ArrowLeft"]) await this.page.keyboard.down(key);
    await this.wait(seconds);
    await this.playUntil(() => this.points > before);
    for (const key of ["Space", "ArrowLeft"]) await this.page.keyboard.up(key);
  }

  async run() {
    return { seed: Number(/Hail (\d+)/.exec(await this.page.title())?.[1]), points: this.points };
  }

  async leave() {
    await this.press("Escape");
    await this.sees("screen", "pause");
    await this.choose("Main menu");
    if (this.latest.get("screen") === "question") await this.choose("Yes, leave it"); // it cannot save
    await this.sees("screen", "title");
  }

  async goOn() {
    await this.choose("CONTINUE");
    if (this.latest.get("screen") === "continue") await this.press("Enter");
    await this.sees("screen", "play");
    await this.nextFrame();
  }

  async comeToFront() {
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await this.untilStored();
  }

  loseConnections() {
    return this.page.evaluate("loseConnections()");
  }
}

/** @param {import("node:test").TestContext} t */
async function newPlayer(t) {
  const { page } = await arrive(t);
  await page.goto(`${home}manifest.json`);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(home);
  return {
    player: await Player.in(page.context()),
    /** @param {boolean} full */
    fillStore: (full) => session.send("Storage.overrideQuotaForOrigin", { origin, ...(full ? { quotaSize: 1 } : {}) }),
    clearStore: () => session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" }),
  };
}

/**
 * The entries of one of the game's lists.
 * @param {string} text
 */
function entriesOf(text = "") {
  return text.split(/^\[\[.*/m).slice(1).map((entry) =>
    Object.fromEntries([...entry.matchAll(/^(\w+) = "?(.*?)"?$/gm)].map(([, key, value]) => [key, value])));
}

/**
 * The runs that wait under Continue or have a score, read from their replays.
 * @param {Visitor} visitor
 */
async function keptRuns(visitor) {
  const files = await visitor.storedFiles();
  const scored = entriesOf(files["/saves/scores.toml"]).map((score) => score.replay);
  return entriesOf(files["/saves/runs.toml"])
    .filter((run) => run.unfinished === "true" || scored.includes(run.replay))
    .map((run) => {
      const bytes = Buffer.from(files[`/saves/replays/${run.replay}`], "latin1");
      const [seed, points] = [24, 40].map((offset) => Number(bytes.readBigUInt64LE(offset)));
      return { seed, points, waits: run.unfinished === "true", bytes };
    });
}

/**
 * @param {Visitor} visitor
 * @param {number} seed
 * @param {number} points
 */
function untilKept(visitor, seed, points) {
  const isKept = async () => (await keptRuns(visitor)).some((run) => run.seed === seed && run.points >= points);
  return visitor.playUntil(isKept, `run ${seed} to be stored with ${points} points`);
}

test("the second release's storage opens whole, once its last tab has closed", async (t) => {
  const old = await arrive(t);
  const folder = `${root}tests/released/format-2`;
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => statSync(`${folder}/${name}`).isFile());
  await old.storeAsSecondRelease(`${home}manifest.json`,
    Object.fromEntries(names.map((name) => [`/saves/${name}`, readFileSync(`${folder}/${name}`)])));
  const player = await Player.in(old.page.context());
  await player.open(home);
  await player.seesSign(/Close the game's other tabs/);
  await old.page.close();
  await player.goOn();
  assert.match(await player.page.title(), /Dawn/);

  await player.open(`${home}?level=my-level`);
  await player.sees("screen", "play");
  const files = await player.storedFiles();
  assert.deepEqual(names.filter((name) => !(`/saves/${name}` in files)), []);
  assert.match(files["/saves/scores.toml"], /PDX\+bot/);
  assert.match(files["/saves/achievements.toml"], /dawn/);
});

test("leaving or closing the page is quitting: the run waits with all its points", async (t) => {
  const { player } = await newPlayer(t);
  const points = [];
  for (const seed of [1, 2, 3]) {
    await player.begin(seed);
    await player.score();
    points.push(player.points);
  }
  const next = await Player.in(player.page.context());
  await player.page.close({ runBeforeUnload: true });
  await until(() => player.page.isClosed());
  await next.open(home);
  await next.sees("screen", "title");
  assert.deepEqual((await keptRuns(next)).map((run) => [run.seed, run.points, run.waits]).sort(),
    points.map((each, index) => [index + 1, each, index === 2]));
});

test("initials that were being typed outlast a reload", async (t) => {
  const { player } = await newPlayer(t);
  await player.begin(1, quickLoss);
  await player.score();
  await player.sees("screen", "game over");
  await player.wait(4);
  await player.choose("Enter initials");
  await player.sees("screen", "initials");
  await player.wait(0.7);
  for (const key of "zed") await player.press(key);
  await player.open(home);
  await player.sees("screen", "title");
  assert.match((await player.storedFiles())["/saves/scores.toml"], /ZED/);
});

test("a tab that is killed goes on from its journal", async (t) => {
  const { player } = await newPlayer(t);
  await player.begin(1);
  await player.score(11);
  const points = player.points;
  await player.score(5);
  await player.untilStored();
  await player.page.evaluate(() => {
    IDBDatabase.prototype.transaction = Storage.prototype.setItem = () => { throw new Error("killed"); };
  });
  await player.open(home);
  await player.goOn();
  assert.ok(player.points >= points, `${player.points} of ${points}`);
  await player.playUntil(async () => !Object.keys(await player.storedFiles()).some((path) => path.endsWith(".pdjournal")));
});

test("a lost connection is opened again with nothing said, also if the store has been cleared", async (t) => {
  const { player, clearStore } = await newPlayer(t);
  await player.begin(1);
  for (const mishap of [() => player.loseConnections(), clearStore]) {
    await mishap();
    await player.score();
    await player.leave();
    await untilKept(player, 1, player.points);
    await player.goOn();
  }
  assert.deepEqual(player.lines.filter((line) => /cannot save/.test(line)), []);
});

test("a tab that has heard nothing of another adds to its scores", async (t) => {
  const { player } = await newPlayer(t);
  const other = await Player.in(player.page.context());
  await player.begin(1, quickLoss);
  await other.begin(2, quickLoss);
  for (const [seed, each] of /** @type {const} */ ([[2, other], [1, player]])) {
    await each.score();
    await each.sees("screen", "game over");
    await untilKept(each, seed, each.points);
  }
  assert.deepEqual((await keptRuns(player)).map((run) => [run.seed, run.waits]).sort(), [[1, false], [2, false]]);
});

test("with storage blocked or full it plays and says so, and saves once there is room", async (t) => {
  const blocked = await arrive(t);
  await blocked.page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", { get: () => { throw new DOMException("", "SecurityError"); } }));
  await blocked.open(`${home}?level=1`);
  await blocked.sees("notice", /cannot save.*blocks/s);
  await blocked.sees("screen", "play");
  await blocked.page.close();

  const { player, fillStore } = await newPlayer(t);
  await fillStore(true);
  await player.begin(1);
  await player.sees("notice", /cannot save.*full/s);
  await player.score();
  await player.leave();
  await fillStore(false);
  await untilKept(player, 1, player.points);
});

test("a removed file stays removed, and of two tabs' levels of one name both are kept", async (t) => {
  const visitor = await arrive(t);
  await visitor.page.addInitScript(prepareMishaps);
  await visitor.page.goto(`${home}manifest.json`);
  const { comesBack, levels } = await visitor.page.evaluate(async (folder) => {
    const [{ default: createGame }, { Saves }] = await Promise.all([import(`${folder}/game.js`), import(`${folder}/saves.js`)]);
    const openTab = async () => {
      const { FS } = await createGame({});
      const saves = new Saves(FS, () => {}, () => {});
      await saves.exchange();
      FS.mkdirTree("/saves/levels");
      /** @type {(name: string, text: string) => Promise<void>} */
      const save = (name, text) => {
        FS.writeFile("/saves/.draft", text);
        FS.rename("/saves/.draft", `/saves/levels/${name}`);
        return saves.exchange();
      };
      return { FS, save };
    };
    const first = await openTab();
    for (const text of ["older", "newer"]) await first.save("gone.toml", text);
    const second = await openTab();
    first.FS.unlink("/saves/levels/gone.toml");
    await first.save("mine.toml", "first");
    await second.save("mine.toml", "second");
    const last = await openTab();
    return {
      comesBack: [first, second, last].map(({ FS }) => FS.analyzePath("/saves/levels/gone.toml").exists),
      levels: last.FS.readdir("/saves/levels").slice(2)
        .map((/** @type {string} */ name) => last.FS.readFile(`/saves/levels/${name}`, { encoding: "utf8" })),
    };
  }, `${home}${version}`);
  assert.deepEqual(comesBack, [false, false, false]);
  assert.deepEqual(levels.sort(), ["first", "second"]);
});

// Two tabs that hear nothing of each other do random things. Whatever one had played when it left a
// run must be stored, unless the tab went while the store was full or its connection lost.
test("no sequence of play, reloads, lost connections and a full store loses what was left", async (t) => {
  for (let sequence = 1; sequence <= Number(process.env.PD_MODEL_SEQUENCES ?? 1); ++sequence) {
    let state = sequence * 7919;
    const below = (/** @type {number} */ limit) => (state = (state * 48271) % 2147483647) % limit;
    const { player, fillStore } = await newPlayer(t);
    const tabs = [player, await Player.in(player.page.context())];
    /** @type {Map<Player, {seed: number, points: number}[]>} left while the store was full */
    const owed = new Map(tabs.map((tab) => [tab, []]));
    /** @type {{seed: number, points: number}[]} */
    const promised = [];
    for (const tab of tabs) await tab.open(home).then(() => tab.sees("screen", "title"));
    let seeds = 0;
    let full = false;
    const settle = async () => {
      for (const [tab, runs] of owed) {
        for (const run of runs) await untilKept(tab, run.seed, run.points);
        promised.push(...runs.splice(0));
      }
    };

    for (let step = 1; step <= 16; ++step) {
      const tab = tabs[below(2)];
      const choice = below(8);
      const screen = tab.latest.get("screen");
      if (choice === 0 || (full && choice === 1)) {
        await fillStore((full = !full));
        for (const each of tabs) await each.comeToFront();
      } else if (screen !== "play") {
        const waiting = screen === "title" && !full && (await keptRuns(tab)).some((run) => run.waits);
        owed.set(tab, []);
        if (waiting) await tab.open(home).then(() => tab.goOn());
        else await tab.begin(++seeds);
        await tab.score();
      } else if (choice < 3) {
        await tab.score(5);
      } else if (choice < 6) {
        if (choice === 3) await tab.loseConnections();
        owed.get(tab)?.push(await tab.run());
        await tab.leave();
      } else {
        await tab.comeToFront();
        await tab.score();
        await tab.untilStored();
        if (!full) promised.push(await tab.run());
        owed.set(tab, []);
        await tab.open(home);
        await tab.sees("screen", "title");
      }
      if (!full) await settle();
      const kept = await keptRuns(tab);
      const lost = promised.filter(({ seed, points }) => !kept.some((run) => run.seed === seed && run.points >= points));
      assert.deepEqual(lost, [], `sequence ${sequence}, step ${step}`);
    }

    await fillStore(false);
    await settle();
    assert.ok(promised.length > 0);
    const replays = (await keptRuns(player)).map(({ bytes }, index) => {
      writeFileSync(`${host}/${index}.pdreplay`, bytes);
      return `${host}/${index}.pdreplay`;
    });
    execFileSync(nativeGame, ["verify", ...replays]);
    await player.page.context().close();
  }
});
