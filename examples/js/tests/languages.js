// Holds the manual's table of languages to the reference of each. Build the package first.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { it } from "node:test";
import { here } from "./installed.js";

/** @param {string} path From the top of the repository. */
const read = (path) => readFileSync(here(`../../../${path}`), "utf8");

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function readAll(folder, pattern) {
  const names = readdirSync(here(`../../../${folder}`), { recursive: true, encoding: "utf8" });
  return names.filter((name) => pattern.test(name)).map((name) => read(`${folder}/${name}`));
}

/**
 * @param {string[]} texts
 * @param {RegExp} pattern Its first group is a name that is declared.
 */
function declared(texts, pattern) {
  return new Set([...texts.join("\n").matchAll(pattern)].map((match) => match[1] ?? ""));
}

/** @type {Record<string, Set<string>>} */
const NAMES = {
  Rust: declared(
    [read("tetris-core/public-api.txt"), ...readAll("examples/bot/src", /\.rs$/)],
    /^(?: *|#.*] )pub (?:const )?(?:fn|struct|enum|trait|mod) (?:\w+(?:<[^(\n]*>)?::)*(\w+)/gm,
  ),
  JavaScript: declared(
    [read("examples/js/index.d.ts")],
    /^(?:export class |export function | {4}(?:static |readonly )?(?=\w+[(:]))(\w+)/gm,
  ),
  Python: declared(
    readAll("examples/python/python/tetris_core", /^(_native\.pyi|_verifier\.py|envs\.py)$/),
    /^(?: *class | *def | {4}(?=\w+: Final))(\w+)/gm,
  ),
  C: declared([read("examples/c/tetris.h")], /\btetris_(\w+)\(/g),
};

/** The same for a name in any language's style. */
const stem = (/** @type {string} */ name) =>
  name.replace(/^(playthrough|playback|opponent)_|_/g, "").toLowerCase();

it("each language has what the table says, and nothing of the same name where it says no", () => {
  const table = read("tetris-core/docs/languages.md").split("\n## ")[1] ?? "";
  const lines = table.split("\n").filter((line) => line.startsWith("| "));
  const [head = [], ...rows] = lines.map((line) => line.split("|").slice(2, -1));
  const languages = head.map((cell) => cell.trim());
  assert.deepEqual(languages, Object.keys(NAMES));
  assert(rows.length > 20);

  for (const row of rows) {
    const cells = row.map((cell) => cell.trim().replaceAll("`", ""));
    for (const [column, [language, names]] of Object.entries(NAMES).entries()) {
      const cell = cells[column] ?? "";
      if (cell === "no") {
        const found = [...names].filter((name) => cells.map(stem).includes(stem(name)));
        assert.deepEqual(found, [], `${language} has what the table denies`);
      } else {
        assert(names.has(cell), `${language} has no ${cell}`);
      }
    }
  }
});
