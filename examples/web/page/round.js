// One game that a person or the bot plays, alone or in a match. Start reading here.

import { Clock, InputQueue, Opponent } from "./pkg/index.js";
import { capitalised, endingOf } from "./words.js";

/** @import { GameEvent, Playthrough } from "./pkg/index.js" */

/** The level of self-play: slow enough for the eye, and good enough to last. */
const SELF_PLAY = 5;

export class Round {
  keys = new InputQueue();
  #clock;
  #match;
  /** @type {Opponent | undefined} */
  #autopilot;

  /**
   * @param {Playthrough} play A new game.
   * @param {number} [level] The level of the opponent, who gets the same pieces.
   */
  constructor(play, level) {
    this.play = play;
    this.rules = play.rules;
    this.#clock = new Clock(this.rules);
    this.#match =
      level === undefined ? undefined : { bot: new Opponent(level, 0), rival: play.clone() };
    this.title = this.#match ? `Versus level ${level}` : capitalised(play.mode ?? "");
  }

  get rival() {
    return this.#match?.rival;
  }

  get ending() {
    return endingOf(this.play, this.rival);
  }

  /** @param {boolean} on Whether the bot plays in the player's place. */
  setSelfPlay(on) {
    const style = this.#match ? "attack" : "survival";
    this.#autopilot = on ? (this.#autopilot ?? new Opponent(SELF_PLAY, 0, style)) : undefined;
  }

  /**
   * Lets real time pass, and plays the ticks that are due.
   * @param {number} milliseconds
   */
  advance(milliseconds) {
    const events = [];
    for (let due = this.#clock.advance(milliseconds); due > 0 && !this.ending; due--) {
      const keys = this.keys.take(this.play);
      const own = this.play.tick(this.#autopilot?.input(this.play) ?? keys);
      events.push(...own);
      if (!this.#match) continue;
      const { bot, rival } = this.#match;
      send(rival.tick(bot.input(rival)), this.play);
      send(own, rival);
    }
    return events;
  }
}

/**
 * @param {readonly GameEvent[]} events
 * @param {Playthrough} target
 */
function send(events, target) {
  for (const event of events) if (event.type === "attack") target.receiveGarbage(event.sent);
}
