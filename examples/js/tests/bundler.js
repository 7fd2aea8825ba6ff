// Runs the installed package under Vite, in a page and in a Web Worker.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { build, createServer, preview } from "vite";
import { block, install, openPage } from "./installed.js";

const FILES = {
  "vite.config.js": block("js", "vite.config.js"),
  "index.html": `<!doctype html><output></output><script type="module" src="./main.js"></script>`,
  "main.js": `
    import { Rules } from "tetris-core";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.postMessage("hard-drop"); // At once, while the worker is still loading.
    worker.onmessage = ({ data }) => {
      document.querySelector("output").value = data + " piece under " + new Rules("nes").name;
    };`,
  "worker.js": `
    import { Playthrough, Rules } from "tetris-core";
    onmessage = ({ data }) => {
      const play = new Playthrough(new Rules("modern"), 1);
      play.tick(data);
      postMessage(play.pieces);
    };`,
};

describe("under Vite, with the README's settings", () => {
  const folder = install();
  /** @type {import("vite").InlineConfig} */
  const config = { root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

  /**
   * @param {import("node:test").TestContext} test
   * @param {{ resolvedUrls: import("vite").ResolvedServerUrls | null, close(): unknown }} server
   */
  async function check(test, server) {
    test.after(() => server.close());
    const page = await openPage(test);
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await page.getByText("piece").waitFor();
    assert.equal(await page.innerText("output"), "1 piece under nes");
  }

  it("a page and its worker run in development", async (test) => {
    await check(test, await (await createServer(config)).listen());
  });

  it("they run as built", async (test) => {
    await build(config);
    await check(test, await preview({ ...config, preview: config.server ?? {} }));
  });
});
