// No game is lost to a reload or a closed tab.

import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, open, play } from "./site.js";

/** @import { Tab } from "./tab.js" */

/** @param {Tab} tab */
async function state(tab) {
  const names = ["title", "pieces", "time", "progress", "seed"];
  return [await tab.blocks(), ...(await Promise.all(names.map((name) => tab.shown(name))))];
}

export function keeping() {
  it("has a game, a race and a match back in a pause after a reload", async (test) => {
    for (const query of ["preset=nes", "mode=dig", "preset=league&mode=versus-5"]) {
      const tab = await open(test, DESKTOP, query);
      await tab.type("Enter", "Space", "ArrowLeft");
      await tab.frames(14, 250);
      const before = await state(tab);
      assert.match(String(before.at(-1)), /^Seed \d+$/);
      for (const turn of ["first", "second"]) {
        await tab.reload();
        assert.deepEqual([await tab.screen(), await state(tab)], ["paused", before], turn);
      }
      await tab.type("Enter");
      await tab.frames(4, 250);
      assert.equal(await tab.shown("time"), "0:04");
    }
  });

  it("gives the game of a closed tab to a new one, unless that asks for another", async (test) => {
    const tab = await play(test, DESKTOP, "modern&mode=zen");
    await tab.type("Space", "Space");
    const before = await state(tab);
    const elsewhere = await tab.another("preset=nes");
    assert.equal(await elsewhere.screen(), "title");
    await tab.page.goto("about:blank");

    const bare = await elsewhere.another();
    assert.deepEqual([await bare.screen(), await state(bare)], ["paused", before]);
    assert.match(bare.page.url(), /preset=modern&mode=zen/);
  });

  it("keeps the games of two tabs apart", async (test) => {
    const first = await play(test, DESKTOP);
    await first.type("Space", "p");
    const second = await first.another("seed=1&preset=guideline");
    await second.type("r", "Space", "Space", "p");
    await first.reload();
    await second.reload();
    assert.deepEqual([await first.shown("pieces"), await second.shown("pieces")], ["1", "2"]);
  });

  it("keeps a paused tab's game when another tab gives its copy up", async (test) => {
    const first = await play(test, DESKTOP);
    await first.type("Space", "p");
    const second = await first.another();
    await second.click("#quit");
    const isStored = () => Object.keys(localStorage).some((key) => key.includes(".game."));
    await second.page.waitForFunction(isStored, 0, { polling: 20 });
    assert.equal(await (await first.another()).shown("pieces"), "1");
  });

  it("does not bring back a game that has ended or was given up", async (test) => {
    const tab = await play(test, DESKTOP);
    await tab.type(...Array(15).fill("Space"));
    await tab.reload();
    assert.equal(await tab.screen(), "title");
    await tab.type("Enter", "Space", "p");
    await tab.click("#quit");
    await tab.reload();
    assert.equal(await tab.screen(), "title");
  });

  it("says that a stored game is damaged, and leaves it there", async (test) => {
    const tab = await open(test, DESKTOP, "");
    const kept = JSON.stringify({ choice: {}, file: "AAAAAAAA", time: 1 });
    await tab.page.evaluate((kept) => localStorage.setItem("tetris-core.game.1", kept), kept);
    await tab.reload();
    assert.match(await tab.problem(), /^The stored game cannot be opened: /);
    assert.equal(await tab.page.evaluate(() => localStorage.getItem("tetris-core.game.1")), kept);
  });
}
