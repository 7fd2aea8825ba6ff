import assert from "node:assert/strict";
import { it } from "node:test";
import { PHONE, open } from "./site.js";

/** @import { Tab } from "./tab.js" */

const PHONES = [
  { width: 390, height: 750 },
  { width: 320, height: 454 },
  { width: 720, height: 390 },
  { width: 568, height: 260 },
];

/**
 * Runs in the page: lists what is off the screen, too small, or in the way of something else.
 * @param {Element} root
 */
function flaws(root) {
  const shown = (/** @type {string} */ selector) =>
    [...root.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const parts = shown("#shaft, section, header, #card p, dl div, button, label");
  const finger = matchMedia("(pointer: coarse)").matches;
  return [root, ...shown(":not(svg *, #clear)")].flatMap((it) => {
    const a = it.getBoundingClientRect();
    const meets = (/** @type {Element} */ other) => {
      const b = other.getBoundingClientRect();
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    };
    const found = {
      "is off the screen":
        a.left < 0 || a.top < 0 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1,
      overlaps: parts.includes(it) && parts.some((other) => other !== it && meets(other)),
      overflows:
        it.matches(".side, section, h2, button, label") &&
        (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1),
      "is under 44 px":
        finger &&
        it.matches("button, label, .field > :not(span)") &&
        Math.min(a.width, a.height) < 43.9,
      "has text under 12 px":
        it.matches("h2, dt, button, span, p") && parseFloat(getComputedStyle(it).fontSize) < 12,
    };
    const name = it.id || `${it.localName} "${it.textContent?.trim().split("\n")[0]}"`;
    return Object.entries(found).flatMap(([flaw, has]) => (has ? [`${name} ${flaw}`] : []));
  });
}

/**
 * Checks the game, or the card if one is on show.
 * @param {Tab} tab
 */
export async function assertFits(tab) {
  const screen = await tab.screen();
  const found = await tab.page.$eval(screen === "playing" ? "#table" : "#card", flaws);
  assert.deepEqual(found, [], `${screen}, ${JSON.stringify(tab.page.viewportSize())}`);
  const [board, well] = [await tab.box("#board"), await tab.box("#well")];
  assert(board.height - well.height < 0.1, "no panel is taller than the well");
}

/** @param {Tab} tab */
export async function assertFitsPhones(tab) {
  for (const size of PHONES) {
    await tab.resize(size);
    await assertFits(tab);
  }
}

export function layout() {
  it("has every screen in view on a phone, with large targets and legible text", async (test) => {
    // No preset has more buttons or previews.
    const tab = await open(test, { ...PHONE, ratio: 1 }, "seed=1&preset=modern");
    const openOptions = () => tab.page.press("#options", "Enter");
    const wayTo = {
      title: () => tab.type(),
      options: openOptions,
      playing: () => tab.type("Escape", "Enter"),
      paused: () => tab.type("p"),
      handling: openOptions,
      over: () => tab.type("Escape", "p", ...Array(15).fill("Space")),
    };
    for (const [screen, go] of Object.entries(wayTo)) {
      await go();
      assert.equal(await tab.screen(), screen);
      await assertFitsPhones(tab);
    }
  });

  it("has the longest message and the other wells in view on a phone", async (test) => {
    const tab = await open(test, { ...PHONE, ratio: 1 }, "seed=1&mode=matrix&shapes=?");
    assert.match(await tab.problem(), /is not allowed/);
    await assertFitsPhones(tab);
    await tab.type("Enter");
    await assertFitsPhones(tab);
    await tab.visit("seed=1&mode=four-wide");
    await tab.type("Enter");
    await assertFitsPhones(tab);
  });

  it("has a match, a mode's progress and their ends in view on a phone", async (test) => {
    const tab = await open(test, { ...PHONE, ratio: 1 });
    for (const mode of ["versus-7", "survival"]) {
      await tab.visit(`seed=1&mode=${mode}`);
      for (const keys of [[], ["Enter"], Array(15).fill("Space")]) {
        await tab.type(...keys);
        await assertFitsPhones(tab);
      }
    }
  });

  it("writes legible counts of pentominoes, and keeps a clear's name off the panels", async (test) => {
    const tab = await open(test, { ...PHONE, ...PHONES[1], ratio: 1 }, "seed=1&preset=pentomino");
    const font = await tab.page.$eval(
      "#stats",
      (/** @type {HTMLCanvasElement} */ it) => it.getContext("2d")?.font,
    );
    assert.match(font ?? "", / 12px /);

    await tab.visit("seed=1&mode=four-wide");
    await tab.type("b", "Enter");
    await tab.frames(12, 250);
    assert.match(await tab.page.innerText("#clear"), /single|double|triple/i);
    for (const size of PHONES) {
      await tab.resize(size);
      const text = await tab.page.$eval("#clear", (clear) => {
        const range = new Range();
        range.selectNodeContents(clear);
        return range.getBoundingClientRect().toJSON();
      });
      const [left, right] = [await tab.box("#stats-panel"), await tab.box("#next-panel")];
      assert(left.x + left.width <= text.left && text.right <= right.x, JSON.stringify(size));
    }
  });
}
