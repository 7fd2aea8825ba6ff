import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, open } from "./site.js";

/** @import { Route } from "playwright-core" */

const missing = (/** @type {Route} */ route) => route.fulfill({ status: 404 });
const unreachable = (/** @type {Route} */ route) => route.abort();
const cutShort = (/** @type {Route} */ route) =>
  route.fulfill({ contentType: "text/javascript", body: "start(" });

export function loading() {
  it("says why it cannot start, whichever file is missing or broken", async (test) => {
    const { page } = await open(test, DESKTOP);
    // These errors are meant.
    page.context().removeAllListeners("weberror");
    const cases = /** @type {const} */ ([
      ["main.js", missing, /could not start.*main\.js/],
      ["main.js", cutShort, /could not start.*SyntaxError/],
      ["game.css", missing, /could not start.*game\.css/],
      ["menu.css", unreachable, /could not start.*menu\.css/],
      ["*.wasm", missing, /could not start.*404/],
    ]);
    for (const [file, fault, message] of cases) {
      await page.route(`**/${file}`, fault);
      await page.reload();
      await page.getByText("Loading…").waitFor({ state: "hidden" });
      assert.match(await page.innerText("#card"), message);
      await page.unrouteAll();
    }
  });
}
