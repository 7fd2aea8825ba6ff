// Shows a game: the canvases, the counters, the garbage meter and the names of clears.

import { Brush, GREY, WHITE, inset } from "./brush.js";
import { all, byId } from "./dom.js";
import { Effects } from "./effects.js";
import { fit } from "./layout.js";
import { drawHold, drawNext, drawStats } from "./panels.js";
import { Replay } from "./replay.js";
import { drawWell } from "./well.js";
import { clockFace, progressText } from "./words.js";

/** @import { GameEvent, Playthrough } from "./pkg/index.js" */
/** @import { Round } from "./round.js" */

const board = byId("board", HTMLElement);
const clear = byId("clear", HTMLElement);
const counters = all("[data-show]");
const brushOf = (/** @type {string} */ id) => new Brush(byId(id, HTMLCanvasElement));
const [well, hold, next, stats] = [
  brushOf("well"),
  brushOf("hold"),
  brushOf("next"),
  brushOf("stats"),
];
const numbers = new Intl.NumberFormat();

export class Display {
  #game;
  #look;
  #effects = new Effects();

  /**
   * Sets the panels up for a game.
   * @param {Round | Replay} game
   */
  constructor(game) {
    const { columns, rows, headroom, previews, kinds } = game.rules;
    this.#game = game;
    this.#look = { columns, rows, headroom, previews, kinds };
    setStyles({ columns, rows, headroom, previews });
    byId("hold-panel", HTMLElement).hidden = !game.rules.allows("hold");
    byId("heading", HTMLElement).hidden = !game.title;
    clear.textContent = "";
  }

  /**
   * @param {number} milliseconds
   * @param {GameEvent[]} events What has happened in that time.
   * @param {boolean} announces
   */
  advance(milliseconds, events, announces) {
    this.#effects.advance(milliseconds, events);
    for (const event of announces ? events : []) {
      if (event.type === "clear") announce(event.label);
      if (event.type === "game-over" && !this.#game.play.gameOver)
        announce("Full well\nIt starts afresh");
    }
    if (announces && this.#game.play.mode === "four-wide" && breaksCombo(events))
      announce("No line\nThe combo starts afresh");
  }

  draw() {
    const { play, rival } = this.#game;
    this.#write();
    setStyles({ pending: play.pendingGarbage, ready: play.readyGarbage });
    fit(this.#look, [well.canvas, hold.canvas, next.canvas, stats.canvas]);
    const cellAt = drawWell(well, well.wipe(), this.#look, play);
    const hint = this.#game instanceof Replay ? undefined : this.#game.hint;
    for (const [x, y] of hint?.piece.cells ?? []) well.ghost(cellAt(x, y), WHITE);
    this.#effects.draw(well, this.#look, cellAt);
    drawHold(hold, this.#look, play);
    drawNext(next, this.#look, play);
    if (rival) this.#drawRival(rival);
    else drawStats(stats, this.#look, play);
  }

  /** @param {Playthrough} rival */
  #drawRival(rival) {
    const { columns, rows, headroom } = this.#look;
    const cellAt = drawWell(stats, inset(stats.wipe(), 2), this.#look, rival);
    const { x, y, width } = cellAt(0, -1);
    const meter = width * Math.min(rival.pendingGarbage, rows - headroom);
    stats.fill({ x, y, width: width * columns, height: 2 }, GREY);
    stats.fill({ x: x - 2, y: y - meter, width: 2, height: meter }, "#ff5d3b");
  }

  #write() {
    const { play, rival, title, ending } = this.#game;
    const replay = this.#game instanceof Replay ? this.#game : undefined;
    const rivalName = replay ? `Seat ${replay.rivalSeat}` : "Bot";
    const [own, other] = replay
      ? [`Attack of seat ${replay.seat}`, `seat ${replay.rivalSeat}`]
      : ["Your attack", "the bot's"];
    const attacks = rival && `${own}: ${play.stats.attack}, ${other}: ${rival.stats.attack}`;
    const seed = this.#game instanceof Replay ? play.seed : this.#game.game.seed;
    /** @type {Record<string, string | undefined>} */
    const texts = {
      score: numbers.format(play.score),
      level: numbers.format(play.level),
      lines: numbers.format(play.lines),
      pieces: numbers.format(play.pieces),
      time: clockFace(play.elapsed),
      title,
      progress: attacks ?? progressText(play),
      panel: rival ? rivalName : "Pieces",
      seed: seed && `Seed ${seed}`,
      speed: replay && `Speed ${replay.speed}×`,
      verdict: ending?.verdict,
      ending: ending?.reason,
    };
    document.body.classList.toggle("won", Boolean(ending?.won));
    for (const counter of counters) {
      const text = texts[counter.dataset.show ?? ""] ?? "";
      if (counter.textContent === text) continue;
      counter.textContent = text;
      counter.style.setProperty("--digits", String(text.length));
    }
  }
}

/**
 * Whether the last piece among these events has locked without a line.
 * @param {GameEvent[]} events
 */
function breaksCombo(events) {
  const isLine = (/** @type {GameEvent} */ event) =>
    event.type === "clear" && event.rows.length > 0;
  return events.findLast((event) => event.type === "lock" || isLine(event))?.type === "lock";
}

/** @param {Record<string, number>} values */
function setStyles(values) {
  for (const [name, value] of Object.entries(values))
    board.style.setProperty(`--${name}`, `${value}`);
}

/** @param {string} text */
export function announce(text) {
  clear.textContent = text;
  clear.animate({ opacity: [1, 1, 1, 0], translate: ["0 0", "0 -1em"] }, 1400);
}
