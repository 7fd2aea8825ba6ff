import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, open, play } from "./site.js";

/** For each preset: its number of previews, and the buttons that it lacks. */
const PRESETS = {
  guideline: [5, ["half-turn"]],
  modern: [5, []],
  casual: [3, ["hold", "half-turn"]],
  basic: [1, ["hold", "half-turn"]],
  bomb: [3, ["hold", "half-turn"]],
  pentomino: [5, ["half-turn"]],
  nes: [1, ["hold", "half-turn", "sonic-drop", "hard-drop"]],
  arcade: [1, ["hold", "half-turn", "hard-drop"]],
  league: [5, []],
  "league-2": [5, []],
};

export function presets() {
  it("offers each preset with its previews and buttons, and clears lines in it", async (test) => {
    const tab = await open(test, DESKTOP);
    const offered = await tab.page.locator("#presets label").allTextContents();
    assert.deepEqual(offered, Object.keys(PRESETS));
    await tab.type("b");
    for (const [name, expected] of Object.entries(PRESETS)) {
      await tab.click(`label:has([value=${name}])`);
      assert.notEqual(await tab.page.textContent("#blurb"), "", name);
      await tab.type("Enter");
      const lacking = await tab.page.$$eval("[data-button]", (all) =>
        all.filter((it) => !it.checkVisibility()).map((it) => it.dataset.button),
      );
      assert.deepEqual([await tab.shapes("#next"), lacking], expected, name);

      for (let tries = 0; tries < 20 && (await tab.shown("lines")) === "0"; tries++) {
        await tab.frames(12, 250);
      }
      assert.match(await tab.page.innerText("#clear"), /single|double|triple|tetris/i, name);
      await tab.type("p");
      await tab.click("#quit");
      await tab.hesitate();
    }
  });

  it("shows all of a new piece, however high the rules spawn it", async (test) => {
    const tab = await play(test, DESKTOP, "league");
    assert.deepEqual(await tab.blocks(), ["....##....", "...##....."]);
  });

  it("shows a ghost, and flashes a cleared row even if the rules have no delay", async (test) => {
    const tab = await play(test, DESKTOP, "modern");
    const lit = async () =>
      (await tab.opacities()).flat().filter((it) => it > 20 && it < 255).length;
    assert.equal(await lit(), 4);
    await tab.type("b");
    for (let tries = 0; tries < 200 && (await tab.shown("lines")) === "0"; tries++) {
      await tab.frames(1, 100);
    }
    assert((await tab.opacities()).some((row) => row.every((opacity) => opacity > 200)));
  });

  it("darkens a piece as its lock delay runs out, until a move resets that", async (test) => {
    const tab = await play(test, DESKTOP);
    const green = async () => (await tab.cells(1))[21]?.[4] ?? NaN;
    await tab.type("s");
    const landed = await green();
    await tab.frames(12);
    const halfway = await green();
    await tab.frames(12);
    const late = await green();
    assert(landed > halfway + 30 && halfway > late + 30, `${[landed, halfway, late]}`);
    await tab.type("ArrowRight");
    assert((await green()) >= landed);
  });

  it("shows a bomb's blast, which then fades", async (test) => {
    const tab = await play(test, DESKTOP, "bomb");
    const cells = async () =>
      (await tab.opacities())
        .slice(0, 3)
        .flat()
        .filter((it) => it === 255).length;
    for (let tries = 0; tries < 8 && (await cells()) > 1; tries++) await tab.type("Space");
    // To the empty corner, where only the blast can light the next column.
    await tab.type(...Array(5).fill("ArrowRight"), "Space");
    const beside = async () => (await tab.opacities())[21]?.[8] ?? NaN;
    await tab.frames(10);
    assert((await beside()) > 100);
    await tab.frames(30);
    assert((await beside()) < 20);
  });
}
