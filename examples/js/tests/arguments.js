// Gives every function every kind of wrong argument, in every place.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as engine from "tetris-core";

const { Clock, InputQueue, Match, Opponent, Playback, Playthrough, Rules, Verifier } = engine;
const rules = new Rules("modern");
const play = new Playthrough(rules, 1);
const versus = new Match(rules, 1, 100);
const [file, placement] = [play.save(), play.placements()[0]];

/** @param {number} depth */
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => ({ well: inner }), 0);
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const detached = new Uint8Array(8);
structuredClone(detached, { transfer: [detached.buffer] });

// prettier-ignore
const WRONG = [
  undefined, null, true, -1, 0.5, 2 ** 32, 2 ** 53, NaN, Infinity, -1n, 2n ** 64n, Symbol(), () => {},
  "", "\0", "\ud800", "=", "[".repeat(1e5), "x".repeat(2 ** 21), [], [null], {}, { length: 2 ** 31 },
  nested(100), nested(1e5), revoked.proxy, detached, Object.create(Uint8Array.prototype),
  new Uint8Array(3), new Uint8Array(65 << 20), new Float64Array(1), new Clock(rules), play,
  { get das() { throw new Error("from a getter"); } }, { toJSON: () => play.tick() },
  { ...placement, piece: { ...placement?.piece, kind: 31, x: 127, y: -128 } },
  { ...placement, piece: { ...placement?.piece, kind: 2 ** 31 } },
  [{ board: "", piece: { ...placement?.piece, x: 127 } }],
];

/**
 * Each object, and good arguments for each of its methods that takes any.
 * @type {[any, Record<string, unknown[]>][]}
 */
const CALLS = [
  [
    engine,
    {
      Rules: ["nes"],
      Playthrough: [rules, 1, "dig"],
      Clock: [rules],
      Match: [rules, 1, 2, "dig"],
      Opponent: [1, 1, "score"],
      Playback: [file, "modern"],
      Verifier: [rules, 1, "dig"],
      buttons: [0],
      readFumen: ["v115@bhI8KeAgH"],
      review: [file, 0, "score"],
      writeFumen: [[{ board: "" }]],
    },
  ],
  [Match, { load: [versus.save()] }],
  [Playthrough, { fromBoard: [rules, 1, ""], load: [file, "modern"] }],
  [rules, { withShapes: ["1"], allows: ["hold"] }],
  [
    play,
    {
      diagram: [[placement]],
      edit: [{ name: "level", level: 2 }],
      placementIndex: [placement],
      reseeded: [1],
      finesse: [placement, []],
      perfectClear: [100],
      perfectClearShare: [1, 100],
      path: [placement],
      play: [placement],
      tick: [0],
      restarted: [1],
      setHandling: [{}],
      receiveGarbage: [0],
      setUserData: [file],
    },
  ],
  [new InputQueue(), { set: ["left", true], tap: ["left"], take: [play] }],
  [new Clock(rules), { advance: [1] }],
  [
    new Opponent(1, 1),
    { input: [play], choose: [play], rank: [play, 1], evaluate: [play, placement] },
  ],
  [new Playback(file), { seek: [0], input: [0], extend: [new Uint8Array()] }],
  [
    versus,
    {
      aim: [0, 1],
      edit: [0, { name: "level", level: 2 }],
      play: [Array(100)],
      restarted: [1],
      seat: [0],
      setHandling: [0, {}],
      setUserData: [file],
      tick: [Array(100).fill(0)],
      forfeit: [99],
    },
  ],
  [
    new Verifier(rules, 1).withUnmetGoal(),
    {
      withHandlingLimits: [{}],
      withEdits: [() => true],
      withGarbage: [0],
      withLimit: [9],
      verify: [file],
      verifyMatch: [versus.save(), 100],
    },
  ],
];

describe("a wrong argument", () => {
  it("is tried on every method", () => {
    for (const [object, calls] of CALLS.slice(3)) {
      const members = Object.entries(
        Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)),
      );
      const names = members.filter(
        ([name, it]) => it.value?.length && !/^(constructor|_)/.test(name),
      );
      assert.deepEqual(names.map(([name]) => name).sort(), Object.keys(calls).sort());
    }
  });

  it("never traps the module, or spoils an object", () => {
    for (const [object, calls] of CALLS) {
      for (const [name, good] of Object.entries(calls)) {
        const call = (/** @type {unknown[]} */ given) =>
          /^[A-Z]/.test(name) ? new object[name](...given) : object[name](...given);
        call(good);
        for (const [place, wrong] of good.flatMap((_, at) => WRONG.map((it) => [at, it]))) {
          try {
            call(good.with(place, wrong));
          } catch (error) {
            const isPlain = error instanceof Error && error.name === "Error";
            // `instanceof` itself refuses a revoked proxy, before the module is entered.
            assert(
              isPlain || wrong === revoked.proxy,
              `${name}, ${WRONG.indexOf(wrong)}: ${error}`,
            );
          }
        }
      }
    }
    assert.equal(Playthrough.load(play.save()).pieces, 1);
  });

  it("gets a message that names it, and is never wrapped into range", () => {
    /** @type {[(game: any) => unknown, RegExp][]} */
    const cases = [
      [(game) => game.receiveGarbage(2 ** 32 + 1), /bad rows: .* 0 to 4294967295/],
      [(game) => game.receiveGarbage("1"), /bad rows/],
      [(game) => game.tick(2 ** 32), /bad input/],
      [(game) => game.tick("jump"), /bad button/],
      [(game) => game.setHandling({ sdf: 0.5 }), /bad SDF: .*inf/],
      [(game) => game.setHandling({ das: -1 }), /bad DAS/],
      [(game) => game.setHandling({ DAS: 1 }), /no "DAS"/],
      [(game) => game.play(undefined), /bad placement/],
      [() => new Rules("mine.toml"), /text of the file/],
      [(game) => game.play({ hold: false }), /bad placement/],
      [(game) => game.play({ piece: {} }), /bad kind: /],
      [() => new Playthrough(rules, 2 ** 53), /bad seed: .*bigint/],
      [() => new Playthrough(new Rules("pentomino"), 1, "four-wide"), /too wide/],
      [() => new Opponent(8, 1), /bad level: .* 1 to 7/],
    ];
    const game = new Playthrough(rules, 1);
    for (const [call, message] of cases) assert.throws(() => call(game), message);
    assert.deepEqual(game.save(), file);
  });
});
