// Editing a game, streaming it, and asking what a search or a learner needs.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Match, Opponent, Playback, Playthrough, Rules, Verifier } from "tetris-core";
import { buttons, presets } from "tetris-core";

const MODERN = new Rules("modern");
const [I, O, S, T] = [0, 3, 4, 5];

describe("an edit", () => {
  it("sets up a position, which the replay holds", () => {
    const play = new Playthrough(MODERN, 1);
    play.edit({ name: "field", board: "#####....." });
    play.edit({ name: "cell", x: 9, y: 0, tile: T + 1 });
    play.edit({ name: "raise-garbage", rows: 1, hole: 2 });
    play.edit({ name: "queue-garbage", rows: 3, hole: 0 });
    play.edit({ name: "piece", kind: I });
    play.edit({ name: "queue", kinds: [O, O, S] });
    play.edit({ name: "hold", kind: T });
    play.edit({ name: "level", level: 7 });
    play.edit({ name: "add-score", points: 5 });
    play.edit({ name: "streak", streak: { combo: 2, backToBack: true } });

    const playback = new Playback(play.save());
    while (playback.advance());
    for (const game of [play, playback.playthrough()]) {
      assert.equal(game.board, "#####....T\n##.#######");
      assert.deepEqual([game.piece?.kind, game.held, game.previews.slice(0, 3)], [I, T, [O, O, S]]);
      assert.deepEqual([game.level, game.score, game.pendingGarbage], [7, 5, 3]);
      assert.deepEqual(game.streak, { combo: 2, backToBack: true, chain: 1 });
    }
    assert.throws(() => new Verifier(MODERN, 1).verify(play.save()), /field/);
  });

  it("gives its events, and can end a game and resume it", () => {
    const play = Playthrough.fromBoard(MODERN, 1, "#########.");
    play.edit({ name: "cell", x: 9, y: 0, tile: 63 });
    assert(play.edit({ name: "clear-rows" }).some(({ type }) => type === "clear"));
    assert.deepEqual(play.edit({ name: "end", reason: "time-up" }), [
      { type: "game-over", reason: "time-up" },
    ]);
    assert.deepEqual([play.tick(0), play.tick()], [[], []]);
    play.edit({ name: "resume-with", kind: O });
    assert.deepEqual([play.gameOver, play.piece?.kind], [undefined, O]);
  });

  it("is refused with the cause, and changes nothing", () => {
    /** @type {[any, RegExp][]} */
    const cases = [
      [{}, /bad `name` of an edit/],
      [{ name: "jump" }, /one of cell, field, /],
      [{ name: "hold", piece: T }, /it has name, kind, but no "piece"/],
      [{ name: "raise-garbage", rows: 1, hole: 10 }, /bad hole.* 0 to 9/],
      [{ name: "cell", x: 0, y: 0, tile: 40 }, /bad tile/],
      [{ name: "cell", x: 10, y: 0, tile: 1 }, /outside/],
      [{ name: "raise-garbage", rows: -1, hole: 0 }, /bad rows/],
      [{ name: "streak", streak: { back_to_back: true } }, /but no "back_to_back"/],
    ];
    const play = new Playthrough(MODERN, 1);
    const before = play.save();
    for (const [edit, message] of cases) assert.throws(() => play.edit(edit), message);
    assert.deepEqual(play.save(), before);
  });

  it("changes one seat of a match", () => {
    const versus = new Match(MODERN, 1, 2);
    versus.edit(1, { name: "raise-garbage", rows: 1, hole: 0 });
    assert.deepEqual([versus.seat(0).board, versus.seat(1).board], ["", ".#########"]);
  });
});

describe("a spectator", () => {
  it("joins late, follows the stream, and sees the keys of each seat", () => {
    const versus = new Match(MODERN, 1, 2);
    versus.tick(["left", "right"]);
    const playback = new Playback(versus.save());
    for (let round = 0; round < 3; round++) {
      versus.tick([undefined, "hard-drop"]);
      playback.extend(versus.stream());
      while (playback.position < playback.length) playback.step();
      assert.equal(playback.versus()?.digest, versus.digest);
      assert.deepEqual(buttons(playback.input(1) ?? 0), { held: [], pressed: ["hard-drop"] });
      assert.equal(playback.input(), 0);
    }
  });

  it("gets from the stream of a game the start of its file", () => {
    const play = new Playthrough(MODERN, 1);
    play.tick("hard-drop");
    const streamed = play.stream();
    assert(streamed.length > 0);
    assert.deepEqual(play.save().subarray(0, streamed.length), streamed);
  });
});

describe("a search", () => {
  it("gets a copy with the known pieces and the bag, and another future", () => {
    const play = new Playthrough(MODERN, 1, "dig");
    play.tick("hard-drop");
    play.tick("hard-drop");
    assert.equal(play.bag?.length, 6);
    assert.equal(new Playthrough(new Rules("nes"), 1).bag, undefined);

    const futures = [1, 2, 3].map((seed) => {
      const copy = play.reseeded(seed);
      assert.deepEqual(
        [copy.board, copy.previews, copy.bag],
        [play.board, play.previews, play.bag],
      );
      for (let piece = 0; piece < 4; piece++) copy.tick("hard-drop");
      const playback = new Playback(copy.save());
      playback.seek(playback.length);
      assert.equal(String(playback.playthrough()), String(copy));
      return copy.previews.join();
    });
    assert.equal(new Set(futures).size, 3);
  });

  it("gets the features and the board of each placement", () => {
    const play = Playthrough.fromBoard(MODERN, 1, "#.........\n######....");
    play.edit({ name: "piece", kind: I });
    const candidates = play.candidates();
    assert.deepEqual(
      candidates.map(({ placement }) => placement),
      play.placements(),
    );
    const clearing = candidates.filter(({ features }) => features.lines > 0 && !features.hold);
    assert.deepEqual(
      clearing.map(({ board, features }) => [board, features.eroded_cells, features.height]),
      [["#.........", 4, 1]],
    );
  });

  it("finds each lock of a game by keys among the placements", () => {
    const play = new Playthrough(MODERN, 1);
    let turnedOtherwise = 0;
    for (let piece = 0; piece < 7; piece++) {
      const before = play.clone();
      if (piece === 3) play.tick("hold");
      play.tick("half-turn");
      const lock = play.tick("hard-drop").find((event) => event.type === "lock");
      assert(lock);
      const found = before.placements()[before.placementIndex(lock) ?? -1];
      assert(found);
      turnedOtherwise += Number(found.piece.orientation !== lock.piece.orientation);
      before.play(found);
      assert.deepEqual([before.board, found.hold], [play.board, piece === 3]);
    }
    assert(turnedOtherwise > 0);
    const elsewhere = new Opponent(1, 1).choose(play);
    assert(elsewhere);
    elsewhere.piece.y += 5;
    assert.equal(play.placementIndex(elsewhere), undefined);
  });
});

describe("a handling", () => {
  it("goes back in as it came out, and a game tells the one in force", () => {
    for (const name of presets()) {
      const { handling } = new Rules(name);
      const play = new Playthrough(MODERN, 1);
      play.setHandling(handling);
      assert.deepEqual(play.handling, handling, name);
    }
    const play = new Playthrough(MODERN, 1);
    play.setHandling({ sdf: Infinity, dasCut: "3f" });
    assert.deepEqual(play.handling, { ...MODERN.handling, sdf: "inf", dasCut: 50 });
  });
});
