// Puzzles, and the analysis.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Opponent, Playthrough, Rules, Verifier } from "tetris-core";
import { readFumen, review, writeFumen } from "tetris-core";

const [I, O, S, T] = [0, 3, 4, 5];
const OPENER = "######..../#######.../########../#######...";

/** @param {Record<string, unknown>} puzzle */
const rulesOf = (puzzle) => new Rules({ preset: "modern", mode: { puzzle } });

describe("a puzzle", () => {
  it("takes the queue and the hold of a quiz", () => {
    const board = writeFumen([{ board: "", comment: "#Q=[S](T)IO" }]);
    const fromBoard = Playthrough.fromBoard(new Rules("modern"), 1, board);
    for (const play of [fromBoard, new Playthrough(rulesOf({ board }), 1)]) {
      assert.deepEqual([play.held, play.piece?.kind, play.previews], [S, T, [I, O]]);
    }
  });

  it("is solved by its hints, and verifies", () => {
    const rules = rulesOf({ board: OPENER, queue: "SITJ", goal: "perfect-clear" });
    const play = new Playthrough(rules, 1);
    for (let next = play.hint(); next; next = play.hint()) {
      for (const button of play.path(next)) play.tick(button);
    }
    const checked = new Verifier(rules, 1).verify(play.save());
    assert.deepEqual([checked.mode, checked.gameOver], ["puzzle", "lines-cleared"]);
  });

  it("starts again from the rules of its playthrough", () => {
    const play = new Playthrough(rulesOf({ board: OPENER, queue: "SITJ" }), 1);
    assert.equal(new Playthrough(play.rules, 1).board, OPENER.replaceAll("/", "\n"));
  });

  it("names the key that is wrong", () => {
    assert.throws(() => rulesOf({ queue: "TIX" }), /mode\.puzzle\.queue: 'X'/);
  });
});

describe("the analysis", () => {
  it("finds a perfect clear, or says why not", () => {
    const play = new Playthrough(rulesOf({ board: OPENER, queue: "SITJ" }), 1);
    const { result, moves } = play.perfectClear();
    assert.deepEqual([result, readFumen(play.diagram(moves)).length], ["found", 3]);
    assert.equal(play.perfectClear(1).result, "out-of-nodes");
    assert.equal(new Playthrough(rulesOf({ queue: "SZ" }), 1).perfectClear().result, "impossible");
    for (const move of moves) play.play(move);
    assert.equal(play.board, "");
  });

  it("counts the queues that have one", () => {
    const play = Playthrough.fromBoard(new Rules("guideline"), 1, OPENER);
    assert.deepEqual(play.perfectClearShare(4), { solved: 514, undecided: 0, total: 840 });
    assert.throws(() => play.perfectClearShare(8), /from 1 to 7/);
  });

  it("ranks moves, and gives each the value that it has by itself", () => {
    const play = new Playthrough(new Rules("guideline"), 1);
    const coach = new Opponent(4, 0);
    const [best, second] = coach.rank(play, 2);
    assert(best && second?.moves[0] && best.value >= second.value);
    assert.deepEqual(coach.evaluate(play, second.moves[0]), second);
  });

  it("tells the finesse faults of a lock, live and in a review", () => {
    const play = new Playthrough(rulesOf({ queue: "OO" }), 1);
    const before = play.clone();
    const keys = /** @type {const} */ (["left", "left", "left", "left", "hard-drop"]);
    const lock = keys.flatMap((key) => play.tick(key)).find((event) => event.type === "lock");
    assert(lock);
    const best = [
      { button: "left", toWall: true },
      { button: "hard-drop", toWall: false },
    ];
    assert.deepEqual(before.finesse(lock, keys), { presses: 4, faults: 3, best });
    assert.deepEqual(review(play.save())[0]?.finesse, { presses: 4, faults: 3, best });
  });
});
