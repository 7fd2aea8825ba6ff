// Every test, in one process, so that they share a server and the browsers.

import { after, describe } from "node:test";
import { shutDown } from "./site.js";
import { files } from "./files.js";
import { firefox } from "./firefox.js";
import { keeping } from "./keeping.js";
import { keyboard } from "./keyboard.js";
import { layout } from "./layout.js";
import { loading } from "./loading.js";
import { matches } from "./matches.js";
import { modes } from "./modes.js";
import { pixels } from "./pixels.js";
import { presets } from "./presets.js";
import { puzzles } from "./puzzles.js";
import { screens } from "./screens.js";
import { scripts } from "./scripts.js";
import { settings } from "./settings.js";
import { touch } from "./touch.js";

// The timeout only ends a run that hangs.
describe("the page", { timeout: 20 * 60_000 }, () => {
  after(shutDown);
  for (const suite of [
    keyboard,
    touch,
    screens,
    presets,
    modes,
    matches,
    puzzles,
    files,
    keeping,
    settings,
    layout,
    pixels,
    loading,
    scripts,
    firefox,
  ])
    describe(suite.name, suite);
});
