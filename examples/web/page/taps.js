// Which taps count: those of every finger, but not one that was meant for the screen before.

import { byId } from "./dom.js";

/** @typedef {{ clientX: number, clientY: number }} Point */

/** Half a second is the slowest double click by default. */
const SHIELD_MILLISECONDS = 500;
/** In CSS pixels. */
const SHIELD_RADIUS = 48;

const shield = byId("shield", HTMLElement);
let shieldLeft = 0;
/** @type {Point | undefined} */
let centre;

/**
 * Makes a click of a tap. The browser would do so only for a finger that is alone on the screen.
 * @param {PointerEvent} event A "pointerup". A finger's target is the element that it went down on.
 */
export function clickOnTap({ pointerType, target, clientX, clientY }) {
  if (pointerType !== "touch" || !(target instanceof Element)) return;
  // Only the browser's own click places a caret, or opens a list.
  if (target.closest(".field")) return;
  addEventListener("touchend", preventClick, { once: true });
  const button = target.closest("button, label");
  if (!button?.contains(document.elementFromPoint(clientX, clientY))) return;
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
}

/**
 * Stops the browser's own click, which would be a second one.
 * @param {Event} touchEnd
 */
function preventClick(touchEnd) {
  if (touchEnd.cancelable) touchEnd.preventDefault();
}

/**
 * For a moment, catches the taps and clicks around a point, or everywhere. In play it lets them
 * through, and the buttons that could do harm ask `isShielded`.
 * @param {Point} [point]
 */
export function raiseShield(point) {
  centre = point;
  shield.style.clipPath = point
    ? `circle(${SHIELD_RADIUS}px at ${point.clientX}px ${point.clientY}px)`
    : "";
  shield.hidden = false;
  shieldLeft = SHIELD_MILLISECONDS;
}

/** @param {Point} point */
export function isShielded({ clientX, clientY }) {
  const distance = centre ? Math.hypot(clientX - centre.clientX, clientY - centre.clientY) : 0;
  return shieldLeft > 0 && distance <= SHIELD_RADIUS;
}

// A thumb that keeps tapping where a control was has not seen the new screen yet.
shield.addEventListener("pointerdown", (event) => {
  if (!centre && event.pointerType === "touch") shieldLeft = SHIELD_MILLISECONDS;
});

/** @param {number} milliseconds */
export function ageShield(milliseconds) {
  shieldLeft -= milliseconds;
  shield.hidden = shieldLeft <= 0;
}
