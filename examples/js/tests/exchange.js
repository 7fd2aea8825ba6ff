// `exchange.js record|verify FILE` or `exchange.js load FILE [RULES]`, as .ci/languages runs it.

import { readFileSync, writeFileSync } from "node:fs";
import { Opponent, Playthrough, Rules, Verifier } from "tetris-core";

const [command, file = "", ownRules] = process.argv.slice(2);
const rules = new Rules("guideline");
let play = new Playthrough(rules, 1, "dig");
if (command === "record") {
  const opponent = new Opponent(5, 1);
  for (let tick = 0; tick < 2000; tick++) play.tick(opponent.input(play));
  writeFileSync(file, play.save());
} else if (command === "load") {
  play = Playthrough.load(readFileSync(file), ownRules);
} else {
  play = new Verifier(rules, 1, "dig").withUnmetGoal().verify(readFileSync(file));
}
console.log(`pieces ${play.pieces} lines ${play.lines} score ${play.score}`);
