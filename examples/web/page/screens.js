// Title, options, play, pause and game over, and the frame loop that runs behind them all.

import { Controls } from "./controls.js";
import { Display, announce } from "./display.js";
import { byId } from "./dom.js";
import { download, pickBy } from "./files.js";
import { buttonFor } from "./keys.js";
import {
  complain,
  fillFields,
  markFields,
  offerChoices,
  readFields,
  showChoices,
  updateFields,
} from "./menu.js";
import { findFumen } from "./puzzle.js";
import { Replay } from "./replay.js";
import { Round } from "./round.js";
import {
  change,
  followStorage,
  handling,
  load,
  newRound,
  settings,
  storeRound,
  storedRound,
  writeAddress,
  writeStorage,
} from "./settings.js";
import { isTakenOver } from "./shelf.js";
import { ageShield, clickOnTap, isShielded, raiseShield } from "./taps.js";
import {
  drawTransport,
  isSeeking,
  isTransport,
  offerTransport,
  startTransport,
} from "./transport.js";
import { handlingTexts, messageOf } from "./words.js";

/**
 * A paused game has "handling" in place of "options": the part that can change in a game.
 * @typedef {"loading" | "title" | "options" | "playing" | "paused" | "handling" | "over"} Screen
 */

/** In pieces. */
const LONG_GAME = 20;
/** A game is stored this often, in milliseconds of play, in case the browser ends without a word. */
const BETWEEN_STORES = 5000;

const card = byId("card", HTMLElement);
const table = byId("table", HTMLElement);
const pauseButton = byId("pause", HTMLElement);
const autoButton = byId("auto", HTMLElement);
const restartButton = byId("restart", HTMLElement);
const hintButton = byId("hint", HTMLElement);
const undoButton = byId("undo", HTMLElement);
const selfPlay = byId("self-play", HTMLInputElement);
const controls = new Controls(
  (button, down) => game instanceof Round && game.keys.set(button, down),
  // A player who reaches for a control takes over from the bot.
  () => setSelfPlay(false),
);

/** @type {Round | Replay} */
let game;
/** @type {Display} */
let display;
/** @type {Screen} */
let screen = "loading";
/** @type {number | undefined} */
let lastFrame;
/**
 * What the player has been asked to confirm.
 * @type {(() => void) | undefined}
 */
let asked;
let sinceStored = 0;

/** @param {boolean} on */
function setSelfPlay(on) {
  selfPlay.checked = on;
  // The bot plays behind the title, but gives no puzzle away.
  if (game instanceof Round) game.setSelfPlay(on || (screen === "title" && !game.isPuzzle));
}

/** Space and Enter press a button that has the focus, even a hidden one. In play, none may. */
function dropFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** The bot's game behind the title is nobody's to keep. */
function store() {
  sinceStored = 0;
  const isUnderWay = screen === "playing" || screen === "paused" || screen === "handling";
  return storeRound(isUnderWay && game instanceof Round ? game : undefined);
}

/** @param {Screen} next */
function show(next) {
  const changed = next !== screen;
  screen = document.body.dataset.screen = next;
  table.inert = next !== "playing";
  controls.enable(next === "playing");
  setSelfPlay(selfPlay.checked);
  asked = undefined;
  if (changed) complain();
  const problem = store();
  if (problem && next === "paused") complain(problem);
  if (next === "playing") dropFocus();
  // Not a button, or a late press of the space bar would dismiss the card.
  else if (changed) card.focus();
}

/**
 * @param {Screen} next
 * @param {Round | Replay} chosen
 */
function newGame(next, chosen = newRound()) {
  game = chosen;
  display = new Display(game);
  controls.offer((button) => game instanceof Round && game.rules.allows(button));
  offerTransport(game instanceof Replay ? game : undefined);
  document.body.classList.toggle("replay", game instanceof Replay);
  document.body.classList.toggle("puzzle", isPuzzle());
  show(next);
}

/** @param {Record<string, string>} choice */
function choose(choice) {
  const problems = change(choice);
  showChoices("preset" in choice);
  complain(...Object.values(problems ?? {}));
  if (problems) return;
  writeAddress();
  newGame("title");
}

function isPuzzle() {
  return game instanceof Round && game.isPuzzle;
}

function showHint() {
  if (!(game instanceof Round) || !game.play.piece) return;
  game.hint = game.play.hint();
  if (!game.hint) announce("No way found\nUndo or retry");
  else if (game.hint.hold) announce("Hold first");
}

function undo() {
  if (!(game instanceof Round)) return;
  game.undo();
  game.setHandling(handling());
  resume();
}

/** @param {ClipboardEvent} event */
function pastePuzzle({ clipboardData }) {
  const puzzle = clipboardData?.getData("text") ?? "";
  if (screen === "title" && findFumen(puzzle) >= 0) choose({ puzzle, goal: "" });
}

function isInOptions() {
  return screen === "options" || screen === "handling";
}

function followOtherTabs() {
  const news = followStorage();
  if (Object.keys(news).length === 0) return;
  updateFields(news);
  if (game instanceof Round) game.setHandling(handling());
}

