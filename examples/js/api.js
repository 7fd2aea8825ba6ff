// What both entries offer. The functions that load the module are left out.

export {
  Clock,
  InputQueue,
  Match,
  Opponent,
  Playback,
  Playthrough,
  Rules,
  Verifier,
  maxFileSize,
  modes,
  presets,
  readFumen,
  review,
  writeFumen,
} from "./wasm/engine.js";
