// Counts real frames in Chromium while the page plays itself against the top level. Run it with `node`.

import { DESKTOP, address, browserFor, shutDown } from "./site.js";

const page = await (await browserFor(1)).newPage({ viewport: DESKTOP });
await page.goto(`${address}?mode=versus-7&seed=1`);
await page.waitForSelector("[data-screen=title]", { state: "attached" });

// Behind the title, a new match starts whenever one has ended.
const gaps = await page.evaluate(async () => {
  const gaps = [];
  for (let before = await new Promise(requestAnimationFrame); gaps.length < 1800;) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - before);
    before = now;
  }
  return gaps;
});
await shutDown();

const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
const late = gaps.filter((gap) => gap > 25).length;
console.log(`${rate.toFixed(1)} frames a second; ${late} of ${gaps.length} were late`);
console.log(`the longest took ${Math.max(...gaps).toFixed(0)} ms`);
