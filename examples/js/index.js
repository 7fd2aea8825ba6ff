// The entry for browsers. The import is complete once the WebAssembly has loaded.

import load, { initSync } from "./wasm/engine.js";

if ("DedicatedWorkerGlobalScope" in globalThis) {
  // While a worker awaits, it drops the messages for which it has no listener yet.
  const request = new XMLHttpRequest();
  request.open("GET", new URL("wasm/engine_bg.wasm", import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  initSync({ module: request.response });
} else {
  await load();
}

export * from "./api.js";
