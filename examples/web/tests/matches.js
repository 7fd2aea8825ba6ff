import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, play } from "./site.js";

export function matches() {
  it("shows the bot's well and the garbage that it sends, which ends the game", async (test) => {
    const tab = await play(test, DESKTOP, "guideline&mode=versus-7");
    const meter = () => tab.page.$eval("#meter", (it) => it.getBoundingClientRect().height);
    assert.deepEqual(
      [await tab.shown("title"), await tab.shown("panel"), await meter()],
      ["Versus level 7", "Bot", 0],
    );
    for (let tries = 0; tries < 40 && (await meter()) === 0; tries++) await tab.frames(1, 250);
    const rows = (22 * (await meter())) / (await tab.box("#well")).height;
    assert(rows >= 1);
    assert.equal(await tab.shown("progress"), `Your attack: 0, the bot's: ${rows}`);

    await tab.type("Space", "Space");
    const bottom = (await tab.blocks()).at(-1);
    assert.equal(bottom?.replaceAll("#", ""), ".", "garbage has entered");
    await tab.type(...Array(15).fill("Space"));
    assert.equal(await tab.shown("verdict"), "The bot wins");
  });

  it("ends when the bot's well is full", async (test) => {
    const tab = await play(test, DESKTOP, "modern&mode=versus-1");
    await tab.type("b");
    await tab.waitFor("over", 200);
    assert.match(await tab.page.innerText("#card"), /^Self-play wins\s+Self-play lasted longest/);
  });
}
