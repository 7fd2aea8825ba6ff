// `exchange.js record|verify|record-match|verify-match FILE` or `exchange.js load FILE [RULES]`, as .ci/languages runs it.

import { readFileSync, writeFileSync } from "node:fs";
import { Match, Opponent, Playthrough, Rules, Verifier } from "tetris-core";

const [command, file = "", ownRules] = process.argv.slice(2);
const rules = new Rules("guideline");

function game() {
  if (command === "load") return Playthrough.load(readFileSync(file), ownRules);
  if (command === "verify")
    return new Verifier(rules, 1, "dig").withUnmetGoal().verify(readFileSync(file));
  const play = new Playthrough(rules, 1, "dig");
  const opponent = new Opponent(5, 1);
  for (let tick = 0; tick < 2000; tick++) play.tick(opponent.input(play));
  writeFileSync(file, play.save());
  return play;
}

function match() {
  if (command === "verify-match") return new Verifier(rules, 1).verifyMatch(readFileSync(file), 3);
  const versus = new Match(rules, 1, 3);
  const opponent = new Opponent(5, 1);
  const seat = versus.seat(0);
  versus.aim(0, 2);
  while (!versus.isOver) versus.tick([opponent.input(seat), "left", 0]);
  writeFileSync(file, versus.save());
  return versus;
}

if (command?.endsWith("-match")) {
  console.log(`winner ${match().winner}`);
} else {
  const { pieces, lines, score } = game();
  console.log(`pieces ${pieces} lines ${lines} score ${score}`);
}
