// Sizes the board so that a block is a whole number of device pixels.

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
  stage.style.setProperty("--block", `${block / ratio}px`);

  for (const canvas of canvases) {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  }
}
