// `exchange.js record FILE` or `exchange.js verify FILE`, as .ci/languages runs it.

import { readFileSync, writeFileSync } from "node:fs";
import { Opponent, Playthrough, Rules, Verifier } from "tetris-core";

const [command, file = ""] = process.argv.slice(2);
const rules = new Rules("guideline");
let play = new Playthrough(rules, 1, "dig");
if (command === "record") {
  const opponent = new Opponent(5, 1);
  for (let tick = 0; tick < 2000; tick++) play.tick(opponent.input(play));
  writeFileSync(file, play.save());
} else {
  play = new Verifier(rules, 1, "dig").verify(readFileSync(file));
}
console.log(`pieces ${play.pieces} lines ${play.lines} score ${play.score}`);
