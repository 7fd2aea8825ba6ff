// What the page says about a game.

/** @import { Handling, Playthrough } from "./pkg/index.js" */
/** @typedef {{ verdict: string, reason: string, won?: boolean }} Ending */

/** @type {Record<string, string>} */
const REASONS = {
  "block-out": "Block out: there was no room for the next piece",
  "lock-out": "Lock out: a piece locked above the well",
  "top-out": "Top out: garbage pushed the stack out of the well",
};

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function sentence(text) {
  return `${capitalised(text)}.`;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {number} milliseconds */
export function clockFace(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Some soft drops have a pace of their own, which is no SDF.
 * @param {Handling} handling
 */
export function handlingTexts({ das, arr, sdf }) {
  const isFactor = typeof sdf === "number" || sdf === "inf";
  return {
    das: `${Math.round(das)}ms`,
    arr: `${Math.round(arr)}ms`,
    sdf: isFactor ? `${sdf}` : "Fixed",
  };
}

/**
 * Such as "Rows dug: 12 of 100". It is empty if the mode counts nothing.
 * @param {Playthrough} play
 */
export function progressText({ progress, gameOver }) {
  if (!progress) return "";
  const { label, count, goal, nextIn } = progress;
  const next = nextIn === undefined || gameOver ? "" : `, next in ${Math.ceil(nextIn / 1000)} s`;
  return `${capitalised(label)}: ${count}${goal ? ` of ${goal}` : ""}${next}`;
}

/**
 * @param {Playthrough} play
 * @param {Playthrough} [rival]
 * @returns {Ending | undefined}
 */
export function endingOf(play, rival) {
  const { gameOver } = play;
  if (rival?.gameOver && gameOver) return { verdict: "A draw", reason: "Both wells are full." };
  if (rival?.gameOver) return win("The bot's well is full, after", play);
  if (!gameOver) return undefined;
  if (gameOver === "lines-cleared" || gameOver === "time-up")
    return win("You met the goal in", play);
  const reasons = [REASONS[gameOver] ?? gameOver.replaceAll("-", " "), progressText(play)];
  const reason = reasons.filter(Boolean).map(sentence).join(" ");
  return { verdict: rival ? "The bot wins" : "Game over", reason };
}

/**
 * @param {string} words
 * @param {Playthrough} play
 */
function win(words, { elapsed }) {
  const hundredths = String(Math.floor(elapsed / 10) % 100).padStart(2, "0");
  return { verdict: "You win", reason: `${words} ${clockFace(elapsed)}.${hundredths}.`, won: true };
}
