import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Playback, Playthrough, Rules, Verifier } from "tetris-core";

const RULES = new Rules("modern");
const SEED = 2n ** 64n - 1n;

/** @param {(play: Playthrough) => void} [meddle] */
function played(meddle) {
  const play = new Playthrough(RULES, SEED, "dig");
  meddle?.(play);
  for (let piece = 0; piece < 3; piece++) play.tick("hard-drop");
  return play;
}

describe("a file", () => {
  const verifier = new Verifier(RULES, String(SEED), "dig");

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
    assert.throws(() => verifier.withLimit(2).verify(file), /limit/);
    assert.throws(() => new Verifier(RULES, 1, "dig").verify(file), /not the new game/);
    assert.throws(() => new Verifier(RULES, SEED).verify(file), /mode "dig"/);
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
