// The light that follows a lock or a clear. It runs on real time, and the game knows nothing of it.

import { WHITE, inset } from "./brush.js";

/** @import { Brush, Rect } from "./brush.js" */
/** @import { GameEvent } from "./pkg/index.js" */
/** @import { Look } from "./well.js" */

/** In milliseconds. */
const [GLOW, FLASH, BLAST] = [160, 260, 500];
const FIREBALL = Object.entries({ "#ff5d3b": 1, "#ffb347": 0.6, "#fff6d6": 0.2 });

export class Effects {
  /** @type {{ event: GameEvent, age: number }[]} */
  #recent = [];

  /**
   * @param {number} milliseconds
   * @param {GameEvent[]} events What has happened in that time.
   */
  advance(milliseconds, events) {
    for (const effect of this.#recent) effect.age += milliseconds;
    this.#recent = this.#recent.filter(({ age }) => age < BLAST);
    for (const event of events) {
      // Rows that are gone at once would leave the piece's glow on other blocks.
      if (event.type === "clear" && event.rows.length > 0)
        this.#recent = this.#recent.filter(isBlast);
      if (event.type === "lock" || event.type === "clear") this.#recent.push({ event, age: 0 });
    }
  }

  /**
   * @param {Brush} brush
   * @param {Look} look
   * @param {(x: number, y: number) => Rect} cellAt
   */
  draw(brush, { columns, kinds }, cellAt) {
    for (const { event, age } of this.#recent) {
      const strength = (/** @type {number} */ life) => Math.max(0, 1 - age / life);
      for (const y of event.type === "clear" ? event.rows : []) {
        const start = cellAt(0, y);
        brush.fill({ ...start, width: start.width * columns }, WHITE, 0.85 * strength(FLASH));
      }
      if (event.type !== "lock") continue;
      for (const [x, y] of event.destroyed) brush.fill(cellAt(x, y), "#ffd166", strength(BLAST));
      const radius = kinds[event.piece.kind]?.blast;
      for (const [x, y] of event.piece.cells) {
        if (radius === undefined) brush.fill(cellAt(x, y), WHITE, 0.5 * strength(GLOW));
        else fireball(brush, cellAt(x, y), radius, strength(BLAST));
      }
    }
  }
}

/** @param {{ event: GameEvent }} effect */
function isBlast({ event }) {
  return event.type === "lock" && event.destroyed.length > 0;
}

/**
 * @param {Brush} brush
 * @param {Rect} bomb
 * @param {number} radius
 * @param {number} strength
 */
function fireball(brush, bomb, radius, strength) {
  const reach = bomb.width * (radius + 0.8) * (1 - strength ** 4);
  for (const [colour, share] of FIREBALL) {
    brush.disc(inset(bomb, -reach * share), colour, 0.8 * strength);
  }
}
