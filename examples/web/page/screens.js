// Title, play, pause and game over, and the frame loop that runs behind them all.

import { Controls } from "./controls.js";
import { announce, draw, prepare } from "./display.js";
import { byId } from "./dom.js";
import { App, presets } from "./pkg/tetris_web.js";
import { offerPresets } from "./presets.js";

/** @typedef {"title" | "playing" | "paused" | "over"} Screen */

const query = new URLSearchParams(location.search);
const card = byId("card", HTMLElement);
const selfPlay = byId("self-play", HTMLInputElement);
const controls = new Controls((button, down) => app.setButton(button, down));

/** @type {App} */
let app;
/** @type {Screen} */
let screen = "title";
let preset = "";
/** @type {number | undefined} */
let lastFrame;

/** @param {Screen} next */
function show(next) {
  screen = document.body.dataset.screen = next;
  byId("table", HTMLElement).inert = next !== "playing";
  controls.enable(next === "playing");
  // The bot plays behind the title.
  app.setSelfPlay(next === "title" || selfPlay.checked);
  // Not a button, or a late press of the space bar would dismiss the card.
  if (next !== "playing" && !card.contains(document.activeElement)) card.focus();
}

/** @param {Screen} next */
function newGame(next) {
  const wanted = Number(query.get("seed")?.match(/^\d+$/)?.[0]);
  const seed = wanted < 2 ** 32 ? wanted : Math.random() * 2 ** 32;
  app?.free();
  app = new App(preset, seed);
  controls.offer((button) => app.allows(button));
  prepare(app);
  show(next);
}

function play() {
  if (screen !== "paused") return newGame("playing");
  // The time away is not owed to the game, even if no frame was drawn in it.
  lastFrame = undefined;
  show("playing");
}

function pause() {
  if (screen === "playing") show("paused");
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const onButton = event.target instanceof HTMLButtonElement;
  if (event.code === "KeyP" || event.code === "Escape") {
    if (screen === "paused") play();
    else pause();
  } else if (event.code === "KeyB") {
    selfPlay.click();
  } else if (event.key === "Enter" && (screen === "playing" || !onButton)) {
    event.preventDefault();
    if (screen !== "playing") play();
  }
}

/** @param {number} now */
function frame(now) {
  const elapsed = now - (lastFrame ?? now);
  lastFrame = now;
  if (screen !== "paused") {
    const clear = app.advance(elapsed);
    if (clear && screen === "playing") announce(clear);
  }
  if (app.ending && screen === "playing") show("over");
  if (app.ending && screen === "title") newGame("title");
  draw(app);
  requestAnimationFrame(frame);
}

export function start() {
  offerPresets(presets(), query.get("preset"), (name) => {
    preset = name;
    newGame("title");
  });
  byId("go", HTMLElement).addEventListener("click", play);
  byId("quit", HTMLElement).addEventListener("click", () => newGame("title"));
  byId("pause", HTMLElement).addEventListener("click", pause);
  byId("auto", HTMLElement).addEventListener("click", () => selfPlay.click());
  selfPlay.addEventListener("change", () => show(screen));
  addEventListener("keydown", shortcut);
  addEventListener("blur", () => (selfPlay.checked ? show(screen) : pause()));
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  requestAnimationFrame(frame);
}
