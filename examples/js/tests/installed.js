// The package as a user gets it: packed, and installed outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @param {string} path */
export function here(path) {
  return fileURLToPath(new URL(path, import.meta.url));
}

/**
 * The first block of code in this language that follows these words in the README.
 * @param {string} language
 * @param {string} words
 */
export function block(language, words) {
  const readme = readFileSync(here("../README.md"), "utf8");
  const code = readme.slice(readme.indexOf(words)).split(`\`\`\`${language}\n`)[1];
  if (code === undefined) throw new Error(`the README has no ${language} after ${words}`);
  return code.slice(0, code.indexOf("```"));
}

/** Gives a project that has the package, and lasts as long as the suite. */
export function install() {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "tetris-js-")));
  const npm = (/** @type {string[]} */ ...words) =>
    execFileSync("npm", [...words, "--silent"], { cwd, encoding: "utf8" }).trim();
  after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  npm("install", "--offline", "--no-audit", `./${npm("pack", here(".."))}`);
  return cwd;
}

/** @param {import("node:test").TestContext} test */
export async function openPage(test) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const browser = await chromium.launch({ executablePath });
  test.after(() => browser.close());
  return browser.newPage();
}
