import assert from "node:assert/strict";
import { it } from "node:test";
import { PNG } from "pngjs";
import { DESKTOP, PHONE, PHONE_SIDEWAYS, open } from "./site.js";

/** @import { Tab } from "./tab.js" */

const FRACTIONAL = 2.625;

/**
 * Checks that the well has whole blocks, and that they reach the screen pixel for pixel.
 * @param {Tab} tab
 * @returns {Promise<number>} The size of a block in device pixels.
 */
async function assertCrisp(tab) {
  await tab.frames(1);
  const [url, ratio] = await tab.page.$eval("#well", (canvas) => {
    const url = /** @type {HTMLCanvasElement} */ (canvas).toDataURL();
    return /** @type {const} */ ([url, devicePixelRatio]);
  });
  const well = PNG.sync.read(Buffer.from(url.slice(url.indexOf(",")), "base64"));
  const block = well.width / 10;
  assert(Number.isInteger(block) && well.height === 22 * block, `${well.width} x ${well.height}`);

  const solid = [];
  for (let y = 0; y < well.height; y++) {
    for (let x = 0; x < well.width; x++) {
      const colour = well.data.readUInt32BE(4 * (y * well.width + x));
      if (colour % 256 === 255) solid.push({ x, y, colour });
    }
  }
  assert.equal(solid.length, 8 * block * block, "two pieces, without a seam");

  const screen = PNG.sync.read(await tab.page.screenshot());
  const box = await tab.box("#well");
  const [left, top] = [Math.round(box.x * ratio), Math.round(box.y * ratio)];
  const changed = solid.filter(
    ({ x, y, colour }) =>
      screen.data.readUInt32BE(4 * ((top + y) * screen.width + left + x)) !== colour,
  );
  assert.equal(changed.length, 0, "pixels that were scaled or covered");
  return block;
}

/**
 * Checks that the board and the controls are in the window, and that none overlaps another.
 * @param {Tab} tab
 */
async function assertFits(tab) {
  const { width, height } = tab.page.viewportSize() ?? assert.fail();
  const boxes = await tab.page.$$eval("#shaft, .side, .pad button:not([hidden])", (all) =>
    all.map((it) => /** @type {DOMRect} */ (it.getBoundingClientRect().toJSON())),
  );
  const [board, well] = [await tab.box("#board"), await tab.box("#well")];
  assert(board.height - well.height < 0.1, "no panel is taller than the well");
  for (const a of boxes) {
    assert(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, JSON.stringify(a));
    const met = boxes.filter(
      (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    );
    assert.deepEqual(met, [a]);
  }
}

export function pixels() {
  const cases = /** @type {const} */ ([
    ["a desktop", DESKTOP, { width: 701, height: 533 }],
    ["a phone", PHONE, PHONE_SIDEWAYS],
    [
      "a phone with a fractional ratio",
      { ...PHONE, width: 412, ratio: FRACTIONAL },
      { width: 321, height: 569 },
    ],
    ["a desktop with a fractional ratio", { ...DESKTOP, ratio: 1.25 }, { width: 523, height: 777 }],
  ]);
  for (const [name, device, { width, height }] of cases) {
    it(`has whole-pixel blocks on ${name}, also after a resize`, async (test) => {
      const tab = await open(test, device);
      await tab.type("Enter");
      await tab.type("Space");
      await tab.frames(2, 250);
      const before = await assertCrisp(tab);
      await assertFits(tab);
      assert(before * 22 > 0.55 * device.height * device.ratio, "the well is large");

      await tab.page.setViewportSize({ width, height });
      await tab.page.waitForFunction((width) => innerWidth === width, width, { polling: 20 });
      assert((await assertCrisp(tab)) < before);
      await assertFits(tab);
    });
  }
}
