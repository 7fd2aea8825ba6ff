// A player's hands and eyes. Time stands still in the page until a test asks for frames, and what
// the tests know of the game they read from its pixels and text.

import assert from "node:assert/strict";

/** @import { CDPSession, Page } from "playwright-core" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { id: number }} Finger */

/** Runs in the page: replaces its animation frames with those that a "frames" event asks for. */
function takeOverFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  addEventListener("frames", (event) => {
    const { count, milliseconds } = /** @type {CustomEvent} */ (event).detail;
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(now);
    }
  });
}

export class Tab {
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  #devtools;

  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.keys = page.keyboard;
    this.#devtools = devtools;
  }

  /**
   * @param {Page} page
   * @param {string} url
   */
  static async load(page, url) {
    await page.addInitScript(takeOverFrames);
    const tab = new Tab(page, await page.context().newCDPSession(page));
    await page.goto(url);
    await tab.started();
    return tab;
  }

  /** Another tab of the same browser. */
  async another(query = "") {
    return Tab.load(
      await this.page.context().newPage(),
      new URL(query && `?${query}`, this.page.url().split("?")[0]).href,
    );
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** @param {string} query */
  async visit(query) {
    await this.page.goto(new URL(`?${query}`, this.page.url()).href);
    await this.started();
  }

  /** Waits for the page to start, on its title or in the pause of a game that it has kept. */
  async started() {
    await this.page.waitForSelector("[data-screen=title], [data-screen=paused]", {
      state: "attached",
    });
    await this.frames(1);
  }

  /**
   * Lets animation frames pass. By default each is one tick long.
   * @param {number} count
   */
  async frames(count, milliseconds = 16.667) {
    await this.page.evaluate((detail) => dispatchEvent(new CustomEvent("frames", { detail })), {
      count,
      milliseconds,
    });
  }

  /**
   * Presses and releases each key, with a frame after each.
   * @param {string[]} keys
   */
  async type(...keys) {
    for (const key of keys) {
      await this.keys.press(key);
      await this.frames(1);
    }
  }

  /** @param {Record<string, string>} texts For each field, by its id. */
  async fill(texts) {
    for (const [id, text] of Object.entries(texts)) await this.page.fill(`#${id}`, text);
  }

  /**
   * Types on another layout than QWERTY.
   * @param {string} key The letter that the key gives.
   * @param {string} code Its place.
   */
  async typeAt(key, code) {
    for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
      await this.#devtools.send("Input.dispatchKeyEvent", { type, key, code });
    }
    await this.frames(1);
  }

  /** @param {{ width: number, height: number }} size */
  async resize({ width, height }) {
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction((width) => innerWidth === width, width, { polling: 20 });
    await this.frames(1);
  }

  /** @param {string} selector */
  async box(selector) {
    const box = await this.page.locator(selector).boundingBox();
    assert(box, `${selector} is not on show`);
    return box;
  }

  /** @param {string} selector */
  async #middle(selector) {
    const { x, y, width, height } = await this.box(selector);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Taps or clicks the middle of an element.
   * @param {string} selector
   */
  async click(selector) {
    await this.clickAt(await this.#middle(selector));
  }

  /** @param {Point} point */
  async clickAt({ x, y }) {
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) {
      await this.#until("touchend", () => this.page.touchscreen.tap(x, y));
    } else {
      await this.#until("click", () => this.page.mouse.click(x, y));
    }
  }

  /**
   * Puts a finger down on an element, or slides it there if it is down already.
   * @param {number} id
   * @param {string} selector
   */
  async touch(id, selector) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#fingers.set(id, { id, ...(await this.#middle(selector)) });
    await this.#send(type, [...this.#fingers.values()]);
  }

  /** @param {number} id */
  async lift(id) {
    const finger = this.#fingers.get(id);
    assert(finger, `finger ${id} is not down`);
    this.#fingers.delete(id);
    await this.#send("touchEnd", [finger]);
  }

  /** What a phone does when a call comes in. */
  async cancelTouches() {
    this.#fingers.clear();
    await this.#send("touchCancel", []);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Finger[]} touchPoints
   */
  async #send(type, touchPoints) {
    const arrival = {
      touchStart: "pointerdown",
      touchMove: "pointermove",
      touchEnd: "touchend",
      touchCancel: "pointercancel",
    };
    await this.#until(arrival[type], () =>
      this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints }),
    );
  }

  /**
   * Acts, and waits until the page has the event. The browser holds some back for a moment, and a
   * key could overtake them.
   * @param {string} event
   * @param {() => Promise<unknown>} act
   */
  async #until(event, act) {
    const watch = await this.page.evaluateHandle(
      (name) => ({ arrival: new Promise((done) => addEventListener(name, () => done(name))) }),
      event,
    );
    await act();
    await watch.evaluate(({ arrival }) => arrival);
  }

  /** Lets the time pass after which a second tap is no longer half of a double tap. */
  async hesitate() {
    await this.frames(3, 250);
  }

  /**
   * Lets time pass until the page shows this screen, for at most this many seconds of it.
   * @param {string} screen
   * @param {number} seconds
   */
  async waitFor(screen, seconds) {
    for (let left = seconds; left > 0 && (await this.screen()) !== screen; left -= 5)
      await this.frames(20, 250);
    assert.equal(await this.screen(), screen);
  }

  screen() {
    return this.page.getAttribute("body", "data-screen");
  }

  problem() {
    return this.page.innerText("#problem");
  }

  /** @param {string} name The `data-show` of a counter. */
  shown(name) {
    return this.page.locator(`[data-show=${name}]`).first().textContent();
  }

  /** How opaque the middle of each cell of the well is, from 0 to 255, top row first. */
  opacities() {
    return this.cells(3);
  }

  /**
   * One channel of the middle of each cell of the well, top row first.
   * @param {number} channel 0 to 3 for red, green, blue and opacity.
   */
  cells(channel) {
    return this.page.$eval(
      "canvas#well",
      (element, channel) => {
        const canvas = /** @type {HTMLCanvasElement} */ (element);
        const { width, height } = canvas;
        const pixels = canvas.getContext("2d")?.getImageData(0, 0, width, height).data;
        const block = Math.round(
          parseFloat(getComputedStyle(canvas).getPropertyValue("--block")) * devicePixelRatio,
        );
        const middle = (/** @type {number} */ cell) => Math.floor((cell + 0.5) * block);
        return Array.from({ length: height / block }, (_, row) =>
          Array.from(
            { length: width / block },
            (_, x) => pixels?.[4 * (middle(row) * width + middle(x)) + channel] ?? 0,
          ),
        );
      },
      channel,
    );
  }

  /** The rows of the well that have blocks, top row first. */
  async blocks() {
    const rows = await this.opacities();
    const picture = rows.map((row) => row.map((opacity) => (opacity === 255 ? "#" : ".")).join(""));
    return picture.filter((row) => row.includes("#"));
  }

  /** The leftmost column that has a block. */
  async column() {
    return Math.min(...(await this.blocks()).map((row) => row.indexOf("#")));
  }

  /**
   * How many separate shapes a canvas has, from top to bottom.
   * @param {string} selector
   */
  shapes(selector) {
    return this.page.$eval(selector, (element) => {
      const canvas = /** @type {HTMLCanvasElement} */ (element);
      const inked = Array.from({ length: canvas.height }, (_, y) =>
        canvas.getContext("2d")?.getImageData(0, y, canvas.width, 1).data.some(Boolean),
      );
      return inked.filter((ink, y) => ink && !inked[y - 1]).length;
    });
  }
}
