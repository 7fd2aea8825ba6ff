// What the page says about a game.

/** @import { Handling, Match, Playthrough } from "./pkg/index.js" */
/** @typedef {{ verdict: string, reason: string, won?: boolean }} Ending */

/** @type {Record<string, string>} */
const REASONS = {
  "block-out": "Block out: there was no room for the next piece",
  "lock-out": "Lock out: a piece locked above the well",
  "top-out": "Top out: garbage pushed the stack out of the well",
  "out-of-pieces": "There are no more pieces",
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
 * @param {string} player Who has played, such as "You".
 * @returns {Ending | undefined}
 */
export function gameEnding(play, player) {
  if (!play.gameOver) return undefined;
  const isPuzzle = play.mode === "puzzle" && play.progress !== undefined;
  if (hasMetGoal(play)) {
    const reason = `${player} met the goal in ${exactTime(play)}.`;
    return { verdict: isPuzzle ? "Solved" : wins(player), reason, won: player === "You" };
  }
  const reason = [lossOf(play), progressText(play)].filter(Boolean).map(sentence).join(" ");
  return { verdict: isPuzzle ? "Not solved" : "Game over", reason };
}

/**
 * @param {Match} match
 * @param {string[]} names Who has each seat, if that is known.
 * @returns {Ending | undefined}
 */
export function matchEnding(match, names = []) {
  if (!match.isOver) return undefined;
  const nameOf = (/** @type {number} */ seat) => names[seat] ?? `Seat ${seat}`;
  const { winner, standings } = match;
  const first = standings.findIndex(({ place }) => place === 1);
  const best = match.seat(first);
  const time = exactTime(best);
  const hasWonByGoal = hasMetGoal(best);
  best.free();
  if (winner === undefined) {
    const deed = hasWonByGoal ? "The goal was met" : "The last wells were full";
    return { verdict: "A draw", reason: `${deed} at the same moment, after ${time}.` };
  }
  const name = nameOf(winner);
  const deed = hasWonByGoal ? "met the goal in" : "lasted longest, for";
  return { verdict: wins(name), reason: `${name} ${deed} ${time}.`, won: name === "You" };
}

/** @param {string} player */
function wins(player) {
  return player === "You" ? "You win" : `${player} wins`;
}

/** @param {Playthrough} play */
function hasMetGoal({ gameOver }) {
  return gameOver === "lines-cleared" || gameOver === "time-up";
}

/** @param {Playthrough} play */
function lossOf({ gameOver }) {
  return REASONS[gameOver ?? ""] ?? gameOver?.replaceAll("-", " ") ?? "";
}

/** @param {Playthrough} play */
function exactTime({ elapsed }) {
  const hundredths = String(Math.floor(elapsed / 10) % 100).padStart(2, "0");
  return `${clockFace(elapsed)}.${hundredths}`;
}
