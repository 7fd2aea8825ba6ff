// The entry for browsers. The import is complete once the WebAssembly has loaded.

import load from "./wasm/engine.js";

await load();

export {
  Clock,
  InputQueue,
  Opponent,
  Playback,
  Playthrough,
  Rules,
  Verifier,
  modes,
  presets,
  readFumen,
  writeFumen,
} from "./wasm/engine.js";
