// Prints the time of one search for each family of the corpus. Takes the path of the module.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

const FAMILIES = ["played", "messy", "caves", "tall"];

// Node.js optimises a function only once it is hot, and other programs disturb some passes.
const PASSES = 100;

/** @typedef {{ search(): number }} Family */

/** @type {{ Family: new (name: string) => Family }} */
const engine = createRequire(import.meta.url)(process.argv[2] ?? "");

/**
 * Makes one pass, and gives the nanoseconds for each search.
 * @param {Family} family
 */
function pass(family) {
  const start = performance.now();
  const searches = family.search();
  const milliseconds = performance.now() - start;
  assert.ok(searches > 0, "the family has no boards");
  return (1e6 * milliseconds) / searches;
}

for (const name of FAMILIES) {
  const family = new engine.Family(name);
  const best = Math.min(...Array.from({ length: PASSES }, () => pass(family)));
  console.log(`  ${name.padEnd(6)} ${best.toFixed(0).padStart(6)} ns`);
}
