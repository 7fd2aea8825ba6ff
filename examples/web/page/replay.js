// The file of a game, while it is watched.

import { Clock, Playback } from "./pkg/index.js";
import { messageOf, progressText, sentence } from "./words.js";

/** @import { Ending } from "./words.js" */

/** Edits take no time, and a file of nothing else must not freeze the page. */
const MOST_STEPS_IN_A_FRAME = 500;
/** A whole move takes no time either, so it is shown for this many ticks. */
const TICKS_FOR_A_MOVE = 10;

export class Replay {
  /** @type {Ending | undefined} */
  ending;
  /** The file of a match has only the player's side. */
  rival = undefined;
  #playback;
  #clock;
  #ticksDue = 0;

  /** @param {ArrayBuffer} file It throws if this is no replay. */
  constructor(file) {
    this.file = file;
    this.#playback = new Playback(file);
    this.play = this.#playback.playthrough();
    this.rules = this.play.rules;
    this.#clock = new Clock(this.rules);
    this.title = this.play.mode ? `Replay of ${this.play.mode}` : "Replay";
  }

  /**
   * Lets real time pass, and plays the ticks that are due.
   * @param {number} milliseconds
   */
  advance(milliseconds) {
    if (this.ending) return [];
    const events = [];
    this.#ticksDue += this.#clock.advance(milliseconds);
    for (let steps = 0; steps < MOST_STEPS_IN_A_FRAME && !this.ending; steps++) {
      if (this.#playback.ticks >= this.#ticksDue) break;
      events.push(...this.#step());
    }
    this.play = this.#playback.playthrough();
    return events;
  }

  #step() {
    try {
      const [before, events] = [this.#playback.ticks, this.#playback.advance()];
      const isMove = this.#playback.ticks === before && events?.some(({ type }) => type === "lock");
      if (isMove) this.#ticksDue -= TICKS_FOR_A_MOVE;
      if (events) return events;
      this.ending = {
        verdict: "End of replay",
        reason: progressText(this.#playback.playthrough()),
      };
    } catch (error) {
      this.ending = { verdict: "Faulty replay", reason: sentence(messageOf(error)) };
    }
    return [];
  }
}
