import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { Playback, Playthrough, Rules, Verifier } from "tetris-core";

const RULES = new Rules("modern");
const RELEASED = "../../../tetris-core/tests/data/formats-v1";
const SEED = 2n ** 64n - 1n;

/** @param {(play: Playthrough) => void} [meddle] */
function played(meddle) {
  const play = new Playthrough(RULES, SEED, "dig");
  meddle?.(play);
  for (let piece = 0; piece < 3; piece++) play.tick("hard-drop");
  return play;
}

describe("a file", () => {
  const verifier = new Verifier(RULES, String(SEED), "dig").withUnmetGoal();

  it("resumes, plays back and verifies, with the user's own bytes", () => {
    const play = played((play) => play.setUserData(Uint8Array.of(1, 2)));
    const playback = new Playback(play.save().buffer);
    while (playback.advance());
    assert.equal(playback.ticks, 3);
    for (const copy of [
      Playthrough.load(play.save()),
      playback.playthrough(),
      verifier.verify(play.save()),
    ]) {
      assert.deepEqual(
        [String(copy), copy.mode, [...copy.userData]],
        [String(play), "dig", [1, 2]],
      );
    }
  });

  it("is refused if it is damaged, too long, or of another game", () => {
    const file = played().save();
    assert.throws(
      () => verifier.verify(file.map((byte, at) => byte ^ Number(at === 99))),
      /damaged/,
    );
    assert.throws(() => new Verifier(RULES, SEED, "dig").verify(file), /not met its goal/);
    assert.throws(() => verifier.verify(Uint8Array.of(...file, 0)), /no part of the game/);
    assert.throws(() => verifier.withLimit(2).verify(file), /limit/);
    assert.throws(() => new Verifier(RULES, 1, "dig").verify(file), /not the new game/);
    assert.throws(() => new Verifier(RULES, SEED).verify(file), /mode "dig"/);
  });

  it("has a handling within the server's limits, which a restart keeps", () => {
    const play = new Playthrough(RULES, 1, "dig");
    play.setHandling({ das: 50, arr: 0 });
    const file = play.restarted(SEED).save();
    assert.equal(verifier.withHandlingLimits({ das: 50, arr: 0 }).verify(file).pieces, 0);
    assert.throws(() => verifier.withHandlingLimits({ das: 50 }).verify(file), /ARR is outside/);
  });

  it("is of an earlier revision only if the server allows that", () => {
    const file = readFileSync(new URL(`${RELEASED}/nes.replay`, import.meta.url));
    const archive = new Verifier(new Rules("nes"), 1);
    assert.throws(() => archive.verify(file), /revision 2/);
    assert.throws(() => archive.withEarlierRevisions().verify(file), /not the new game|garbage/);
  });

  it("has garbage or a handling only if the server allows that", () => {
    const attacked = played((play) => play.receiveGarbage(2)).save();
    assert.throws(() => verifier.verify(attacked), /garbage/);
    assert.equal(verifier.withGarbage(2).verify(attacked).pieces, 3);

    const withDas = (/** @type {number} */ das) =>
      played((play) => play.setHandling({ das })).save();
    const fair = verifier.withEdits(({ handling }) => handling !== undefined && handling.das >= 50);
    assert.equal(fair.verify(withDas(50)).pieces, 3);
    assert.throws(() => fair.verify(withDas(49)), /handling/);
    assert.throws(() => verifier.verify(withDas(50)), /handling/);
    assert.throws(() => verifier.withEdits(() => assert.fail()).verify(withDas(50)), /handling/);
    assert.equal(verifier.verify(played((play) => play.setHandling({})).save()).pieces, 3);
  });
});
