// Downloading the file of a game, and choosing one to watch.

import { byId } from "./dom.js";

/** @import { Playthrough } from "./pkg/index.js" */

/** The engine's limit. A larger file is not even read. */
const MOST_BYTES = 64 << 20;

const picker = byId("file", HTMLInputElement);
let lastUrl = "";

/** @param {Playthrough} play */
export function download(play) {
  URL.revokeObjectURL(lastUrl);
  const link = document.createElement("a");
  link.href = lastUrl = URL.createObjectURL(new Blob([play.save()]));
  link.download = `${play.mode ?? play.rules.name}-${play.score}.replay`;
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
    if (file && file.size > MOST_BYTES) fail("it has over 64 MiB");
    else file?.arrayBuffer().then(open).catch(fail);
  });
}
