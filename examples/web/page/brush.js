// What blocks look like. Everything is measured in whole device pixels, so nothing blurs.

/** @import { Kind } from "./pkg/index.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

export const WHITE = "#fff";
export const GREY = "#66708c";

/** By kind: I, J, L, O, S, T and Z, and more for the pentominoes. */
// prettier-ignore
const COLOURS = [
  "#2cc9e8", "#4a78f5", "#fb923c", "#f7cf3b", "#4fd16b", "#ac6bf5", "#f4566a", "#f57fc4", "#20b8a0",
  "#b5dd45", "#8f9bff", "#d9a066", "#d94fd5", "#8fe8c8", "#ffb3a0", "#2f9be0", "#d6c2ff", "#d9622b",
];

/** @param {number} kind */
export function colourOf(kind) {
  return COLOURS[kind % COLOURS.length] ?? GREY;
}

/** @type {(x: number, y: number, side: number) => Rect} */
export const square = (x, y, side) => ({ x, y, width: side, height: side });

/** @type {(rect: Rect, by: number) => Rect} */
export const inset = ({ x, y, width, height }, by) => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

export class Brush {
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw on a canvas");
    this.#context = context;
    this.canvas = canvas;
  }

  /** Starts a frame on a transparent canvas, and gives all of it. */
  wipe() {
    const { width, height } = this.canvas;
    this.#context.clearRect(0, 0, width, height);
    return { x: 0, y: 0, width, height };
  }

  /**
   * @param {Rect} rect
   * @param {string} colour
   */
  fill({ x, y, width, height }, colour, opacity = 1) {
    this.#dip(colour, opacity).fillRect(x, y, width, height);
  }

  /**
   * The largest disc within a square.
   * @param {Rect} square
   * @param {string} colour
   */
  disc({ x, y, width }, colour, opacity = 1) {
    const context = this.#dip(colour, opacity);
    context.beginPath();
    context.arc(x + width / 2, y + width / 2, width / 2, 0, 2 * Math.PI);
    context.fill();
  }

  /**
   * Text as high as a rectangle, against its right edge.
   * @param {Rect} rect
   * @param {string} text
   */
  label({ x, y, width, height }, text) {
    const context = this.#dip("#dfe5f7", 1);
    context.font = `600 ${height}px system-ui, sans-serif`;
    context.textAlign = "right";
    context.fillText(text, x + width, y + Math.floor((height * 7) / 8), width);
  }

  /**
   * A block that is lit from the top left.
   * @param {Rect} cell
   * @param {string} colour
   */
  block(cell, colour) {
    const edge = Math.round(cell.width / 12);
    const lit = square(cell.x, cell.y, cell.width - edge);
    this.fill(cell, colour);
    this.fill(cell, "#000", 0.3);
    this.fill(lit, colour);
    this.fill(lit, WHITE, 0.3);
    this.fill(inset(cell, edge), colour);
  }

  /**
   * One cell of a piece: a block, or a bomb.
   * @param {Rect} cell
   * @param {Kind[]} kinds
   * @param {number} kind
   */
  cell(cell, kinds, kind) {
    if (kinds[kind]?.blast === undefined) return this.block(cell, colourOf(kind));
    this.disc(cell, "#ff5d3b");
    this.disc(inset(cell, cell.width / 8), "#2a1420");
    this.disc(inset(cell, cell.width / 3), "#ffe08a");
  }

  /**
   * @param {Rect} cell
   * @param {string} colour
   */
  ghost(cell, colour) {
    const edge = Math.max(1, Math.floor(cell.width / 16));
    const inside = inset(cell, 2 * edge);
    this.fill(inset(cell, edge), colour, 0.65);
    this.#context.clearRect(inside.x, inside.y, inside.width, inside.height);
    this.fill(inside, colour, 0.14);
  }

  /**
   * @param {string} colour
   * @param {number} opacity
   */
  #dip(colour, opacity) {
    return Object.assign(this.#context, { fillStyle: colour, globalAlpha: opacity });
  }
}
