// What both entries offer. The functions that load the module are left out.

import "./classes.js";

export {
  Clock,
  InputQueue,
  Match,
  Opponent,
  Playback,
  Playthrough,
  Rules,
  Verifier,
  buttons,
  maxFileSize,
  modes,
  presets,
  readFumen,
  review,
  writeFumen,
} from "./wasm/engine.js";
