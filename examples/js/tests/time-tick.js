// Times a tick with its events under Node.js, in turn with the native playthrough's. Build the package
// first, and run this with `node`.

import { execSync } from "node:child_process";
import { InputQueue, Playthrough, Rules } from "tetris-core";

const BUTTONS = /** @type {const} */ ([
  "left",
  "right",
  "clockwise",
  "counter-clockwise",
  "soft-drop",
  "hard-drop",
  "hold",
]);
const NATIVE =
  "cargo bench -q -p tetris-core --all-features --bench step -- tick/playthrough$ --output-format bencher";

const [rules, keys] = [new Rules("guideline"), new InputQueue()];
let play = new Playthrough(rules, 0);

// As in the native benchmark, a random key goes down every six ticks, and up three ticks later.
const script = Array.from({ length: 4096 }).flatMap(() => {
  const button = BUTTONS[Math.floor(Math.random() * BUTTONS.length)] ?? "hold";
  return [true, true, true, false, false, false].map(
    (down) => (keys.set(button, down), keys.take(play)),
  );
});

function pass() {
  const start = performance.now();
  script.forEach((input, seed) => {
    if (play.tick(input).at(-1)?.type === "game-over") play = new Playthrough(rules, seed);
  });
  return (1e6 * (performance.now() - start)) / script.length;
}

for (let turn = 0; turn < 3; turn++) {
  const native = Number(/bench:\s+([\d.]+)/.exec(execSync(NATIVE, { encoding: "utf8" }))?.[1]);
  const median = Array.from({ length: 101 }, pass).sort((a, b) => a - b)[50] ?? NaN;
  console.log(
    `native ${native} ns, Node.js ${median.toFixed(0)} ns: ${(median / native).toFixed(1)} times`,
  );
}
