// Title, play, pause and game over, and the frame loop that runs behind them all.

import { Controls } from "./controls.js";
import { announce, draw, prepare } from "./display.js";
import { byId } from "./dom.js";
import { buttonFor } from "./keys.js";
import { App, presets } from "./pkg/tetris_web.js";
import { offerPresets } from "./presets.js";
import { ageShield, clickOnTap, raiseShield } from "./taps.js";

/** @typedef {"loading" | "title" | "playing" | "paused" | "over"} Screen */

const query = new URLSearchParams(location.search);
const card = byId("card", HTMLElement);
const table = byId("table", HTMLElement);
const pauseButton = byId("pause", HTMLElement);
const autoButton = byId("auto", HTMLElement);
const selfPlay = byId("self-play", HTMLInputElement);
const controls = new Controls(setButton);

/** @type {App} */
let app;
/** @type {Screen} */
let screen = "loading";
let preset = "";
/** @type {number | undefined} */
let lastFrame;

/**
 * @param {string} button
 * @param {boolean} down
 */
function setButton(button, down) {
  // A player who reaches for a control takes over from the bot.
  if (down && selfPlay.checked) {
    selfPlay.checked = false;
    app.setSelfPlay(false);
  }
  app.setButton(button, down);
}

/** Space and Enter press a button that has the focus, even a hidden one. In play, none may. */
function dropFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {Screen} next */
function show(next) {
  const changed = next !== screen;
  screen = document.body.dataset.screen = next;
  table.inert = next !== "playing";
  controls.enable(next === "playing");
  // The bot plays behind the title.
  app.setSelfPlay(next === "title" || selfPlay.checked);
  if (next === "playing") dropFocus();
  // Not a button, or a late press of the space bar would dismiss the card.
  else if (changed) card.focus();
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
  if (screen === "playing") return;
  if (screen !== "paused") return newGame("playing");
  // The time away is not owed to the game, even if no frame was drawn in it.
  lastFrame = undefined;
  show("playing");
}

function pause() {
  if (screen === "playing") show("paused");
}

function gameOver() {
  show("over");
  // A thumb that is still on its way to a control must not dismiss the result.
  raiseShield();
}

/**
 * Makes a button lead to another screen, where the second tap of a double tap does nothing.
 * @param {HTMLElement} button
 * @param {() => void} leave
 */
function leaveBy(button, leave) {
  button.addEventListener("click", (event) => {
    leave();
    // A click made by a key has no count, and no place.
    if (event.detail > 0) raiseShield(event);
  });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = buttonFor(event);
  if (button === pauseButton) {
    if (screen === "paused") play();
    else pause();
  } else if (button === autoButton) {
    selfPlay.click();
  } else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
    event.preventDefault();
    play();
  }
}

/** @param {number} now */
function frame(now) {
  const elapsed = now - (lastFrame ?? now);
  lastFrame = now;
  ageShield(elapsed);
  if (screen !== "paused") {
    const clear = app.advance(elapsed);
    if (clear && screen === "playing") announce(clear);
  }
  if (app.ending && screen === "playing") gameOver();
  if (app.ending && screen === "title") newGame("title");
  draw(app);
  requestAnimationFrame(frame);
}

export function start() {
  offerPresets(presets(), query.get("preset"), (name) => {
    preset = name;
    newGame("title");
  });
  leaveBy(byId("go", HTMLElement), play);
  leaveBy(byId("quit", HTMLElement), () => newGame("title"));
  leaveBy(pauseButton, pause);
  autoButton.addEventListener("click", () => selfPlay.click());
  table.addEventListener("focusin", dropFocus);
  selfPlay.addEventListener("change", () => show(screen));
  addEventListener("keydown", shortcut);
  addEventListener("pointerup", clickOnTap);
  addEventListener("blur", () => (selfPlay.checked ? show(screen) : pause()));
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  requestAnimationFrame(frame);
}
