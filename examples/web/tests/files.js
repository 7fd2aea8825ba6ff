// Files between the page and the command lines.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { Match, Opponent, Playthrough, Rules, Verifier } from "../../js/node.js";
import { assertFits, assertFitsPhones } from "./layout.js";
import { DESKTOP, PHONE, open, play } from "./site.js";

/** @import { TestContext } from "node:test" */
/** @import { Tab } from "./tab.js" */

/**
 * Runs one of the Rust examples, and gives its last line.
 * @param {string} name
 * @param {string[]} options
 */
function example(name, ...options) {
  const cargo = ["run", "--quiet", "--release", "--example", name, "--", ...options];
  const cwd = new URL("../../..", import.meta.url);
  return execFileSync("cargo", cargo, { cwd, encoding: "utf8" }).trim().split("\n").at(-1);
}

/** @param {TestContext} test */
function scratchFile(test) {
  const folder = mkdtempSync(join(tmpdir(), "tetris-web-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return join(folder, "game.replay");
}

/**
 * As the command lines print them.
 * @param {Tab} tab
 */
async function totals(tab) {
  const figures = ["pieces", "lines", "score"].map(
    async (name) => `${name} ${await tab.shown(name)}`,
  );
  return (await Promise.all(figures)).join(" ").replaceAll(",", "");
}

/**
 * @param {Tab} tab
 * @param {Buffer} buffer
 */
async function watch(tab, buffer) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("#open")]);
  await chooser.setFiles({ name: "game.replay", mimeType: "application/octet-stream", buffer });
  await tab.page.waitForSelector("[data-screen=playing], #problem:not(:empty)", {
    state: "attached",
  });
}

