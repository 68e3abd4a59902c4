// Starts Chromium, Firefox or WebKit, each through its own WebDriver server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { onPath, patience } from "./onlooker.js";

/** @typedef {{server: string, capabilities: () => Record<string, unknown>}} Engine */

/** @type {Record<string, Engine>} */
export const engines = {
  Chromium: {
    server: "chromedriver",
    capabilities: () => ({
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: process.env.CHROMIUM ?? onPath("chromium"),
        args: ["--disable-quic", "--disable-component-update", "--enable-unsafe-swiftshader", "--use-angle=swiftshader",
               ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      },
    }),
  },
  Firefox: {
    server: "geckodriver",
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": { binary: onPath("firefox-esr"), prefs: { "webgl.force-enabled": true } },
    }),
  },
  WebKit: { server: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
};

/**
 * A display each, or they would share one focus and one clipboard.
 * @param {Engine} engine
 * @param {string} folder for whatever the browser keeps
 */
export async function startEngine(engine, folder) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"],
                       { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => screen.kill());
  const [number] = await once(screen.stdout, "data");
  const { PATH = "" } = process.env;
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(onPath(engine.server), {
    port, args: [`--port=${port}`], loopback: true, env: { PATH, HOME: folder, DISPLAY: `:${parseInt(number)}`, LANG: "C.UTF-8" },
  });
  const stopServer = async () => {
    await service.kill();
    screen.kill();
  };
  try {
    const timeouts = { script: patience, pageLoad: patience };
    const driver = await new Builder().disableEnvironmentOverrides().usingServer(await service.start(patience))
      .withCapabilities({ ...engine.capabilities(), timeouts }).build();
    await driver.manage().window().setRect({ x: 0, y: 0, width: 800, height: 520 }); // it is drawn in software
    return { driver, stop: () => driver.quit().finally(stopServer) };
  } catch (error) {
    await stopServer();
    throw error;
  }
}
