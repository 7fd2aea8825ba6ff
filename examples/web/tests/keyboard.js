// Seed 1 starts the Guideline with an S in columns 3 to 5.

import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, play } from "./site.js";

export function keyboard() {
  it("moves, turns, drops and holds", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.type("ArrowRight", "ArrowRight", "ArrowLeft");
    assert.deepEqual(await tab.blocks(), [".....##...", "....##...."]);
    await tab.type("x");
    assert.deepEqual(await tab.blocks(), [".....#....", ".....##...", "......#..."]);
    await tab.type("z", "z");
    assert.deepEqual(await tab.blocks(), ["....#.....", "....##....", ".....#...."]);
    await tab.type("ArrowUp", "ArrowDown");
    assert.equal(await tab.shown("score"), "1");
    await tab.type("Space");
    assert.deepEqual((await tab.blocks()).slice(-2), [".....##...", "....##...."]);
    assert.equal(await tab.shown("score"), "37");
    assert.equal(await tab.shapes("#hold"), 0);
    await tab.type("c");
    assert.equal(await tab.shapes("#hold"), 1);
  });

  it("repeats a held move at the pace of the rules, not of the system", async (test) => {
    const tab = await play(test, DESKTOP);
    for (let frame = 0; frame < 10; frame++) {
      await tab.keys.down("ArrowRight");
      await tab.frames(1);
    }
    assert.equal(await tab.column(), 4);
    await tab.frames(3);
    assert.equal(await tab.column(), 6);
    await tab.keys.up("ArrowRight");
    await tab.frames(20);
    assert.equal(await tab.column(), 6);
  });

  it("turns and drops once for a held key", async (test) => {
    const tab = await play(test, DESKTOP);
    for (const key of ["x", "x", "Space", "Space"]) {
      await tab.keys.down(key);
      await tab.frames(15);
    }
    assert.equal(await tab.shown("pieces"), "1");
    assert.deepEqual((await tab.blocks()).slice(-3), ["....#.....", "....##....", ".....#...."]);
  });

  it("keeps a tap that falls between two ticks, on a 240 Hz screen", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.keys.press("ArrowLeft");
    await tab.frames(3, 4.167);
    assert.equal(await tab.column(), 3);
    await tab.frames(1, 4.167);
    assert.equal(await tab.column(), 2);
  });

  it("keeps the order of two presses within one tick", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.keys.press("Space");
    await tab.type("ArrowLeft");
    assert.deepEqual((await tab.blocks()).slice(-2), ["....##....", "...##....."]);
  });

  it("leaves the browser's shortcuts alone", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.type("Control+x", "Control+c");
    assert.deepEqual(await tab.blocks(), ["....##....", "...##....."]);
  });

  it("pauses when focus is lost, and forgets a key whose release it missed", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.keys.down("ArrowLeft");
    await tab.frames(1);
    await tab.page.evaluate(() =>
      document.body.appendChild(document.createElement("iframe")).contentWindow?.focus(),
    );
    await tab.keys.up("ArrowLeft");
    assert.equal(await tab.screen(), "paused");
    await tab.hesitate();
    await tab.click("#go");
    await tab.frames(30);
    assert.deepEqual([await tab.screen(), await tab.column()], ["playing", 2]);
  });

  it("goes by the letter in the legend on any layout, and otherwise by place", async (test) => {
    const tab = await play(test, DESKTOP, "modern");
    const layouts = /** @type {const} */ ([
      ["QWERTZ", "z", "KeyY"],
      ["AZERTY with Caps Lock", "Z", "KeyW"],
      ["Cyrillic", "я", "KeyZ"],
      ["the key beside X on QWERTZ", "y", "KeyZ"],
    ]);
    for (const [layout, key, code] of layouts) {
      await tab.typeAt(key, code);
      assert.deepEqual(await tab.blocks(), ["...#......", "...##.....", "....#....."], layout);
      await tab.type("x");
    }

    // Dvorak has X where QWERTY has B.
    await tab.typeAt("x", "KeyB");
    assert.deepEqual(await tab.blocks(), ["....#.....", "....##....", ".....#...."]);
    assert.equal(await tab.page.isChecked("#self-play"), false);
    await tab.typeAt("b", "KeyN");
    assert.equal(await tab.page.isChecked("#self-play"), true);
    await tab.typeAt("p", "KeyR");
    assert.equal(await tab.screen(), "paused");
  });

  it("leaves no button to be pressed by Space, if the rules have no use for it", async (test) => {
    const tab = await play(test, DESKTOP, "nes");
    await tab.click("#auto");
    await tab.type("Space");
    assert.equal(await tab.page.isChecked("#self-play"), true);
  });

  it("leaves no hidden button with the focus", async (test) => {
    const tab = await play(test, DESKTOP);
    // The browser takes the focus off it in the end, but a key can come sooner.
    const focusAfter = (/** @type {string} */ selector) =>
      tab.page.$eval(selector, (/** @type {HTMLElement} */ button) => {
        button.focus();
        button.click();
        return document.activeElement?.id;
      });
    assert.equal(await focusAfter("#pause"), "card");
    assert.equal(await focusAfter("#quit"), "card");
    assert.equal(await focusAfter("#go"), "");
  });
}
