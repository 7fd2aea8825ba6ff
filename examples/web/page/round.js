// One game that a person or the bot plays, alone or in a match. Start reading here.

import { Clock, InputQueue, Match, Opponent } from "./pkg/index.js";
import { beforeLastLock } from "./puzzle.js";
import { capitalised, gameEnding, matchEnding } from "./words.js";

/** @import { OwnHandling, Placement, Playthrough } from "./pkg/index.js" */

/** The level of self-play: slow enough for the eye, and good enough to last. */
const SELF_PLAY = 5;

export class Round {
  keys = new InputQueue();
  /** Whether the bot has played any of it in the player's place. */
  wasSelfPlayed = false;
  /**
   * The move that is on show, until the next lock.
   * @type {Placement | undefined}
   */
  hint;
  #clock;
  #opponent;
  /** @type {Opponent | undefined} */
  #autopilot;

  /**
   * @param {Playthrough | Match} game In a match, the player has the first seat.
   * @param {number} [level] That of the opponent in the second.
   */
  constructor(game, level) {
    this.game = game;
    this.play = game instanceof Match ? game.seat(0) : game;
    this.rival = game instanceof Match ? game.seat(1) : undefined;
    this.rules = this.play.rules;
    this.#clock = new Clock(this.rules);
    this.#opponent = level === undefined ? undefined : new Opponent(level, 0);
    this.title = this.rival ? `Versus level ${level}` : capitalised(this.play.mode ?? "");
  }

  get isPuzzle() {
    return !this.rival && this.play.mode === "puzzle";
  }

  /** Takes the last piece of a puzzle back. */
  undo() {
    this.game = this.play = beforeLastLock(this.play);
    this.hint = undefined;
  }

  get ending() {
    const player = this.wasSelfPlayed ? "Self-play" : "You";
    return this.game instanceof Match
      ? matchEnding(this.game, [player, "The bot"])
      : gameEnding(this.play, player);
  }

  /** @param {boolean} on Whether the bot plays in the player's place. */
  setSelfPlay(on) {
    const style = this.rival ? "attack" : "survival";
    this.#autopilot = on ? (this.#autopilot ?? new Opponent(SELF_PLAY, 0, style)) : undefined;
  }

  /** @param {OwnHandling} handling */
  setHandling(handling) {
    if (this.#isOver()) return;
    if (this.game instanceof Match) this.game.setHandling(0, handling);
    else this.game.setHandling(handling);
  }

  /**
   * Lets real time pass, and plays the ticks that are due. It gives the player's events.
   * @param {number} milliseconds
   */
  advance(milliseconds) {
    const events = [];
    for (let due = this.#clock.advance(milliseconds); due > 0 && !this.#isOver(); due--) {
      const keys = this.keys.take(this.play);
      this.wasSelfPlayed ||= this.#autopilot !== undefined;
      events.push(...this.#tick(this.#autopilot?.input(this.play) ?? keys));
    }
    if (events.some(({ type }) => type === "lock")) this.hint = undefined;
    return events;
  }

  /** @param {number} input */
  #tick(input) {
    if (!(this.game instanceof Match)) return this.game.tick(input);
    const answer = this.rival && this.#opponent?.input(this.rival);
    return this.game.tick([input, answer])[0] ?? [];
  }

  #isOver() {
    return this.game instanceof Match ? this.game.isOver : this.game.gameOver !== undefined;
  }
}
