import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { it } from "node:test";
import { SERVE } from "./site.js";

export function scripts() {
  it("names the missing tools, and how to get them", (test) => {
    const bin = mkdtempSync(join(tmpdir(), "tetris-web-"));
    test.after(() => rmSync(bin, { recursive: true }));
    const fakes = { rustc: `echo ${bin}/absent`, "wasm-bindgen": "echo wasm-bindgen 0.2.13" };
    for (const [name, script] of Object.entries(fakes)) {
      writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
    const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
    const { status, stderr } = spawnSync(SERVE, ["0"], { env, encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, /rustup target add wasm32-unknown-unknown/);
    assert.match(
      stderr,
      /found: wasm-bindgen 0\.2\.13\).*\s+cargo install wasm-bindgen-cli --version \d/,
    );
  });

  it("refuses a port that is not one", () => {
    for (const port of ["http", "65536", "-1"]) {
      const { status, stderr } = spawnSync(SERVE, [port], { encoding: "utf8" });
      assert.deepEqual([status, stderr.slice(0, 6)], [2, "Usage:"]);
    }
  });
}
