// Title, options, play, pause and game over, and the frame loop that runs behind them all.

import { Controls } from "./controls.js";
import { announce, draw, prepare } from "./display.js";
import { byId } from "./dom.js";
import { buttonFor } from "./keys.js";
import { complain, fillFields, offerChoices, readFields, showChoices } from "./menu.js";
import { change, load, newApp, settings, writeAddress, writeStorage } from "./settings.js";
import { ageShield, clickOnTap, raiseShield } from "./taps.js";

/** @import { App } from "./pkg/tetris_web.js" */
/**
 * A paused game has "handling" in place of "options": the part that can change in a game.
 * @typedef {"loading" | "title" | "options" | "playing" | "paused" | "handling" | "over"} Screen
 */

const card = byId("card", HTMLElement);
const table = byId("table", HTMLElement);
const pauseButton = byId("pause", HTMLElement);
const autoButton = byId("auto", HTMLElement);
const restartButton = byId("restart", HTMLElement);
const selfPlay = byId("self-play", HTMLInputElement);
const controls = new Controls(setButton);

/** @type {App} */
let app;
/** @type {Screen} */
let screen = "loading";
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
  if (changed) complain();
  if (next === "playing") dropFocus();
  // Not a button, or a late press of the space bar would dismiss the card.
  else if (changed) card.focus();
}

/** @param {Screen} next */
function newGame(next) {
  app?.free();
  app = newApp();
  controls.offer((button) => app.allows(button));
  prepare(app);
  show(next);
}

/** @param {Record<string, string>} choice */
function choose(choice) {
  const problem = change(choice);
  showChoices("preset" in choice);
  complain(problem);
  if (problem) return;
  writeAddress();
  newGame("title");
}

function isInOptions() {
  return screen === "options" || screen === "handling";
}

function openOptions() {
  const [das = "", arr = "", sdf = ""] = app.usualHandling();
  fillFields({ das, arr, sdf });
  show(screen === "paused" ? "handling" : "options");
}

function closeOptions() {
  show(screen === "handling" ? "paused" : "title");
}

function saveOptions() {
  const problem = change(readFields());
  if (problem) return complain(problem);
  if (screen === "handling") app.setHandling(settings.das, settings.arr, settings.sdf);
  else newGame(screen);
  closeOptions();
  writeAddress();
  complain(writeStorage());
}

function resume() {
  // The time away is not owed to the game, even if no frame was drawn in it.
  lastFrame = undefined;
  show("playing");
}

function restart() {
  newGame("playing");
}

/** What Enter and the card's main button do. */
function go() {
  if (isInOptions()) saveOptions();
  else if (screen === "paused") resume();
  else if (screen !== "playing") restart();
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
  if (event.key === "Enter") {
    if (event.target instanceof Element && event.target.matches("button, textarea")) return;
    event.preventDefault();
    go();
  } else if (isInOptions()) {
    // Letters are for the fields.
    if (event.key === "Escape") closeOptions();
  } else if (button === pauseButton) {
    if (screen === "paused") resume();
    else pause();
  } else if (button === autoButton) {
    selfPlay.click();
  } else if (button === restartButton && screen !== "title") {
    restart();
  }
}

/** @param {number} now */
function frame(now) {
  const elapsed = now - (lastFrame ?? now);
  lastFrame = now;
  ageShield(elapsed);
  if (screen === "playing" || screen === "title" || screen === "over") {
    const clear = app.advance(elapsed);
    if (clear && screen === "playing") announce(clear);
  }
  if (app.ending && screen === "playing") gameOver();
  if (app.ending && screen === "title") newGame("title");
  draw(app);
  requestAnimationFrame(frame);
}

export function start() {
  const problems = load();
  offerChoices(choose);
  showChoices(false);
  newGame("title");
  complain(...problems);
  leaveBy(byId("go", HTMLElement), go);
  leaveBy(byId("options", HTMLElement), openOptions);
  leaveBy(byId("cancel", HTMLElement), closeOptions);
  leaveBy(restartButton, restart);
  leaveBy(byId("quit", HTMLElement), () => newGame("title"));
  leaveBy(pauseButton, pause);
  autoButton.addEventListener("click", () => selfPlay.click());
  table.addEventListener("focusin", dropFocus);
  selfPlay.addEventListener("change", () => show(screen));
  addEventListener("keydown", shortcut);
  addEventListener("pointerup", clickOnTap);
  addEventListener("blur", () => (selfPlay.checked ? show(screen) : pause()));
  // Shapes that are typed into the address may change only after a #, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  requestAnimationFrame(frame);
}
