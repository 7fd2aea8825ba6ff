import assert from "node:assert/strict";
import { it } from "node:test";
import { PNG } from "pngjs";
import { assertFits } from "./layout.js";
import { DESKTOP, PHONE, PHONE_SIDEWAYS, open, play } from "./site.js";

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
  for (const [name, device, size] of cases) {
    it(`has whole-pixel blocks on ${name}, also after a resize`, async (test) => {
      const tab = await play(test, device);
      await tab.type("Space");
      await tab.frames(2, 250);
      const before = await assertCrisp(tab);
      await assertFits(tab);
      assert(before * 22 > 0.55 * device.height * device.ratio, "the well is large");

      await tab.resize(size);
      assert((await assertCrisp(tab)) < before);
      await assertFits(tab);
    });
  }

  it("keeps the side canvases sharp and steady in a browser without CSS round()", async (test) => {
    const tab = await open(test, PHONE);
    await tab.page.route("**/*.css", async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll("round(", "unknown(");
      await route.fulfill({ response, body });
    });
    await tab.reload();
    const sizes = () =>
      tab.page.$$eval(".side canvas", (/** @type {HTMLCanvasElement[]} */ canvases) =>
        canvases.map((canvas) => {
          const { width, height } = canvas.getBoundingClientRect();
          const shown = [width, height].map((it) => Number((it * devicePixelRatio).toFixed(1)));
          return { drawn: [canvas.width, canvas.height], shown };
        }),
      );
    const before = await sizes();
    assert.equal(before.length, 3);
    for (const { drawn, shown } of before) assert.deepEqual(drawn, shown);
    await tab.frames(2);
    assert.deepEqual(await sizes(), before);
  });
}
