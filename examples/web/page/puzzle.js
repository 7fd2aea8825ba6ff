// From a pasted fumen to the rules of a puzzle, and taking a piece back.

import { Playback, Playthrough, Rules, readFumen, writeFumen } from "./pkg/index.js";

const FUMEN = /[vmd]115(@|%40)/i;
/** Enough for nearly every perfect clear that a person could find, and too little to stall the page. */
const NODES = 1_000_000;

/**
 * Where a fumen starts in a text, or -1.
 * @param {string} text
 */
export function findFumen(text) {
  return text.search(FUMEN);
}

/**
 * Of a link or a long diagram, only the first page is kept.
 * @param {string} text
 */
export function shortened(text) {
  return findFumen(text) < 0 ? text : writeFumen(readFumen(text).slice(0, 1));
}

/**
 * There is no gravity, so that the player can think.
 * @param {string} preset
 * @param {string} board
 * @param {string} goal As typed.
 */
export function puzzleRules(preset, board, goal) {
  return new Rules({ preset, gravity: "off", mode: { puzzle: { board, goal: readGoal(goal) } } });
}

let lastGuess = { question: "", goal: "" };

/**
 * A fumen names no goal. If its quiz has a perfect clear, that is surely what it is for.
 * @param {string} preset
 * @param {string} board
 */
export function likelyGoal(preset, board) {
  const question = `${preset} ${board}`;
  if (lastGuess.question !== question) {
    const isQuiz = findFumen(board) >= 0 && readFumen(board)[0]?.comment?.startsWith("#Q=");
    const play = new Playthrough(puzzleRules(preset, board, "none"), 0);
    const hasOne = isQuiz && play.perfectClear(NODES).result === "found";
    lastGuess = { question, goal: hasOne ? "perfect-clear" : "none" };
  }
  return lastGuess.goal;
}

/** @param {string} text Such as "perfect clear", "4 lines" or "attack 6". */
function readGoal(text) {
  const words =
    text
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.join(" ") ?? "";
  const numbers = text.match(/\d+/g) ?? [];
  const count = Number(numbers[0]);
  if (numbers.length === 0 && /^(perfect ?clear|all clear|pc)$/.test(words)) return "perfect-clear";
  if (numbers.length === 0 && words === "none") return "none";
  if (numbers.length === 1 && /^lines?$/.test(words)) return { lines: count };
  if (numbers.length === 1 && /^(rows? of )?attack$/.test(words)) return { attack: count };
  throw new Error("a goal is “perfect clear”, “4 lines”, “attack 4” or “none”");
}

/**
 * The game as it was when the last piece that has locked came in. Its own replay knows that.
 * @param {Playthrough} play
 */
export function beforeLastLock(play) {
  const playback = new Playback(play.save());
  let locks = 0;
  while (locks < play.pieces - 1) {
    const events = playback.step();
    if (!events) break;
    locks += events.flat().filter(({ type }) => type === "lock").length;
  }
  const earlier = playback.playthrough();
  playback.free();
  return earlier;
}
