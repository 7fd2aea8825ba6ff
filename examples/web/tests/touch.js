// Seed 1 starts the Guideline with an S in columns 3 to 5.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PHONE, PHONE_SIDEWAYS, open, play } from "./site.js";

const LEFT = "[data-button=left]";
const RIGHT = "[data-button=right]";
const TURN = "[data-button=clockwise]";
const DROP = "[data-button=hard-drop]";

export function touch() {
  it("repeats a held move, until the finger lifts", async (test) => {
    const tab = await play(test, PHONE);
    await tab.touch(0, RIGHT);
    await tab.frames(10);
    assert.equal(await tab.column(), 4);
    await tab.frames(3);
    assert.equal(await tab.column(), 6);
    await tab.lift(0);
    await tab.frames(20);
    assert.equal(await tab.column(), 6);
  });

  it("turns and drops once for a held button", async (test) => {
    const tab = await play(test, PHONE_SIDEWAYS);
    for (const button of [TURN, DROP]) {
      await tab.touch(0, button);
      await tab.frames(30);
      await tab.lift(0);
    }
    assert.equal(await tab.shown("pieces"), "1");
    assert.deepEqual((await tab.blocks()).slice(-3), ["....#.....", "....##....", ".....#...."]);
  });

  it("turns with one finger while another goes on moving", async (test) => {
    const tab = await play(test, PHONE);
    await tab.touch(0, LEFT);
    await tab.frames(2);
    await tab.touch(1, TURN);
    await tab.frames(2);
    await tab.lift(1);
    await tab.frames(20);
    assert.deepEqual(await tab.blocks(), ["#.........", "##........", ".#........"]);
  });

  it("keeps a button down while a key or a finger still holds it", async (test) => {
    const tab = await play(test, PHONE);
    await tab.touch(0, LEFT);
    await tab.type("ArrowLeft");
    await tab.frames(20);
    assert.equal(await tab.column(), 0);
  });

  it("lets go when a finger slides off, and slides onto a move but not a drop", async (test) => {
    const tab = await play(test, PHONE);
    await tab.touch(0, LEFT);
    await tab.frames(1);
    for (const place of ["#well", DROP]) {
      await tab.touch(0, place);
      await tab.frames(20);
      assert.deepEqual(await tab.blocks(), ["...##.....", "..##......"]);
    }
    await tab.touch(0, RIGHT);
    await tab.frames(1);
    assert.equal(await tab.column(), 3);
  });

  it("lets go when the system cancels a touch", async (test) => {
    const tab = await play(test, PHONE);
    await tab.touch(0, LEFT);
    await tab.frames(1);
    await tab.cancelTouches();
    await tab.frames(20);
    assert.equal(await tab.column(), 2);
  });

  it("goes on with the game if Space follows the tap on Play", async (test) => {
    const tab = await open(test, { ...PHONE, ratio: 1 });
    const { x, y, width, height } = await tab.box("#go");
    // With no wait between them, so that the key comes before the browser next paints.
    await tab.page.touchscreen.tap(x + width / 2, y + height / 2);
    await Promise.all([tab.keys.down("Space"), tab.keys.up("Space")]);
    await tab.frames(1);
    assert.equal(await tab.shown("pieces"), "1");
  });

  it("takes a tap on any button while another finger is down", async (test) => {
    const tab = await play(test, PHONE);
    const tap = async (/** @type {string} */ selector, liftOver = selector) => {
      await tab.hesitate();
      await tab.touch(1, selector);
      if (liftOver !== selector) await tab.touch(1, liftOver);
      await tab.lift(1);
      return [await tab.screen(), await tab.page.isChecked("#self-play")];
    };
    await tab.touch(0, LEFT);
    assert.deepEqual(await tap("#pause", "#well"), ["playing", false], "a finger that slid off");
    assert.deepEqual(await tap("#auto"), ["playing", true]);
    assert.deepEqual(await tap("#pause"), ["paused", true]);
    assert.deepEqual(await tap(".switch"), ["paused", false]);
    assert.deepEqual(await tap("#go"), ["playing", false]);
  });
}
