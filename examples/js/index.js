// The entry for browsers. The import is complete once the WebAssembly has loaded.

import load from "./wasm/engine.js";

await load();

export * from "./api.js";
