// Checks and runs the README's two programs.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { block, here, install, openPage } from "./installed.js";

describe("the README", () => {
  const cwd = install();
  const html = block("html", "`index.html`");
  writeFileSync(join(cwd, "index.html"), html);
  writeFileSync(join(cwd, "check.mjs"), block("js", "`check.mjs`"));
  writeFileSync(join(cwd, "page.mjs"), html.split('"module">')[1]?.split("</script>")[0] ?? "?");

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
    const page = await openPage(test);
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
    const printed = execFileSync("node", ["check.mjs", file], { cwd, encoding: "utf8" });
    assert.equal(printed.trim(), shown.toLowerCase());
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    const { status, stderr } = spawnSync("node", ["check.mjs", file], { cwd, encoding: "utf8" });
    assert.deepEqual([status, stderr.slice(0, 8)], [1, "refused:"]);
  });
});
