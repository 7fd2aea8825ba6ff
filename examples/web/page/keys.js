// Finds the button that a key stands for. Buttons list their keys in data-keys.

import { all } from "./dom.js";

const buttons = all("[data-keys]");

/** @param {string} code */
function bound(code) {
  return buttons.filter((it) => it.dataset.keys?.split(" ").includes(code));
}

/**
 * A key goes by its letter, so that the legend is right on any layout. If the page has no use for
 * that letter, as with every Cyrillic one, the key goes by its place on a QWERTY keyboard.
 *
 * @param {KeyboardEvent} event
 * @returns {HTMLElement | undefined} The last button that has the key and is on offer.
 */
export function buttonFor(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const byLetter = bound(`Key${event.key.toUpperCase()}`);
  return (byLetter.length > 0 ? byLetter : bound(event.code)).findLast((it) => !it.hidden);
}
