// The controls of a replay: seeking and speed.

import { all, byId } from "./dom.js";

/** @import { Replay } from "./replay.js" */

const slider = byId("position", HTMLInputElement);
const buttons = all("[data-seek], [data-speed]");

/** @type {Replay | undefined} */
let replay;
let isDragged = false;

/** @param {() => void} afterSeek */
export function startTransport(afterSeek) {
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const { seek, speed } = button.dataset;
      if (speed) return replay?.changeSpeed(Number(speed));
      replay?.skip(Number(seek));
      afterSeek();
    });
  }
  slider.addEventListener("input", () => replay?.seek(slider.valueAsNumber));
  slider.addEventListener("pointerdown", () => (isDragged = true));
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => (isDragged = false));
}

/** @param {Replay | undefined} watched Without one, the controls and their keys are off. */
export function offerTransport(watched) {
  replay = watched;
  for (const control of [slider, ...buttons]) control.hidden = !watched;
  slider.max = String(watched?.length ?? 0);
}

/** @param {HTMLElement | undefined} button */
export function isTransport(button) {
  return button !== undefined && buttons.includes(button);
}

/** A replay stands still under the finger that seeks in it. */
export function isSeeking() {
  return isDragged;
}

export function drawTransport() {
  if (replay) slider.valueAsNumber = replay.position;
}
