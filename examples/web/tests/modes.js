import assert from "node:assert/strict";
import { it } from "node:test";
import { assertFits } from "./layout.js";
import { DESKTOP, open, play } from "./site.js";

/** For each mode: the columns and rows on show, and how many rows start with garbage. */
const MODES = {
  dig: [10, 22, 10],
  survival: [10, 22, 0],
  "four-wide": [4, 22, 2],
  matrix: [8, 18, 0],
  master: [10, 22, 0],
  cascade: [10, 22, 0],
  zen: [10, 22, 0],
};

export function modes() {
  it("offers each mode, and draws its well at its size", async (test) => {
    const tab = await open(test, DESKTOP);
    const offered = await tab.page.$$eval("option", (all) => all.map((it) => it.value));
    const matches = [1, 2, 3, 4, 5, 6, 7].map((level) => `versus-${level}`);
    assert.deepEqual(offered, ["", ...Object.keys(MODES), ...matches]);
    const blurbs = new Set([await tab.page.textContent("#blurb")]);
    for (const [name, expected] of Object.entries(MODES)) {
      await tab.page.selectOption("#mode", name);
      blurbs.add(await tab.page.textContent("#blurb"));
      await tab.frames(1, 0);
      const rows = await tab.opacities();
      const garbage = rows.slice(4).filter((row) => row[0] === 255 || row[1] === 255);
      assert.deepEqual([rows[0]?.length, rows.length, garbage.length], expected, name);
    }
    assert.equal(blurbs.size, offered.length - matches.length);
  });

  it("lets the mode act during play, so that zen outlasts a top out", async (test) => {
    const tab = await play(test, DESKTOP, "modern&mode=zen");
    for (let piece = 0; piece < 15; piece++) await tab.keys.press("Space");
    await tab.frames(15);
    assert.deepEqual([await tab.screen(), await tab.shown("pieces")], ["playing", "15"]);
    assert.match(await tab.page.innerText("#clear"), /full well\s+it starts afresh/i);
  });

  it("shows the goal of dig, the progress and the clock, and a win with its time", async (test) => {
    const tab = await play(test, DESKTOP, "guideline&mode=dig");
    assert.match(await tab.page.innerText("#heading"), /^Dig 0:00\s+Rows dug: 0 of 100$/);
    await tab.type("b");
    await tab.waitFor("over", 400);
    assert.match(await tab.page.innerText("#heading"), /Rows dug: 100 of 100$/);
    const time = await tab.shown("time");
    assert.match(
      await tab.page.innerText("#card"),
      RegExp(`^Self-play wins\\s+Self-play met the goal in ${time}\\.\\d\\d`),
    );
  });

  it("counts down to the next row of survival, and keeps the best combo of four-wide", async (test) => {
    const tab = await play(test, DESKTOP, "guideline&mode=survival");
    await tab.frames(13, 250);
    assert.match(
      await tab.page.innerText("#heading"),
      /^Survival 0:03\s+Rows risen: 0, next in 1 s$/,
    );
    await tab.frames(4, 250);
    assert.equal(await tab.shown("progress"), "Rows risen: 1, next in 4 s");

    await tab.visit("seed=1&mode=four-wide");
    await tab.type("b", "Enter");
    await tab.frames(60, 250);
    assert.match(await tab.page.innerText("#heading"), /Best combo: [1-9]/);
  });

  it("says why the well of four-wide is set up again", async (test) => {
    const tab = await play(test, DESKTOP, "guideline&mode=four-wide");
    await tab.type("ArrowLeft", "Space");
    assert.match(await tab.page.innerText("#clear"), /no line\s+the combo starts afresh/i);
  });

  it("lists the matches among the modes when it knows no such name", async (test) => {
    const tab = await open(test, DESKTOP, "mode=vs-3");
    assert.match(await tab.problem(), /the modes are dig, .*zen, and versus-1 to versus-7\.$/);
  });

  it("lets the arrow keys pass over a mode that does not suit the pieces", async (test) => {
    const tab = await open(test, DESKTOP, "preset=pentomino&mode=survival");
    await tab.page.press("#mode", "ArrowDown");
    assert.deepEqual([await tab.page.inputValue("#mode"), await tab.problem()], ["matrix", ""]);
  });

  it("refuses a preset that the mode has no room for, and says why", async (test) => {
    const tab = await open(test, { ...DESKTOP, width: 320, height: 454 }, "mode=four-wide");
    await tab.click("label:has([value=pentomino])");
    assert.match(await tab.problem(), /too wide for the well of the mode/);
    assert.equal(await tab.page.inputValue("[name=preset]:checked"), "guideline");
    await assertFits(tab);
    await tab.click("label:has([value=nes])");
    assert.equal(await tab.problem(), "");
  });
}
