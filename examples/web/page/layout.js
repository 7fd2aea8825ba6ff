// Sizes and places the board so that every block covers whole device pixels.

import { byId } from "./dom.js";

/** The board with its side panels, in blocks. */
const COLUMNS = 18;
const ROWS = 22;

const stage = byId("stage", HTMLElement);

/**
 * Call this on every frame. It changes nothing while the sizes are right, and so it follows
 * resizing, zooming and a move to another monitor without a listener for each.
 *
 * @param {HTMLCanvasElement[]} canvases
 */
export function fit(canvases) {
  const ratio = window.devicePixelRatio;
  const room = stage.getBoundingClientRect();
  const block = Math.max(1, Math.floor(ratio * Math.min(room.width / COLUMNS, room.height / ROWS)));
  const lengths = {
    pixel: 1,
    block,
    left: Math.round(ratio * (room.left + room.width / 2) - (block * COLUMNS) / 2),
    top: Math.round(ratio * (room.top + room.height / 2) - (block * ROWS) / 2),
  };
  for (const [name, pixels] of Object.entries(lengths)) {
    stage.style.setProperty(`--${name}`, `${pixels / ratio}px`);
  }

  for (const canvas of canvases) {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
  }
}
