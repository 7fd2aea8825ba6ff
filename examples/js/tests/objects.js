// How the package's objects live among JavaScript's own.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setImmediate } from "node:timers/promises";
import { inspect } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { InputQueue, Opponent, Playback, Playthrough, Rules, Verifier } from "tetris-core";

const MODERN = new Rules("modern");

describe("an object", () => {
  it("that is no plain data is not taken for the default rules", () => {
    /** @type {any[]} */
    const others = [Promise.resolve("nes"), new File(["nes"], "a"), new Map(), new ArrayBuffer(8)];
    for (const other of others) {
      const message = new RegExp(`bad rules: .* this is a ${other.constructor.name}`);
      assert.throws(() => new Rules(other), message);
    }
  });

  it("from another realm is read", () => {
    const file = new Playthrough(MODERN, 7).save();
    const foreign = runInNewContext("Uint8Array.from(file)", { file });
    assert.equal(Playthrough.load(foreign).seed, "7");
    assert.equal(Playthrough.load(foreign.buffer).seed, "7");
    assert.equal(new Rules(runInNewContext("({ previews: 2 })")).previews, 2);
  });

  it("gives the same rules at each read, so that a drawing loop takes no memory", () => {
    const play = new Playthrough(MODERN, 1, "matrix");
    const first = play.rules;
    first.free();
    play.tick("hard-drop");
    assert(play.rules === first && first.columns === 8);
  });

  it("gives the same error however often it is used after it was freed", () => {
    const [freed, other] = [new Playthrough(MODERN, 1), new Playthrough(MODERN, 1)];
    freed.free();
    freed.free();
    const keys = new InputQueue();
    for (let call = 0; call < 5000; call++) {
      assert.throws(() => freed.tick(0), /this Playthrough has been freed/);
      assert.throws(() => freed.save(), /this Playthrough has been freed/);
      assert.throws(() => freed.score, /this Playthrough has been freed/);
      assert.throws(() => keys.take(freed), /expected instance of Playthrough/);
    }
    other.tick("hard-drop");
    assert.equal(Playthrough.load(other.save()).pieces, 1);
  });

  it("is collected although its callback can reach it", async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const file = new Playthrough(MODERN, 1).save();
    const weak = (() => {
      /** @type {Verifier} */
      const verifier = new Verifier(MODERN, 1).withEdits(() => Boolean(verifier)).withLimit(9);
      verifier.verify(file);
      return new WeakRef(verifier);
    })();
    await setImmediate();
    collect();
    assert.equal(weak.deref(), undefined);
  });

  it("tells its state in the console", () => {
    const play = new Playthrough(MODERN, 1);
    play.tick("hard-drop");
    assert.match(inspect(play), /^Playthrough \{.* pieces: 1,.*\}\n/s);
    assert(inspect(play).endsWith(String(play)));
    assert.match(inspect(MODERN), /name: 'modern'/);
  });

  it("gives the same events, where they are shared, as a playback does", () => {
    const play = new Playthrough(MODERN, 1, "dig");
    const bot = new Opponent(3, 1, "survival");
    const ticks = [];
    while (play.pieces < 20) ticks.push(play.tick(bot.input(play)));

    const playback = new Playback(play.save());
    playback.seek(0); // The mode fills the well.
    for (const events of ticks) assert.deepEqual([events], playback.step());
    const types = new Set(ticks.flat().map(({ type }) => type));
    assert(types.size >= 9, [...types].join());
  });
});
