// Loads the game, or says why it cannot.

import { byId } from "./dom.js";

try {
  const { default: loadWebAssembly } = await import("./pkg/tetris_web.js");
  await loadWebAssembly();
  const { start } = await import("./screens.js");
  start();
} catch (error) {
  byId("status", HTMLElement).textContent = `The game could not start. ${error}`;
  console.error(error);
}
