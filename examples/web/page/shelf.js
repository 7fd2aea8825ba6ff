// Games that are under way, in the browser's storage, so that no reload or closed tab loses one.
//
// Each tab keeps its game under a key of its own. A new tab takes over the newest that suits its address.
// If the tab that it took that from is still open, that one stores its game again.

const PREFIX = "tetris-core.game.";
/** Games that were left under other addresses wait for their turn, up to this many. */
const MOST_GAMES = 20;

/**
 * @typedef {object} Kept
 * @property {Record<string, string>} choice The settings of the address.
 * @property {string} file In base64.
 * @property {boolean} wasSelfPlayed
 * @property {number} time
 */

const ownKey = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {Record<string, string>} choice
 * @param {Uint8Array} bytes
 * @param {boolean} wasSelfPlayed
 * @returns {string | undefined} Why it failed.
 */
export function keep(choice, bytes, wasSelfPlayed) {
  const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  try {
    localStorage.setItem(ownKey, JSON.stringify({ choice, file, wasSelfPlayed, time: Date.now() }));
    sessionStorage.setItem(PREFIX, ownKey);
    for (const { key } of everyGame().slice(MOST_GAMES)) localStorage.removeItem(key);
  } catch {
    return "the browser refuses to store this game, so download it before you leave";
  }
}

/**
 * Whether another tab has taken this one's game over.
 * @param {StorageEvent} event
 */
export function isTakenOver({ key, newValue }) {
  return key === ownKey && newValue === null;
}

/** Drops this tab's game, which has ended or was given up. */
export function forget() {
  try {
    localStorage.removeItem(ownKey);
  } catch {
    // A browser that blocks storage has nothing stored.
  }
}

/**
 * Opens the game that this tab had before a reload, or else the newest. That becomes this tab's.
 * @template T
 * @param {(choice: Record<string, string>) => boolean} suits
 * @param {(kept: Kept, file: Uint8Array) => T} open If it throws, the game stays where it is.
 * @returns {T | undefined}
 */
export function takeOver(suits, open) {
  const games = everyGame().filter(({ kept }) => suits(kept.choice));
  if (games.length === 0) return undefined;
  const found = games.find(({ key }) => key === sessionStorage.getItem(PREFIX)) ?? games[0];
  if (!found) return undefined;
  const { key, kept } = found;
  const file = Uint8Array.from(atob(kept.file), (letter) => letter.charCodeAt(0));
  const opened = open(kept, file);
  if (!keep(kept.choice, file, kept.wasSelfPlayed)) localStorage.removeItem(key);
  return opened;
}

/**
 * The newest first.
 * @returns {{ key: string, kept: Kept }[]}
 */
function everyGame() {
  const games = [];
  for (const key of storedKeys()) {
    try {
      const kept = JSON.parse(localStorage.getItem(key) ?? "");
      if (kept.choice) games.push({ key, kept });
    } catch {
      // It is no game of this page's.
    }
  }
  return games.sort((a, b) => b.kept.time - a.kept.time);
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
