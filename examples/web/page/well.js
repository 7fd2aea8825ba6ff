// The well: the stack, the piece and its ghost.

import { GREY, WHITE, colourOf, inset, square } from "./brush.js";

/** @import { Brush, Rect } from "./brush.js" */
/** @import { Kind, Playthrough } from "./pkg/index.js" */
/**
 * What drawing needs of the rules.
 * @typedef {{ columns: number, rows: number, headroom: number, previews: number, kinds: Kind[] }} Look
 */

/** The parts of a tile. */
const [CLEARING, FALLING, GHOST] = [1, 2, 3];
const GARBAGE = 63;

/**
 * Draws it with the largest whole blocks that fit the area.
 * @param {Brush} brush
 * @param {Rect} area
 * @param {Look} look
 * @param {Playthrough} play
 * @returns {(x: number, y: number) => Rect} Where each cell is.
 */
export function drawWell(brush, area, { columns, rows, headroom, kinds }, play) {
  const block = Math.floor(Math.min(area.width / columns, area.height / rows));
  const left = area.x + Math.floor((area.width - block * columns) / 2);
  /** @type {(x: number, y: number) => Rect} */
  const cellAt = (x, y) => square(left + x * block, area.y + (rows - 1 - y) * block, block);
  // The piece darkens as its lock delay runs out.
  const shade = (0.7 * play.lockPercent) / 100;
  const shrink = Math.floor((block * play.clearPercent) / 200);

  play.well().forEach((tile, index) => {
    const y = Math.floor(index / columns);
    const cell = cellAt(index % columns, y);
    if (y < rows - headroom) brush.fill(inset(cell, 1 + Math.floor(block / 48)), WHITE, 0.03);
    if (tile === 0) return;
    const [layer, kind] = [tile >> 6, (tile & 63) - 1];
    const colour = (tile & 63) === GARBAGE ? GREY : colourOf(kind);
    if (layer === GHOST) {
      brush.ghost(cell, colour);
    } else if (layer === FALLING) {
      brush.cell(cell, kinds, kind);
      brush.fill(cell, "#080a14", shade);
    } else {
      brush.block(inset(cell, layer === CLEARING ? shrink : 0), colour);
    }
  });
  return cellAt;
}