function openOptions() {
  followOtherTabs();
  show(screen === "paused" ? "handling" : "options");
  fillFields(handlingTexts(game.rules.handling));
}

function closeOptions() {
  show(screen === "handling" ? "paused" : "title");
}

function saveOptions() {
  followOtherTabs();
  const problems = change(readFields());
  if (problems) return markFields(problems);
  if (screen === "handling" && game instanceof Round) game.setHandling(handling());
  else newGame(screen);
  closeOptions();
  showChoices(false);
  writeAddress();
  complain(writeStorage());
}

function resume() {
  // The time away is not owed to the game, even if no frame was drawn in it.
  lastFrame = undefined;
  show("playing");
}

function restart() {
  if (game instanceof Round) {
    // A puzzle is tried again with the same pieces.
    const seed = (game.isPuzzle && game.play.seed) || settings.seed;
    return newGame("playing", newRound({ ...settings, seed }));
  }
  game.seek(0);
  resume();
}

function quit() {
  newGame("title");
}

/**
 * A slip of the finger must not cost a long game.
 * @param {() => void} giveUp
 * @param {string} button What the player has pressed.
 */
function confirmThen(giveUp, button) {
  const isAtStake = game instanceof Round && !game.ending && game.play.pieces >= LONG_GAME;
  if (!isAtStake || asked === giveUp) return giveUp();
  show("paused");
  complain(`press ${button} again to give this game up`);
  asked = giveUp;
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
    // A click made by a key has no count, and no place.
    const isTap = event.detail > 0;
    if (isTap && isShielded(event)) return;
    leave();
    if (isTap) raiseShield(event);
  });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const button = buttonFor(event);
  if (isTransport(button)) return button?.click();
  if (event.repeat) return;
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
  } else if (button === autoButton && game instanceof Round) {
    selfPlay.click();
  } else if (button === restartButton && screen !== "title") {
    confirmThen(restart, "R");
  } else if (button === undoButton && isPuzzle() && screen !== "title") {
    undo();
  } else if (button === hintButton && isPuzzle() && screen === "playing") {
    showHint();
  }
}

/** @param {number} now */
function frame(now) {
  const elapsed = now - (lastFrame ?? now);
  lastFrame = now;
  ageShield(elapsed);
  if (screen === "playing" || screen === "title" || screen === "over") {
    display.advance(elapsed, isSeeking() ? [] : game.advance(elapsed), screen === "playing");
    sinceStored += elapsed;
  }
  if (sinceStored >= BETWEEN_STORES) store();
  if (game.ending && screen === "playing") gameOver();
  if (game.ending && screen === "title") newGame("title");
  display.draw();
  drawTransport();
  requestAnimationFrame(frame);
}

export function start() {
  const problems = load();
  offerChoices(choose);
  try {
    const round = storedRound();
    if (round) writeAddress();
    newGame(round ? "paused" : "title", round);
  } catch (error) {
    newGame("title");
    problems.push(`the stored game cannot be opened: ${messageOf(error)}`);
  }
  showChoices(false);
  complain(...problems);
  leaveBy(byId("go", HTMLElement), go);
  leaveBy(byId("options", HTMLElement), openOptions);
  leaveBy(byId("cancel", HTMLElement), closeOptions);
  leaveBy(restartButton, () => confirmThen(restart, "Restart"));
  leaveBy(byId("quit", HTMLElement), () => confirmThen(quit, "End game"));
  leaveBy(pauseButton, pause);
  leaveBy(byId("again", HTMLElement), () => confirmThen(restart, "R"));
  leaveBy(byId("retry", HTMLElement), () => confirmThen(restart, "Restart"));
  leaveBy(byId("take-back", HTMLElement), undo);
  undoButton.addEventListener("click", (event) => isShielded(event) || undo());
  hintButton.addEventListener("click", (event) => isShielded(event) || showHint());
  addEventListener("paste", pastePuzzle);
  byId("download", HTMLElement).addEventListener("click", () => {
    if (game instanceof Round) download(game);
    // Or Enter would press this button again.
    card.focus();
  });
  startTransport(() => screen === "over" && !game.ending && resume());
  pickBy(
    byId("open", HTMLElement),
    (file) => newGame("playing", new Replay(file)),
    (error) => complain(`the file cannot be shown: ${messageOf(error)}`),
  );
  autoButton.addEventListener("click", (event) => isShielded(event) || selfPlay.click());
  table.addEventListener("focusin", dropFocus);
  selfPlay.addEventListener("change", () => setSelfPlay(selfPlay.checked));
  addEventListener("keydown", shortcut);
  addEventListener("pointerup", clickOnTap);
  addEventListener("blur", () => selfPlay.checked || pause());
  addEventListener("pagehide", store);
  addEventListener("storage", followOtherTabs);
  addEventListener("storage", (event) => isTakenOver(event) && store());
  // Shapes that are typed into the address may change only after a #, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  requestAnimationFrame(frame);
}
