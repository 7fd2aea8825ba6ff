// Playwright drives only its own build of Firefox, so this uses Puppeteer.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { it } from "node:test";
import { launch } from "puppeteer-core";
import { address } from "./site.js";

export function firefox() {
  it("plays a short game in real time, from the title to its end", async (test) => {
    const executablePath =
      process.env.FIREFOX ?? execSync("command -v firefox-esr").toString().trim();
    const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
    test.after(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(`${address}?seed=1&preset=modern`);
    await page.waitForSelector("[data-screen=title]");
    await page.keyboard.press("Enter");
    for (let piece = 0; piece < 15; piece++) await page.keyboard.press(" ");
    await page.waitForSelector("[data-screen=over]");
    assert.match(
      await page.$eval("div#card", (card) => card.innerText),
      /^Game over\s+(Block|Lock) out: /,
    );
    const opacity = await page.$eval("canvas#well", (well) =>
      well
        .getContext("2d")
        ?.getImageData(well.width * 0.45, well.height - 9, 1, 1)
        .data.at(3),
    );
    assert.equal(opacity, 255, "the first piece is painted on the floor");
  });
}
