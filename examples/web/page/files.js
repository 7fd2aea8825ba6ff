// Downloading the file of a game, and choosing one to watch.

import { byId } from "./dom.js";
import { maxFileSize } from "./pkg/index.js";

/** @import { Round } from "./round.js" */

const picker = byId("file", HTMLInputElement);
let lastUrl = "";

/** @param {Round} round */
export function download({ game, play, rival, rules }) {
  URL.revokeObjectURL(lastUrl);
  const link = document.createElement("a");
  link.href = lastUrl = URL.createObjectURL(new Blob([game.save()]));
  link.download = `${rival ? "versus" : (play.mode ?? rules.name)}-${play.score}.replay`;
  link.click();
}

/**
 * Lets a button ask for a file.
 * @param {HTMLElement} button
 * @param {(file: ArrayBuffer) => void} open It may throw.
 * @param {(error: unknown) => void} fail
 */
export function pickBy(button, open, fail) {
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Or the same file could not be chosen twice.
    picker.value = "";
    // A larger file is not even read.
    if (file && file.size > maxFileSize()) fail(`it has over ${maxFileSize() >> 20} MiB`);
    else file?.arrayBuffer().then(open).catch(fail);
  });
}
