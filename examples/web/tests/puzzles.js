// The quiz has a gap of two by four, and the pieces S, O and O.

import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, PHONE, open } from "./site.js";

/** @import { Tab } from "./tab.js" */

const QUIZ = "v115@RhF8DeF8NeAgWWAFLDmClcJSAVDEHBEooRBToAVBPH?BAA";
const DROP = "[data-button=hard-drop]";

/**
 * @param {Tab} tab
 * @param {string[]} selectors
 */
async function tap(tab, ...selectors) {
  for (const selector of selectors) {
    await tab.click(selector);
    await tab.frames(40);
  }
}

export function puzzles() {
  it("plays a quiz from the address on a phone, with a hint, an undo and a retry", async (test) => {
    const tab = await open(test, PHONE, QUIZ);
    await tab.frames(600);
    await tap(tab, "#go");
    assert.equal(await tab.shown("progress"), "Perfect clear: 0 of 1");
    await tap(tab, "#hint");
    assert.equal(await tab.page.textContent("#clear"), "Hold first");

    await tap(tab, DROP, "#hint");
    assert.match((await tab.page.textContent("#clear")) ?? "", /No way found/);
    await tap(tab, DROP, "#undo");
    assert.equal(await tab.shown("pieces"), "1");
    await tap(tab, DROP, DROP);
    assert.equal(await tab.shown("verdict"), "Not solved");
    await tap(tab, "#take-back");
    assert.equal(await tab.shown("pieces"), "2");

    const right = "[data-button=right]";
    await tap(tab, "#retry", "[data-button=hold]", right, right, DROP);
    await tap(tab, right, right, right, right, DROP);
    assert.equal(await tab.shown("verdict"), "Solved");
  });

  it("takes a pasted link, and keeps the puzzle and its undo through a reload", async (test) => {
    const tab = await open(test, DESKTOP);
    await tab.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, `See https://harddrop.com/fumen/?${QUIZ} for more`);
    await tab.type("Enter", "Space");
    await tab.reload();
    assert.equal(await tab.shown("pieces"), "1");
    await tab.type("KeyU", "KeyH");
    assert.equal(await tab.shown("pieces"), "0");
    assert.equal(await tab.page.textContent("#clear"), "Hold first");
  });

  it("takes a goal as it is typed, and says what is wrong with a puzzle", async (test) => {
    const tab = await open(test, DESKTOP);
    await tab.click("#options");
    for (const [puzzle, goal, problem] of [
      ["v115@!", "", /cannot be part of a fumen/],
      [QUIZ, "tsd", /A goal is/],
    ]) {
      await tab.fill({ puzzle: `${puzzle}`, goal: `${goal}` });
      await tab.type("Enter");
      assert.match((await tab.page.textContent("#problem")) ?? "", RegExp(problem ?? ""));
    }
    await tab.fill({ goal: " 2 Lines" });
    await tab.type("Enter", "Enter");
    assert.equal(await tab.shown("progress"), "Lines cleared: 0 of 2");
  });
}
