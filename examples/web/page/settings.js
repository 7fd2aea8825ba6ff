// What the player has chosen. The address holds the game, and the browser's storage the handling.

import { App } from "./pkg/tetris_web.js";

const IN_ADDRESS = /** @type {const} */ (["preset", "shapes", "mode", "seed"]);
const IN_STORAGE = /** @type {const} */ (["das", "arr", "sdf"]);
const STORAGE_PREFIX = "tetris-core.";

/** As typed, but with names as the menu spells them. Empty leaves it to the rules, or to chance. */
const current = { preset: "", shapes: "", mode: "", seed: "", das: "", arr: "", sdf: "" };

/** @type {Readonly<typeof current>} */
export const settings = current;

/** A new game. It throws if a setting is bad, or does not suit the others. */
export function newApp({ preset, shapes, mode, seed, das, arr, sdf } = settings) {
  const app = new App(preset, shapes, mode, seed || String(Math.floor(Math.random() * 2 ** 32)));
  app.setHandling(das, arr, sdf);
  return app;
}

/**
 * Makes all of the changes, or none if they give no game.
 * @param {Record<string, string>} changes
 * @returns {string | undefined} Why they were refused.
 */
export function change(changes) {
  const next = { ...current };
  for (const name of [...IN_ADDRESS, ...IN_STORAGE])
    next[name] = (changes[name] ?? next[name]).trim();
  try {
    const app = newApp(next);
    Object.assign(current, next, { preset: app.preset, mode: app.mode });
    app.free();
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/**
 * Takes the settings one by one, so that a bad one costs no other.
 * @returns {string[]} A message for each that was left out.
 */
export function load() {
  const query = readAddress();
  const problems = [
    ...IN_ADDRESS.map((name) => ["the address", change({ [name]: query.get(name) ?? "" })]),
    ...IN_STORAGE.map((name) => ["the saved handling", change({ [name]: readStorage(name) })]),
  ];
  return problems.flatMap(([source, problem]) => (problem ? `in ${source}, ${problem}` : []));
}

function readAddress() {
  const { href, search } = location;
  // The browser takes a # in shapes that were typed there for the start of a fragment.
  const endsInShapes = /[?&]shapes=[^&]*$/.test(search);
  return new URLSearchParams(endsInShapes ? href.slice(href.indexOf("?")) : search);
}

export function writeAddress() {
  const given = IN_ADDRESS.filter((name) => current[name]).map((name) => [name, current[name]]);
  const url = new URL(location.href);
  Object.assign(url, { search: new URLSearchParams(given), hash: "" });
  history.replaceState(null, "", url);
}

/** @param {string} name */
function readStorage(name) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + name) ?? "";
  } catch {
    // A browser that blocks storage has nothing saved.
    return "";
  }
}

/** @returns {string | undefined} Why it failed. */
export function writeStorage() {
  try {
    for (const name of IN_STORAGE) localStorage.setItem(STORAGE_PREFIX + name, current[name]);
  } catch {
    return "The handling lasts only for this visit: the browser refuses to store it";
  }
}
