import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, PHONE, open, play } from "./site.js";

/** @import { Tab } from "./tab.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/**
 * A point in both boxes.
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  const [left, right] = [Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width)];
  const [top, bottom] = [Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)];
  assert(left < right && top < bottom, "the buttons are in different places");
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/**
 * Two taps, 100 ms apart, and the second a little off.
 * @param {Tab} tab
 * @param {{ x: number, y: number }} point
 */
async function doubleTap(tab, { x, y }) {
  await tab.clickAt({ x, y });
  await tab.frames(1, 100);
  await tab.clickAt({ x: x + 3, y });
  await tab.frames(1);
}

export function screens() {
  it("goes from the title through a pause to the end, and starts again", async (test) => {
    const tab = await open(test, DESKTOP);
    await tab.type("Enter", "Escape");
    await tab.frames(8, 250);
    assert.deepEqual([await tab.screen(), await tab.shown("time")], ["paused", "0:00"]);
    await tab.type("p");
    await tab.frames(8, 250);
    assert.deepEqual([await tab.screen(), await tab.shown("time")], ["playing", "0:02"]);

    await tab.type(...Array(20).fill("Space"));
    assert.equal(await tab.screen(), "over");
    assert.match(await tab.page.innerText("#card"), /Game over\s+(Block|Lock) out: /);
    await tab.type("Enter");
    assert.deepEqual([await tab.screen(), await tab.shown("pieces")], ["playing", "0"]);
  });

  it("restarts a game in play or in a pause, with the seed of the address", async (test) => {
    const tab = await play(test, { ...PHONE, ratio: 1 });
    const state = async () => [await tab.screen(), await tab.shown("pieces"), await tab.blocks()];
    const start = await state();
    await tab.type("Space", "r");
    assert.deepEqual(await state(), start);
    await tab.type("Space", "p");
    await tab.click("#restart");
    await tab.frames(1);
    assert.deepEqual(await state(), start);
  });

  it("pauses when the tab is hidden, and owes the game no time for it", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.frames(3, 250);
    // A headless tab is never really hidden.
    await tab.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.equal(await tab.screen(), "paused");
    await tab.click("#go");
    await tab.frames(1, 60_000);
    assert.deepEqual([await tab.screen(), await tab.shown("time")], ["playing", "0:00"]);
  });

  it("hands a game to the bot and takes it back", async (test) => {
    const tab = await play(test, PHONE);
    await tab.click("#auto");
    await tab.frames(12, 250);
    const pieces = await tab.shown("pieces");
    assert(Number(pieces) >= 3, `${pieces} pieces`);
    await tab.click("#pause");
    await tab.click("#self-play");
    await tab.click("#go");
    await tab.frames(12, 250);
    assert.deepEqual([await tab.screen(), await tab.shown("pieces")], ["playing", pieces]);
    await tab.click("#pause");
    await tab.click("#quit");
    assert.equal(await tab.screen(), "title");
  });

  it("takes the game from the bot at a key or a finger, which also acts", async (test) => {
    const tab = await play(test, PHONE);
    await tab.type("b");
    await tab.keys.down("ArrowLeft");
    await tab.frames(20);
    assert.deepEqual([await tab.page.isChecked("#self-play"), await tab.column()], [false, 0]);
    await tab.keys.up("ArrowLeft");
    await tab.type("b");
    await tab.click("[data-button=hard-drop]");
    await tab.frames(1);
    assert.equal(await tab.page.isChecked("#self-play"), false);
    assert.deepEqual((await tab.blocks()).slice(-2), [".##.......", "##........"]);
  });

  it("says on the button that it ends a paused game", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.type("p");
    assert.equal(await tab.page.innerText("#quit"), "End game");
  });

  it("lets the second tap of a double tap do nothing on the next screen", async (test) => {
    const tab = await open(test, { ...PHONE, width: 720, height: 390 });
    const start = await tab.box("#go");
    await tab.type("Enter", "p");
    const landed = async () => (await tab.opacities()).at(-1)?.includes(255);
    const land = overlap(await tab.box("#go"), await tab.box("[data-button=sonic-drop]"));
    await doubleTap(tab, land);
    assert.deepEqual([await tab.screen(), await landed()], ["playing", false]);

    await tab.click("[data-button=left]");
    await tab.frames(1);
    assert.equal(await tab.column(), 2, "a tap elsewhere counts at once");
    await tab.hesitate();
    await tab.clickAt(land);
    await tab.frames(1);
    assert(await landed(), "a later tap counts");

    await tab.type("p");
    await doubleTap(tab, overlap(await tab.box("#quit"), start));
    assert.equal(await tab.screen(), "title");
  });

  it("keeps the result on show against a click that comes with the end", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.type(...Array(15).fill("Space"));
    await tab.click("#go");
    assert.equal(await tab.screen(), "over");
    await tab.hesitate();
    await tab.click("#go");
    assert.equal(await tab.screen(), "playing");
  });

  it("keeps the result on show for as long as a thumb keeps tapping", async (test) => {
    const tab = await play(test, PHONE);
    await tab.type(...Array(15).fill("Space"));
    for (let tap = 0; tap < 8; tap++) {
      await tab.click("#go");
      await tab.frames(1, 200);
      assert.equal(await tab.screen(), "over");
    }
    await tab.hesitate();
    await tab.click("#go");
    assert.equal(await tab.screen(), "playing");
  });

  it("asks before a button in the pause gives up a long game", async (test) => {
    for (const { button, name, after } of [
      { button: "#restart", name: "Restart", after: "playing" },
      { button: "#quit", name: "End game", after: "title" },
    ]) {
      const tab = await play(test, PHONE);
      await tab.type("b");
      await tab.frames(80, 250);
      await tab.type("p");
      await tab.click(button);
      const question = `Press ${name} again to give this game up.`;
      assert.deepEqual([await tab.screen(), await tab.problem()], ["paused", question]);
      await tab.hesitate();
      await tab.click(button);
      assert.equal(await tab.screen(), after);
    }
  });

  it("starts with the defaults if the address makes no sense", async (test) => {
    const tab = await open(test, DESKTOP, "preset=chess&seed=-x");
    assert.equal(await tab.page.inputValue("[name=preset]:checked"), "guideline");
    assert.match(await tab.problem(), /bad preset: the presets are guideline, .*\n.*bad seed/);
    await tab.type("Enter", "Space");
    assert.equal(await tab.shown("pieces"), "1");
  });

  it("takes a turn at once where Resume was, and a move that is held across it", async (test) => {
    const tab = await play(test, { ...PHONE, width: 720, height: 430, ratio: 1 });
    await tab.type("p");
    await tab.keys.down("ArrowLeft");
    await tab.frames(20);
    assert.equal(await tab.column(), 3);
    const [go, turn] = [await tab.box("#go"), await tab.box("[data-button=counter-clockwise]")];
    const resume = { x: go.x + go.width - 4, y: go.y + 4 };
    const near = {
      x: Math.max(resume.x, turn.x + 4),
      y: Math.min(resume.y, turn.y + turn.height - 4),
    };
    assert(Math.hypot(near.x - resume.x, near.y - resume.y) < 48, "the turn is under the shield");
    await tab.clickAt(resume);
    await tab.clickAt(near);
    await tab.frames(20);
    assert.deepEqual(await tab.blocks(), ["#.........", "##........", ".#........"]);
  });

  it("has R in the legend, and asks before it gives up a long game", async (test) => {
    const tab = await play(test, DESKTOP);
    assert.match(await tab.page.innerText("#left-pad"), /Restart\s+R/);
    await tab.type("b");
    await tab.frames(80, 250);
    const pieces = await tab.shown("pieces");
    for (const next of ["p", "r"]) {
      await tab.type("r");
      assert.deepEqual(
        [await tab.screen(), await tab.problem()],
        ["paused", "Press R again to give this game up."],
      );
      assert(Number(await tab.shown("pieces")) >= Number(pieces));
      await tab.type(next);
    }
    assert.deepEqual([await tab.screen(), await tab.shown("pieces")], ["playing", "0"]);
  });
}
