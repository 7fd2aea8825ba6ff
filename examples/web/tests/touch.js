// Seed 1 starts the Guideline with an S in columns 3 to 5.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PHONE, PHONE_SIDEWAYS, play } from "./site.js";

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
}
