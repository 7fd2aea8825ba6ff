// The file of a game or a match, while it is watched.

import { Clock, Playback } from "./pkg/index.js";
import { gameEnding, matchEnding, messageOf, progressText, sentence } from "./words.js";

/** @import { Match, Playthrough } from "./pkg/index.js" */
/** @import { Ending } from "./words.js" */

/** A whole move takes no time, so it is shown for this many ticks. */
const TICKS_FOR_A_MOVE = 10;
/** How far a key seeks, in milliseconds. */
const STRIDE = 5000;
const SLOWEST = 0.25;
const FASTEST = 32;

export class Replay {
  /** @type {Ending | undefined} */
  ending;
  /** In times the real one. */
  speed = 1;
  /**
   * The game that is shown beside `play`.
   * @type {Playthrough | undefined}
   */
  rival;
  seat = 0;
  rivalSeat = 1;
  /** @type {Match | undefined} */
  #match;
  #playback;
  #clock;
  #ticksDue = 0;

  /** @param {ArrayBuffer} file It throws if this is no replay. */
  constructor(file) {
    this.#playback = new Playback(file);
    this.play = this.#playback.playthrough();
    this.rules = this.play.rules;
    this.#clock = new Clock(this.rules);
    this.seek(0);
    const subject = this.#match ? "a match" : this.play.mode;
    this.title = subject ? `Replay of ${subject}` : "Replay";
  }

  get position() {
    return this.#playback.position;
  }

  get length() {
    return this.#playback.length;
  }

  /**
   * Lets real time pass, and plays the steps that are due. It gives the events of the seat in the main well.
   * @param {number} milliseconds
   */
  advance(milliseconds) {
    if (this.ending) return [];
    const events = [];
    this.#ticksDue += this.#clock.advance(milliseconds) * this.speed;
    while (this.#ticksDue > 0 && !this.ending) {
      this.#ticksDue -= this.#playback.isBeforeMove ? TICKS_FOR_A_MOVE : 1;
      events.push(...this.#step());
    }
    this.#look();
    return events;
  }

  /** @param {number} position */
  seek(position) {
    this.ending = undefined;
    this.#ticksDue = 0;
    try {
      this.#playback.seek(position);
    } catch (error) {
      this.#fail(error);
    }
    this.#look();
  }

  /** @param {number} direction 1 or -1. */
  skip(direction) {
    const { isBeforeMove, position, ticks } = this.#playback;
    const ticksForAStep = isBeforeMove || (ticks === 0 && position > 0) ? TICKS_FOR_A_MOVE : 1;
    const steps = Math.max(1, Math.round(STRIDE / this.rules.tick / ticksForAStep));
    this.seek(Math.max(0, position + direction * steps));
  }

  /** @param {number} factor */
  changeSpeed(factor) {
    this.speed = Math.min(FASTEST, Math.max(SLOWEST, this.speed * factor));
  }

  #step() {
    try {
      const events = this.#playback.step();
      if (events) return events[this.seat] ?? [];
      this.#look();
      const ending = this.#match ? matchEnding(this.#match) : gameEnding(this.play, "The player");
      const reasons = ["The game was not over", progressText(this.play)];
      const reason = reasons.filter(Boolean).map(sentence).join(" ");
      this.ending = ending ?? { verdict: "End of replay", reason };
    } catch (error) {
      this.#fail(error);
    }
    return [];
  }

  /** @param {unknown} error */
  #fail(error) {
    this.ending = { verdict: "Faulty replay", reason: sentence(messageOf(error)) };
  }

  /** Takes copies to draw. */
  #look() {
    for (const copy of [this.play, this.rival, this.#match]) copy?.free();
    this.#match = this.#playback.versus();
    if (this.#match) [this.seat, this.rivalSeat] = seatsInView(this.#match);
    this.play = this.#match?.seat(this.seat) ?? this.#playback.playthrough();
    this.rival = this.#match?.seat(this.rivalSeat);
  }
}

/**
 * The first two seats that are in play, or else have the best places.
 * @param {Match} match
 * @returns {[number, number]}
 */
function seatsInView(match) {
  const seats = match.standings.map(({ place }, seat) => ({ seat, place: place ?? 0 }));
  const [best = 0, next = 1] = seats.sort((a, b) => a.place - b.place).map(({ seat }) => seat);
  return [Math.min(best, next), Math.max(best, next)];
}
