// Seed 1 starts the Guideline with an S in columns 3 to 5.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Clock, InputQueue, Opponent, Playthrough, Rules } from "tetris-core";
import { modes, presets, readFumen, writeFumen } from "tetris-core";

const GUIDELINE = new Rules("guideline");
const SLOT = "####......\n###...####\n####.#####";

/** @param {string} queue */
const dealing = (queue) => new Rules({ preset: "modern", deal: { bag_of: queue } });

describe("rules", () => {
  it("are the same from a file and from an object", () => {
    const rules = new Rules({ preset: "modern", well: "8x16", scoring: { combo: 100 } });
    const file = 'preset = "modern"\nwell = "8x16"\nscoring.combo = 100\n';
    assert.deepEqual([String(rules), String(new Rules(file))], [file, file]);
    assert.deepEqual([rules.columns, rules.rows - rules.headroom], [8, 16]);
  });

  it("name the key or the line of a mistake", () => {
    assert.throws(() => new Rules({ preview: 3 }), /bad rules: preview: .* there is previews$/);
    assert.throws(() => new Rules("\nwell = '3x3'"), /bad rules: line 2, well: /);
    assert.throws(() => new Rules({ scoring: { combo: null } }), /scoring: it has no value/);
    assert.throws(() => new Rules({ scoring: { combo: NaN } }), /scoring.combo: /);
    assert.equal(String(new Rules({ soft_drop: Infinity })), String(new Rules("soft_drop = inf")));
    assert.throws(() => new Rules({ preset: "nes", lock_delay: "1s" }), /unless lock_down/);
    assert.throws(() => new Rules('{"preset": "nes"}'), /JSON/);
    assert.throws(() => new Rules("chess"), /the presets are guideline, /);
  });

  it("tell their pieces, buttons and handling", () => {
    const own = GUIDELINE.withShapes("11|10");
    assert.deepEqual(
      own.kinds.map(({ cells }) => cells.sort().join(" ")),
      ["0,0 0,1 1,1"],
    );
    assert.equal(new Rules("bomb").kinds[7]?.blast, 1);
    assert.deepEqual([GUIDELINE.allows("hold"), new Rules("nes").allows("hold")], [true, false]);
    assert.deepEqual([Math.round(GUIDELINE.handling.das), GUIDELINE.handling.sdf], [167, 20]);
  });
});

describe("a playthrough", () => {
  it("shows the piece, its ghost and locked blocks in the well", () => {
    const play = Playthrough.fromBoard(dealing("O"), 1, "#J........");
    const filled = [...play.well().entries()].filter(([, tile]) => tile > 0);
    const piece = (play.piece?.cells ?? []).map(([x, y]) => 10 * y + x).sort();
    assert.deepEqual(filled, [
      [0, 63],
      [1, 2],
      ...[4, 5, 14, 15].map((index) => [index, (3 << 6) + 4]),
      ...piece.map((index) => [index, (2 << 6) + 4]),
    ]);
  });

  it("tells what each press did", () => {
    const play = new Playthrough(GUIDELINE, 1);
    assert.deepEqual(play.tick(), []);
    assert.deepEqual(play.tick("left"), [{ type: "shift", direction: "left" }]);
    assert.deepEqual(play.tick("clockwise"), [{ type: "turn", kick: 0, spin: "none" }]);
    assert.deepEqual(play.tick("hold"), [{ type: "hold" }, { type: "spawn" }]);
    assert.deepEqual(play.tick("hold"), [{ type: "refusal", button: "hold" }]);
    assert.deepEqual([play.held, play.canHold], [4, false]);
    const types = play.tick("hard-drop").map(({ type }) => type);
    assert.deepEqual(types, ["hard-drop", "fall", "landing", "lock", "spawn"]);
  });

  it("finds a T-spin, and scores it alike by its path and as a whole move", () => {
    const play = Playthrough.fromBoard(dealing("T"), 1, SLOT);
    play.receiveGarbage(1);
    const slot = play
      .placements()
      .find(({ spin, piece }) => spin === "full" && piece.orientation === "south");
    assert(slot);
    const byKeys = play.clone();
    const events = play.play(slot);
    const clear = events.find((event) => event.type === "clear");
    assert.deepEqual(
      [clear?.label, clear?.rows, clear?.blocks.length],
      ["T-spin double", [0, 1], 20],
    );
    assert.deepEqual(
      events.find(({ type }) => type === "attack"),
      { type: "attack", rows: 4, sent: 3 },
    );

    assert.equal(byKeys.pieces, 0, "a clone is a game of its own");
    for (const button of byKeys.path(slot)) byKeys.tick(button);
    assert.deepEqual([byKeys.board, byKeys.stats], ["####......", play.stats]);
    assert.throws(() => play.play(slot), /cannot reach/);
  });

  it("repeats a held key by the player's handling, at the pace of the clock", () => {
    const [play, keys, clock] = [
      new Playthrough(GUIDELINE, 1),
      new InputQueue(),
      new Clock(GUIDELINE),
    ];
    play.setHandling({ das: 1000 / 30, arr: "0f" });
    keys.set("left", true);
    const columns = [17, 8, 9, 17].map((milliseconds) => {
      for (let due = clock.advance(milliseconds); due > 0; due--) play.tick(keys.take(play));
      return play.piece?.x;
    });
    assert.deepEqual(columns, [2, 2, 2, 0]);
  });

  it("tells a mode's progress", () => {
    assert.deepEqual(new Playthrough(GUIDELINE, 1, "dig").progress, {
      label: "rows dug",
      count: 0,
      goal: 100,
      nextIn: undefined,
    });
    const play = new Playthrough(GUIDELINE, 1, "survival");
    for (let tick = 0; tick < 60; tick++) play.tick();
    assert.deepEqual(play.progress, { label: "rows risen", count: 0, goal: undefined, nextIn: 3000 });
  });

  it("lets the opponent clear lines under every preset and in every mode", () => {
    const games = [
      ...presets().map((name) => new Playthrough(new Rules(name), 1)),
      ...modes().map(({ name }) => new Playthrough(GUIDELINE, 1, name)),
    ];
    for (const play of games) {
      const bot = new Opponent(5, 1, "survival");
      while (play.pieces < 25 && !play.gameOver) play.tick(bot.input(play));
      assert(play.lines > 0 && !play.gameOver, `${play.rules.name} ${play.mode}\n${play}`);
    }
  });

  it("takes the opponent's whole move", () => {
    const play = Playthrough.fromBoard(dealing("T"), 1, SLOT);
    const move = new Opponent(7, 1).choose(play);
    assert(move);
    play.play(move);
    assert.equal(play.pieces, 1);
  });
});

describe("fumen", () => {
  it("is read from a link, written, and played", () => {
    const pages = readFumen("https://harddrop.com/fumen/?v115@bhI8KeAgH");
    assert.deepEqual(pages, [{ board: "#########.", piece: undefined, comment: "" }]);
    assert.equal(writeFumen(pages), "v115@bhI8KeAgH");
    assert.equal(Playthrough.fromBoard(GUIDELINE, 1, "v115@bhI8KeAgH").board, "#########.");
  });

  it("keeps a piece and a comment", () => {
    const piece = new Playthrough(GUIDELINE, 1).placements()[0]?.piece;
    const pages = [{ board: "", piece, comment: "こんにちは" }];
    assert.deepEqual(readFumen(writeFumen(pages)), pages);
  });
});
