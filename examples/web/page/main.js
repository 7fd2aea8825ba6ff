// Starts the game. If that fails, the script at the end of index.html says why.

export const started = start();

async function start() {
  // Without its styles the game would start, but could not be played.
  for (const link of document.querySelectorAll("link")) {
    if (link.rel === "stylesheet" && !hasRules(link)) throw new Error(`${link.href} did not load`);
  }
  // This waits for the WebAssembly too.
  const screens = await import("./screens.js");
  screens.start();
}

/** @param {HTMLLinkElement} link */
function hasRules(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch {
    // The rules cannot even be read if the connection broke.
    return false;
  }
}