export function files() {
  it("downloads a game that the command line verifies", async (test) => {
    const [tab, file] = [await play(test, DESKTOP, "modern&mode=dig"), scratchFile(test)];
    await tab.type("ArrowLeft", "x", "Space", "b");
    await tab.frames(40, 250);
    await tab.type("p");
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.click("#download"),
    ]);
    await download.saveAs(file);
    assert.match(download.suggestedFilename(), /^dig-\d+\.replay$/);
    const demands = "--strict --rules modern --mode dig --seed 1 --unmet-goal".split(" ");
    assert.equal(example("verify", file, ...demands), await totals(tab));
    await tab.type("Enter");
    assert.equal(await tab.screen(), "playing");
  });

  it("downloads a whole match, and shows it with both wells and who has won", async (test) => {
    const tab = await play(test, DESKTOP, "league&mode=versus-4");
    const file = scratchFile(test);
    await tab.frames(20, 250);
    await tab.type(...Array(15).fill("Space"));
    await tab.hesitate();
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.click("#download"),
    ]);
    await download.saveAs(file);
    assert.equal(example("verify", file), "winner 1");

    await tab.click("#quit");
    await tab.hesitate();
    await watch(tab, readFileSync(file));
    await tab.frames(1);
    assert.deepEqual(
      [await tab.shown("title"), await tab.shown("panel")],
      ["Replay of a match", "Seat 1"],
    );
    await tab.waitFor("over", 20);
    assert.equal(await tab.shown("verdict"), "Seat 1 wins");
  });

  it("follows the seats of a larger match that are still in play", async (test) => {
    const match = new Match(new Rules("modern"), 1, 4);
    for (const seat of [0, 1, 2]) {
      match.tick(Array(4).fill(undefined));
      match.forfeit(seat);
    }
    const tab = await open(test, DESKTOP);
    await watch(tab, Buffer.from(match.save()));
    await tab.waitFor("over", 20);
    assert.deepEqual(
      [await tab.shown("verdict"), await tab.shown("panel")],
      ["Seat 3 wins", "Seat 3"],
    );
  });

  it("says who has won a race, and how a game was lost", async (test) => {
    const race = new Match(new Rules({ goal: { lines: 4 } }), 1, 2);
    const bot = new Opponent(5, 1);
    const seat = race.seat(1);
    while (!race.isOver) race.tick([undefined, bot.input(seat)]);
    const lost = new Playthrough(new Rules("modern"), 1);
    while (!lost.gameOver) lost.tick("hard-drop");

    for (const { game, words } of [
      { game: race, words: /^Seat 1 wins\s+Seat 1 met the goal in / },
      { game: lost, words: /^Game over\s+(Block|Lock) out: / },
    ]) {
      const tab = await open(test, DESKTOP);
      await watch(tab, Buffer.from(game.save()));
      await tab.waitFor("over", 60);
      assert.match(await tab.page.innerText("#card"), words);
    }
  });

  it("seeks in a replay and changes its speed, by keys and by fingers", async (test) => {
    const race = new Playthrough(new Rules("guideline"), 1, "dig");
    const bot = new Opponent(4, 1, "survival");
    for (let tick = 0; tick < 3600; tick++) race.tick(bot.input(race));
    const tab = await open(test, { ...PHONE, ratio: 1 });
    await watch(tab, Buffer.from(race.save()));

    await tab.type("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "b");
    assert.deepEqual(
      [await tab.shown("time"), await tab.page.isChecked("#self-play")],
      ["0:10", false],
    );
    await tab.click("[data-speed='2']");
    await tab.type("ArrowUp");
    await tab.frames(4, 250);
    assert.deepEqual([await tab.shown("speed"), await tab.shown("time")], ["Speed 4×", "0:14"]);
    await tab.click("#position");
    await tab.frames(1, 0);
    assert.match((await tab.shown("time")) ?? "", /^0:(29|30)$/);
    await assertFitsPhones(tab);

    await tab.waitFor("over", 20);
    assert.match(
      await tab.page.innerText("#card"),
      /^End of replay\s+The game was not over\. Rows dug/,
    );
    await assertFits(tab);
    await tab.click("#card [data-seek]");
    await tab.frames(1, 0);
    assert.deepEqual([await tab.screen(), await tab.shown("time")], ["playing", "0:55"]);
  });

  it("plays back a game of the command line, which the package verifies", async (test) => {
    const [tab, path] = [await open(test, DESKTOP), scratchFile(test)];
    const expected = example(
      "modes",
      ..."four-wide --seed 3 --pieces 30 --record".split(" "),
      path,
    );
    const file = readFileSync(path);
    const { pieces, lines, score } = new Verifier(new Rules("guideline"), 3, "four-wide").verify(
      file,
    );
    assert.equal(`pieces ${pieces} lines ${lines} score ${score}`, expected);

    await watch(tab, file);
    for (const turn of ["first", "second"]) {
      await tab.type("Space");
      assert.equal(await tab.shown("title"), "Replay of four-wide");
      assert(Number(await tab.shown("pieces")) <= 1, "it is one tick into the game");
      await tab.waitFor("over", 100);
      assert.deepEqual(
        [await tab.shown("verdict"), await totals(tab)],
        ["End of replay", expected],
        turn,
      );
      await tab.type("Enter");
    }

    await tab.reload();
    await watch(tab, file.subarray(0, -1));
    await tab.waitFor("over", 100);
    assert.equal(await tab.shown("verdict"), "Faulty replay");
  });

  it("shows a replay of whole moves at six in a second", async (test) => {
    const [tab, moves] = [await open(test, DESKTOP), new Playthrough(new Rules("modern"), 1)];
    for (const bot = new Opponent(2, 1); moves.pieces < 20;) {
      moves.play(bot.choose(moves) ?? assert.fail());
    }
    await watch(tab, Buffer.from(moves.save()));
    await tab.frames(55);
    assert.equal(await tab.shown("pieces"), "6");
  });

  it("says why a file is no replay", async (test) => {
    const tab = await open(test, DESKTOP);
    await watch(tab, Buffer.from("<b>notes</b>"));
    assert.match(await tab.problem(), /^The file cannot be shown: it is another kind of file/);
    assert.equal(await tab.screen(), "title");
  });
}
