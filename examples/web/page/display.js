// Shows a game: the canvases, the counters and the names of clears.

import { all, byId } from "./dom.js";
import { fit } from "./layout.js";

/** @import { App } from "./pkg/tetris_web.js" */

const board = byId("board", HTMLElement);
const clear = byId("clear", HTMLElement);
const counters = all("[data-show]");
const [well, hold, next, stats] = [
  context("well"),
  context("hold"),
  context("next"),
  context("stats"),
];
const numbers = new Intl.NumberFormat();

/** @param {string} id */
function context(id) {
  const context = byId(id, HTMLCanvasElement).getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/**
 * Sets the panels up for a new game.
 * @param {App} app
 */
export function prepare(app) {
  byId("hold-panel", HTMLElement).hidden = !app.allows("hold");
  for (const name of /** @type {const} */ (["columns", "rows", "headroom", "previews"])) {
    board.style.setProperty(`--${name}`, String(app[name]));
  }
  clear.textContent = "";
}

/** @param {App} app */
export function draw(app) {
  /** @type {Record<string, string>} */
  const texts = {
    score: numbers.format(app.score),
    level: numbers.format(app.level),
    lines: numbers.format(app.lines),
    pieces: numbers.format(app.pieces),
    time: app.time,
    ending: app.ending ?? "",
  };
  for (const counter of counters) {
    const text = texts[counter.dataset.show ?? ""] ?? "";
    if (counter.textContent === text) continue;
    counter.textContent = text;
    counter.style.setProperty("--digits", String(text.length));
  }
  fit(
    app,
    [well, hold, next, stats].map((it) => it.canvas),
  );
  app.draw(well, hold, next, stats);
}

/** @param {string} name */
export function announce(name) {
  clear.textContent = name;
  clear.animate({ opacity: [1, 1, 1, 0], translate: ["0 0", "0 -1em"] }, 1400);
}
