// Turns keys and fingers into buttons that go down and up. The engine does the repeating.

import { all } from "./dom.js";
import { buttonFor } from "./keys.js";
import { isShielded } from "./taps.js";

/** @import { Button } from "./pkg/index.js" */

/** @param {HTMLElement} control */
const buttonOf = (control) => /** @type {Button} */ (control.dataset.button);

/**
 * Left, right and down repeat while they are held, and a stray one does no harm.
 * @param {HTMLElement | undefined} control
 */
const isMove = (control) => control?.dataset.role === "move";

export class Controls {
  /** Whether keys and fingers count. */
  #enabled = false;
  #controls = all("[data-button]");
  /**
   * The control that each key (by its code) or finger (by its id) holds down, if any.
   * @type {Map<string | number, HTMLElement | undefined>}
   */
  #held = new Map();
  #report;
  #onPress;

  /**
   * @param {(button: Button, down: boolean) => void} report Hears of every button at each change.
   * @param {() => void} onPress
   */
  constructor(report, onPress) {
    this.#report = report;
    this.#onPress = onPress;
    // Releases will go elsewhere.
    addEventListener("blur", () => this.#releaseAll());
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#release(event.code));
    addEventListener("pointerdown", (event) => this.#pointerDown(event));
    addEventListener("pointermove", (event) => this.#pointerMove(event));
    addEventListener("pointerup", (event) => this.#release(event.pointerId));
    addEventListener("pointercancel", (event) => this.#release(event.pointerId));
    // A long press would open a menu, and a menu swallows the release of any key.
    addEventListener("contextmenu", (event) => this.#enabled && event.preventDefault());
  }

  /**
   * Switches the controls on or off. A move that is held meanwhile acts once they are on.
   * @param {boolean} enabled
   */
  enable(enabled) {
    this.#enabled = enabled;
    for (const [source, control] of this.#held) if (!isMove(control)) this.#held.delete(source);
    this.#update();
  }

  /**
   * Hides the controls that the rules have no use for.
   * @param {(button: Button) => boolean} allows
   */
  offer(allows) {
    for (const control of this.#controls) control.hidden = !allows(buttonOf(control));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    // macOS reports no releases while Command is down.
    if (event.metaKey) this.#releaseAll();
    const control = buttonFor(event);
    if (!control || !this.#controls.includes(control)) return;
    if (this.#enabled) {
      event.preventDefault();
      if (!event.repeat) this.#press(event.code, control);
    } else if (isMove(control) && !document.activeElement?.closest("label")) {
      // Not in a field, whose list could swallow the release.
      this.#hold(event.code, control);
    }
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const control = this.#under(event);
    if (!this.#enabled || !control || event.button !== 0) return;
    if (control.dataset.role !== "drop" || !isShielded(event))
      this.#press(event.pointerId, control);
  }

  /**
   * A finger that leaves a control lets go. It may slide onto a move, but never onto a drop or turn.
   * @param {PointerEvent} event
   */
  #pointerMove(event) {
    if (!this.#enabled || !this.#held.has(event.pointerId)) return;
    const control = this.#under(event);
    if (control === this.#held.get(event.pointerId)) return;
    this.#hold(event.pointerId, isMove(control) ? control : undefined);
  }

  /** @param {PointerEvent} event */
  #under(event) {
    const element = document.elementFromPoint(event.clientX, event.clientY);
    return this.#controls.find((control) => control.contains(element));
  }

  /**
   * @param {string | number} source
   * @param {HTMLElement} control
   */
  #press(source, control) {
    this.#onPress();
    this.#hold(source, control);
  }

  /**
   * @param {string | number} source
   * @param {HTMLElement | undefined} control
   */
  #hold(source, control) {
    this.#held.set(source, control);
    this.#update();
  }

  /** @param {string | number} source */
  #release(source) {
    if (this.#held.delete(source)) this.#update();
  }

  #releaseAll() {
    this.#held.clear();
    this.#update();
  }

  /** A button is down for as long as anything holds it. */
  #update() {
    const held = new Set(this.#enabled ? this.#held.values() : []);
    for (const control of this.#controls) {
      control.classList.toggle("down", held.has(control));
      this.#report(buttonOf(control), held.has(control));
    }
  }
}
