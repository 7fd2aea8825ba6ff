// Sizes and places the board so that every block covers whole device pixels.

import { byId } from "./dom.js";

/** The panels on each side of the well with their gap, in blocks. */
const SIDE = 4;
/** In CSS pixels. However small the blocks, a side has room for a finger and a heading. */
const NARROWEST_SIDE = 60;

/** In blocks. A narrower well gets margins, so that the name of a clear fits between the panels. */
const NARROWEST_MIDDLE = 8;

const stage = byId("stage", HTMLElement);
const heading = byId("heading", HTMLElement);

/**
 * Call this on every frame. It changes nothing while the sizes are right, and so it follows
 * resizing, zooming and a move to another monitor without a listener for each.
 *
 * @param {{ columns: number, rows: number }} well Its size in blocks, with the headroom.
 * @param {HTMLCanvasElement[]} canvases
 */
export function fit({ columns, rows }, canvases) {
  const ratio = window.devicePixelRatio;
  const room = stage.getBoundingClientRect();
  const [above, middle] = [heading.offsetHeight, Math.max(columns, NARROWEST_MIDDLE)];
  const largest = Math.min(
    (room.height - above) / rows,
    room.width / (middle + 2 * SIDE),
    (room.width - 2 * NARROWEST_SIDE) / middle,
  );
  const block = Math.max(1, Math.floor(ratio * largest));
  const side = Math.max(block * SIDE, Math.floor(ratio * NARROWEST_SIDE));
  const margin = Math.floor((block * (middle - columns)) / 2);
  const lengths = {
    block,
    side,
    margin,
    left: Math.round(ratio * (room.left + room.width / 2) - (block * columns) / 2 - margin - side),
    top: Math.round(ratio * (room.top + (room.height + above) / 2) - (block * rows) / 2),
  };
  for (const [name, pixels] of Object.entries(lengths)) {
    stage.style.setProperty(`--${name}`, `${pixels / ratio}px`);
  }
  for (const canvas of canvases) fill(canvas, ratio);
}

/**
 * Gives a canvas the size of its parent. It never measures itself, for its size would feed on itself.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {number} ratio
 */
function fill(canvas, ratio) {
  const box = (canvas.parentElement ?? stage).getBoundingClientRect();
  const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
  Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
