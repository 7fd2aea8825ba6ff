import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Match, Playback, Rules, Verifier } from "tetris-core";

/** Each hard drop is a perfect clear, which sends ten rows. */
const BARS = new Rules({ preset: "modern", well: "4x20", deal: { bag_of: "I" } });

describe("a match", () => {
  it("sends each attack where its seat aims, and has seats that follow it", () => {
    const versus = new Match(BARS, 1, 3);
    const seats = [0, 1, 2].map((seat) => versus.seat(seat));
    versus.aim(0, 2);
    const events = versus.tick(["hard-drop", undefined, 0]);
    assert.deepEqual(
      events.map((own) => own.some(({ type }) => type === "attack")),
      [true, false, false],
    );
    assert.deepEqual(
      seats.map((seat) => seat.pendingGarbage),
      [0, 0, 10],
    );
    assert.deepEqual(versus.standings[2], {
      target: 0,
      sent: 0,
      received: 10,
      lastAttacker: 0,
      knockOuts: 0,
      knockedOutBy: undefined,
      hasForfeited: false,
      place: undefined,
    });
    assert.throws(() => seats[0]?.tick(), /only its match can change a seat/);
    assert.throws(() => versus.tick([0, 0]), /each of the 3 seats needs/);
    assert.throws(() => versus.aim(0, 0), /cannot aim at itself/);
  });

  it("is played by whole moves, and ends with a winner or in a draw", () => {
    const versus = new Match(
      new Rules({ goal: { lines: 1 }, well: "4x20", deal: { bag_of: "I" } }),
      1,
      2,
    );
    const flat = versus
      .seat(0)
      .placements()
      .find(({ piece }) => piece.cells.every(([, y]) => y === 0));
    const both = versus.clone();
    versus.play([undefined, flat]);
    both.play([flat, flat]);
    assert.deepEqual(
      [versus.isOver, versus.winner, both.isOver, both.winner],
      [true, 1, true, undefined],
    );
    assert.equal(both.restarted(2).isOver, false);
  });

  it("resumes, verifies, plays back and seeks", () => {
    const versus = new Match(BARS, 1, 2);
    versus.setHandling(1, { das: 50 });
    versus.tick(["hard-drop", 0]);
    const early = versus.digest;
    for (let tick = 0; tick < 9; tick++) versus.tick([0, "left"]);
    versus.forfeit(1);
    const file = versus.save();
    const verifier = new Verifier(BARS, 1).withHandlingLimits({ das: 50 });
    assert.equal(Match.load(file).digest, versus.digest);
    assert.equal(verifier.verifyMatch(file, 2).winner, 0);
    assert.throws(() => verifier.verifyMatch(file, 3), /has 2 seats, where 3 are expected/);

    const playback = new Playback(file);
    playback.seek(playback.length);
    assert.deepEqual([playback.position, playback.versus()?.winner], [10, 0]);
    playback.seek(0);
    assert.equal(playback.step()?.length, 2);
    assert.equal(playback.versus()?.digest, early);
  });

  it("lets a getter in an argument look at a seat", () => {
    const versus = new Match(BARS, 1, 2);
    const seat = versus.seat(0);
    const inputs = Object.defineProperty([0, 0], 0, { get: () => seat.score });
    assert.equal(versus.tick(inputs).length, 2);
  });
});
