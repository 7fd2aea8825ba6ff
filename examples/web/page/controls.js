// Turns keys and fingers into buttons that go down and up. The engine does the repeating.

import { all } from "./dom.js";
import { buttonFor } from "./keys.js";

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

  /** @param {(button: string, down: boolean) => void} report */
  constructor(report) {
    this.#report = report;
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
   * Switches the controls on or off. Either way, everything is let go.
   * @param {boolean} enabled
   */
  enable(enabled) {
    this.#enabled = enabled;
    this.#releaseAll();
  }

  /**
   * Hides the controls that the rules have no use for.
   * @param {(button: string) => boolean} allows
   */
  offer(allows) {
    for (const control of this.#controls) control.hidden = !allows(control.dataset.button ?? "");
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    // macOS reports no releases while Command is down.
    if (event.metaKey) this.#releaseAll();
    const control = buttonFor(event);
    if (!this.#enabled || !control || !this.#controls.includes(control)) return;
    event.preventDefault();
    if (!event.repeat) this.#hold(event.code, control);
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const control = this.#under(event);
    if (this.#enabled && control && event.button === 0) this.#hold(event.pointerId, control);
  }

  /**
   * A finger that leaves a control lets go. It may slide onto a move, but never onto a drop or turn.
   * @param {PointerEvent} event
   */
  #pointerMove(event) {
    if (!this.#held.has(event.pointerId)) return;
    const control = this.#under(event);
    if (control === this.#held.get(event.pointerId)) return;
    this.#hold(event.pointerId, control?.hasAttribute("data-slide") ? control : undefined);
  }

  /** @param {PointerEvent} event */
  #under(event) {
    const element = document.elementFromPoint(event.clientX, event.clientY);
    return this.#controls.find((control) => control.contains(element));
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
    const held = new Set(this.#held.values());
    for (const control of this.#controls) {
      control.classList.toggle("down", held.has(control));
      this.#report(control.dataset.button ?? "", held.has(control));
    }
  }
}
