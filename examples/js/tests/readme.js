// Packs the package, installs it outside the checkout, and checks and runs the README's two programs.

import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const here = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
const readme = readFileSync(here("../README.md"), "utf8");
const block = (/** @type {string} */ language) =>
  readme.split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "";
const [html, check] = [block("html"), block("js")];

describe("the README", () => {
  const cwd = mkdtempSync(join(tmpdir(), "tetris-js-"));
  /** @type {(command: string, ...args: string[]) => string} */
  const run = (command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" }).trim();
  after(() => rmSync(cwd, { recursive: true }));
  before(() => {
    writeFileSync(join(cwd, "package.json"), "{}");
    const archive = run("npm", "pack", "--silent", here(".."));
    run("npm", "install", "--silent", "--offline", "--no-audit", `./${archive}`);
    writeFileSync(join(cwd, "index.html"), html);
    writeFileSync(join(cwd, "check.mjs"), check);
    writeFileSync(join(cwd, "page.mjs"), html.split('"module">')[1]?.split("</script>")[0] ?? "?");
  });

  it("has a page and a check with the right types", () => {
    const { status, stdout } = spawnSync(
      here("../../node_modules/.bin/tsc"),
      [
        ..."--noEmit --checkJs --strict --module nodenext --target es2022 --types node".split(" "),
        ...["--typeRoots", here("../../node_modules/@types"), "page.mjs", "check.mjs"],
      ],
      { cwd, encoding: "utf8" },
    );
    assert.deepEqual([status, stdout], [0, ""]);
  });

  it("points to a reference without stray quotes", () => {
    const reference = readFileSync(join(cwd, "node_modules/tetris-core/index.d.ts"), "utf8");
    assert.match(reference, /\* The score\.\n/);
  });

  it("has a page whose game the check accepts, unless it is cut short", async (test) => {
    const executablePath =
      process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
    const browser = await chromium.launch({ executablePath });
    test.after(() => browser.close());
    const page = await browser.newPage();
    await page.route("**/*", (route) =>
      route.fulfill({ path: join(cwd, new URL(route.request().url()).pathname) }),
    );
    await page.goto("http://localhost/index.html");
    await page.getByText("Score 0").waitFor();
    for (let piece = 0; piece < 25; piece++) await page.keyboard.press("Space");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("a")]);
    const file = join(cwd, "game.replay");
    await download.saveAs(file);

    const shown = await page.innerText("output");
    assert.match(shown, /^Score [1-9]/);
    assert.equal(run("node", "check.mjs", file), shown.toLowerCase());
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    const { status, stderr } = spawnSync("node", ["check.mjs", file], { cwd, encoding: "utf8" });
    assert.deepEqual([status, stderr.slice(0, 8)], [1, "refused:"]);
  });
});
