// Beside the well: hold, the previews and the piece statistics.

import { GREY, WHITE, colourOf, square } from "./brush.js";

/** @import { Brush, Rect } from "./brush.js" */
/** @import { Kind, Playthrough } from "./pkg/index.js" */
/** @import { Look } from "./well.js" */
/** @typedef {(brush: Brush, look: Look, play: Playthrough) => void} Panel */

/** In CSS pixels. */
const [SMALLEST_TEXT, LOWEST_ROW] = [12, 17];

/** @type {Panel} */
export function drawHold(brush, { kinds }, { held, canHold }) {
  const area = brush.wipe();
  if (held === undefined) return;
  for (const cell of preview(area, kinds, held)) {
    if (canHold) brush.cell(cell, kinds, held);
    else brush.block(cell, GREY);
  }
}

/** @type {Panel} */
export function drawNext(brush, { kinds, previews }, play) {
  const area = brush.wipe();
  play.previews.forEach((kind, index) => {
    for (const cell of preview(row(area, index, previews), kinds, kind))
      brush.cell(cell, kinds, kind);
  });
}

/**
 * A row for each kind: its picture, its count, and a bar that compares it with the commonest. If
 * they do not all fit, the last row says how many more there are.
 * @type {Panel}
 */
export function drawStats(brush, { kinds }, play) {
  const area = brush.wipe();
  const counts = play.stats.pieces;
  const rows = Math.min(kinds.length, Math.floor(area.height / (LOWEST_ROW * devicePixelRatio)));
  const shown = rows < kinds.length ? rows - 1 : rows;
  const [margin, half] = [Math.floor(area.width / 10), Math.floor(area.width / 2)];

  counts.slice(0, rows).forEach((count, kind) => {
    const whole = row(area, kind, rows);
    const thickness = Math.max(1, Math.floor(whole.height / 20));
    const top = { ...whole, height: whole.height - 3 * thickness };
    const roomy = Math.min(area.width / 6, top.height * 0.8);
    const height = Math.ceil(Math.max(SMALLEST_TEXT * devicePixelRatio, roomy));
    const text = { x: half, y: top.y + ((top.height - height) >> 1), width: half - margin, height };
    if (kind === shown) {
      return brush.label(
        { ...text, x: margin, width: 2 * text.width },
        `${kinds.length - shown} more`,
      );
    }
    brush.label(text, String(count));
    for (const cell of preview({ ...top, x: margin >> 1, width: half }, kinds, kind)) {
      brush.cell(cell, kinds, kind);
    }
    const bar = { x: margin, y: top.y + top.height, width: 2 * text.width, height: thickness };
    const filled = Math.floor((bar.width * count) / Math.max(1, ...counts));
    brush.fill(bar, WHITE, 0.07);
    brush.fill({ ...bar, width: filled }, colourOf(kind), 0.8);
  });
}

/**
 * @param {Rect} area
 * @param {number} index
 * @param {number} count
 */
function row(area, index, count) {
  const height = Math.floor(area.height / count);
  return { ...area, y: area.y + index * height, height };
}

/**
 * The cells of a kind, centred in a slot, at a scale that suits every kind.
 * @param {Rect} slot
 * @param {Kind[]} kinds
 * @param {number} kind
 */
function preview(slot, kinds, kind) {
  const { cells = [], width = 0, height = 0 } = kinds[kind] ?? {};
  const sizes = kinds.flatMap((it) => [
    slot.width / (it.width + 1),
    slot.height / (it.height + 0.5),
  ]);
  const block = Math.floor(Math.min(...sizes));
  const left = slot.x + Math.floor((slot.width - width * block) / 2);
  const bottom = slot.y + Math.floor((slot.height + height * block) / 2);
  return cells.map(([x, y]) => square(left + x * block, bottom - (y + 1) * block, block));
}
