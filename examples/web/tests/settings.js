// Seed 1 starts the Guideline with an S in columns 3 to 5.

import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, PHONE, open, play } from "./site.js";

/** @import { Tab } from "./tab.js" */

/**
 * Holds a key for so many ticks.
 * @param {Tab} tab
 * @param {string} key
 * @param {number} ticks
 */
async function hold(tab, key, ticks) {
  await tab.keys.down(key);
  await tab.frames(ticks);
  await tab.keys.up(key);
}

export function settings() {
  it("changes the handling of a paused game, and remembers it", async (test) => {
    const tab = await play(test, DESKTOP);
    const assertOwnHandling = async () => {
      await hold(tab, "ArrowLeft", 2);
      assert.equal(await tab.column(), 2);
      await hold(tab, "ArrowRight", 4);
      assert.equal(await tab.column(), 7);
      await hold(tab, "ArrowDown", 1);
      assert((await tab.opacities()).at(-1)?.includes(255), "the soft drop is instant");
    };
    await tab.frames(4, 250);
    await tab.type("p");
    await tab.click("#options");
    assert.equal(await tab.page.getAttribute("#das", "placeholder"), "167ms");
    await tab.fill({ das: "3f", arr: " 0 ms", sdf: "fast" });
    await tab.frames(4, 250);
    await tab.type("r", "p", "Enter");
    assert.match(await tab.problem(), /^Bad SDF: an SDF is a whole number/);
    assert.equal(await tab.page.inputValue("#sdf"), "fastrp", "letters are no shortcuts here");
    await tab.fill({ sdf: "inf" });
    await tab.type("Enter", "Enter");
    assert.deepEqual([await tab.screen(), await tab.shown("time")], ["playing", "0:01"]);
    await assertOwnHandling();

    await tab.reload();
    await tab.type("r");
    await assertOwnHandling();
  });

  it("plays own shapes that are typed on a phone, and shares the game by its address", async (test) => {
    const tab = await open(test, { ...PHONE, ratio: 1 }, "");
    await tab.click("label:has([value=modern])");
    await tab.page.selectOption("#mode", "matrix");
    await tab.click("#options");
    await tab.hesitate();
    await tab.click("#shapes");
    await tab.page.waitForSelector("#shapes:focus");
    await tab.keys.insertText("#.#\n###\n");
    await tab.fill({ das: "50", seed: "7" });
    await tab.click("#go");
    assert.deepEqual(Object.fromEntries(new URL(tab.page.url()).searchParams), {
      preset: "modern",
      shapes: "#.#\n###",
      mode: "matrix",
      seed: "7",
    });
    await tab.reload();
    await tab.type("Enter");
    assert.deepEqual(await tab.blocks(), ["..#.#...", "..###..."]);

    await tab.visit("mode=Four Wide&shapes=.#.|#.#");
    const edited = tab.page.url().replace("#.#", "###");
    await Promise.all([tab.page.waitForEvent("load"), tab.page.goto(edited)]);
    await tab.started();
    assert.equal(await tab.page.inputValue("#mode"), "four-wide");
    await tab.click("#options");
    assert.equal(await tab.page.inputValue("#shapes"), ".#.|###");
    await tab.fill({ shapes: "1" });
    await tab.type("Escape", "Enter");
    assert.deepEqual((await tab.blocks()).slice(0, 2), [".#..", "###."], "Escape saves nothing");
  });

  it("names each bad value of the address and the storage, and keeps the rest", async (test) => {
    const tab = await open(test, DESKTOP);
    const markup = "</textarea><b>1";
    await tab.page.evaluate((text) => localStorage.setItem("tetris-core.arr", text), markup);
    await tab.visit(`preset=NES&mode=${markup}&seed=-1&shapes=11*${markup}`);
    assert.deepEqual(
      (await tab.problem()).split("\n").map((line) => line.split(" ").slice(0, 9).join(" ")),
      [
        "In the address, bad shapes: shape 2: '<' is",
        "In the address, bad mode: the modes are dig,",
        "In the address, bad seed: a seed is a",
        "In the saved handling, bad ARR: a time is",
      ],
    );
    assert.equal(await tab.page.locator("b").count(), 0);
    assert.equal(await tab.page.inputValue("[name=preset]:checked"), "nes");
  });

  it("plays on if the browser blocks storage, and says that nothing is saved", async (test) => {
    const tab = await open(test, DESKTOP);
    await tab.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      }),
    );
    await tab.reload();
    await tab.click("#options");
    await tab.fill({ das: "0", arr: "0" });
    await tab.type("Enter");
    assert.match(await tab.problem(), /only for this visit/);
    await tab.type("Enter");
    await hold(tab, "ArrowLeft", 2);
    assert.equal(await tab.column(), 0);
  });

  it("stores only the handling that was changed, so that another tab's stays", async (test) => {
    const tab = await open(test, DESKTOP);
    await tab.page.evaluate(() => localStorage.setItem("tetris-core.das", "90"));
    await tab.click("#options");
    await tab.fill({ seed: "5", arr: "0" });
    await tab.type("Enter");
    const stored = await tab.page.evaluate(() => ({ ...localStorage }));
    assert.deepEqual(stored, { "tetris-core.das": "90", "tetris-core.arr": "0" });
  });

  it("shows in each tab the handling that is stored", async (test) => {
    const older = await open(test, DESKTOP);
    await older.click("#options");
    const newer = await older.another();
    await newer.click("#options");
    await newer.fill({ das: "90" });
    await newer.type("Enter");
    const das = older.page.locator("#das");
    await das.evaluate((/** @type {HTMLInputElement} */ field) => {
      return new Promise((done) => setInterval(() => field.value === "90" && done(0), 10));
    });

    await older.fill({ arr: "0" });
    await older.type("Enter");
    await newer.page.waitForFunction(() => localStorage.getItem("tetris-core.arr"), 0, {
      polling: 20,
    });
    await newer.page.press("#options", "Enter");
    const shown = [await newer.page.inputValue("#das"), await newer.page.inputValue("#arr")];
    assert.deepEqual(shown, ["90", "0"]);
  });

  it("tells on the title of the shapes and the seed that are in force", async (test) => {
    const tab = await open(test, DESKTOP, "shapes=11&seed=42");
    await tab.click("label:has([value=pentomino])");
    assert.equal(
      await tab.page.innerText("#blurb"),
      "The rules of pentomino. With your own shapes. Seed 42.",
    );
    await tab.click("#options");
    await tab.fill({ shapes: "", seed: "" });
    await tab.type("Enter");
    assert.equal(await tab.page.innerText("#blurb"), "Eighteen pieces of five blocks each.");
  });

  it("says how a shape turns, and keeps all of a typed one in view", async (test) => {
    const tab = await open(test, DESKTOP);
    await tab.click("#options");
    assert.match(await tab.page.innerText("#card"), /a shape needs each turn drawn after a colon/);
    await tab.page.type("#shapes", "010\n111\n010");
    assert.equal(await tab.page.$eval("#shapes", (it) => it.scrollHeight - it.clientHeight), 0);
  });

  it("reads the address in any case, names a strange key, and keeps shapes with a typo", async (test) => {
    const tab = await open(test, DESKTOP, "Preset=casual&sead=42&shapes=11|1l");
    assert.equal(await tab.page.inputValue("[name=preset]:checked"), "casual");
    assert.match(await tab.problem(), /bad shapes: .*\n.*but no “sead”/);
    await tab.click("#options");
    assert.equal(await tab.page.inputValue("#shapes[aria-invalid=true]:focus"), "11|1l");
  });

  it("marks and names each bad field, and gives the first the focus", async (test) => {
    const tab = await open(test, DESKTOP);
    await tab.click("#options");
    await tab.fill({ das: "50", arr: "x", sdf: "0", seed: "-1" });
    await tab.type("Enter");
    const marked = await tab.page.$$eval("[aria-invalid=true]", (all) => all.map((it) => it.id));
    assert.deepEqual(marked, ["arr", "sdf", "seed"]);
    assert.match(await tab.problem(), /^Bad ARR: .*\nBad SDF: .*\nBad seed: /);
    assert.equal(await tab.page.evaluate(() => document.activeElement?.id), "arr");
  });
}
