// Starts the page's own server and a browser, and opens tabs on it.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Tab } from "./tab.js";

/** @import { TestContext } from "node:test" */
/** @import { Browser } from "playwright-core" */
/** @typedef {{ width: number, height: number, ratio: number, touch: boolean }} Device */

export const DESKTOP = { width: 1280, height: 800, ratio: 1, touch: false };
export const PHONE = { width: 390, height: 750, ratio: 3, touch: true };
export const PHONE_SIDEWAYS = { ...PHONE, width: 750, height: 340 };

export const SERVE = fileURLToPath(new URL("../serve", import.meta.url));
const server = spawn(SERVE, ["0"], { stdio: ["ignore", "pipe", "pipe"] });
let serverLog = "";
server.stderr.on("data", (text) => (serverLog += text));
process.on("exit", () => server.kill());

const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
export const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(greeting)?.[0];
assert(address, `the server did not start:\n${serverLog}`);

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

/**
 * A browser for each pixel ratio. A ratio that is only emulated is laid out in CSS pixels and
 * scaled afterwards, which no real screen does.
 * @type {Map<number, Browser>}
 */
const browsers = new Map();

/** @param {number} ratio */
export async function browserFor(ratio) {
  const args = ["--disable-gpu", "--disable-quic", `--force-device-scale-factor=${ratio}`];
  const browser = browsers.get(ratio) ?? (await chromium.launch({ executablePath, args }));
  browsers.set(ratio, browser);
  return browser;
}

export async function shutDown() {
  server.kill();
  for (const browser of browsers.values()) await browser.close();
}

/**
 * The title screen, in a tab that closes with the test. An error in the page fails the test.
 *
 * @param {TestContext} test
 * @param {Device} device
 * @param {string} query
 */
export async function open(test, { width, height, ratio, touch }, query = "seed=1") {
  const browser = await browserFor(ratio);
  const context = await browser.newContext({
    viewport: { width, height },
    deviceScaleFactor: ratio,
    hasTouch: touch,
    isMobile: touch,
    locale: "en-GB",
  });
  context.setDefaultTimeout(120_000);
  /** @type {Error[]} */
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return Tab.load(await context.newPage(), `${address}?${query}`);
}

/**
 * A game that has just started.
 *
 * @param {TestContext} test
 * @param {Device} device
 */
export async function play(test, device, preset = "guideline") {
  const tab = await open(test, device, `seed=1&preset=${preset}`);
  await tab.click("#go");
  await tab.frames(1);
  return tab;
}
