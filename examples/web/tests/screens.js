import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, PHONE, open, play } from "./site.js";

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

  it("starts with the defaults if the address makes no sense", async (test) => {
    const tab = await open(test, DESKTOP, "preset=chess&seed=-x");
    assert.equal(await tab.page.inputValue("[name=preset]:checked"), "guideline");
    await tab.type("Enter", "Space");
    assert.equal(await tab.shown("pieces"), "1");
  });

  it("says so if the WebAssembly file is missing", async (test) => {
    const { page } = await open(test, DESKTOP);
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.reload();
    await page.getByText("could not start").waitFor();
    assert.match(await page.innerText("#card"), /could not start.*404/);
  });
}
