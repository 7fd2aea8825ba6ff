// What the player has chosen. The address holds the game, and the browser's storage the handling.

import { Match, Playthrough, Rules, modes } from "./pkg/index.js";
import { findFumen, likelyGoal, puzzleRules, shortened } from "./puzzle.js";
import { Round } from "./round.js";
import { forget, keep, takeOver } from "./shelf.js";
import { messageOf } from "./words.js";

const IN_ADDRESS = /** @type {const} */ (["preset", "shapes", "puzzle", "goal", "mode", "seed"]);
const IN_STORAGE = /** @type {const} */ (["das", "arr", "sdf"]);
const STORAGE_PREFIX = "tetris-core.";
/** The menu offers a match as one more mode, with the opponent's level in its name. */
const VERSUS = /^versus(?:[-_ ]?(\d+))?$/i;

/** As typed, but with names as the menu spells them. Empty leaves it to the rules, or to chance. */
const current = {
  preset: "",
  shapes: "",
  puzzle: "",
  goal: "",
  mode: "",
  seed: "",
  das: "",
  arr: "",
  sdf: "",
};
/**
 * The handling that this tab last read or wrote.
 * @type {Record<string, string>}
 */
const stored = {};

/** @type {Readonly<typeof current>} */
export const settings = current;

/**
 * The texts of the address or the storage that were refused, until the player has mended them.
 * @type {Record<string, string>}
 */
export const refused = {};

/** The level of the opponent, if the mode is a match. */
export function levelOf(mode = settings.mode) {
  const match = VERSUS.exec(mode);
  return match ? Number(match[1] ?? 2) : undefined;
}

export function handling({ das, arr, sdf } = settings) {
  return { das: das || undefined, arr: arr || undefined, sdf: sdf || undefined };
}

/** A new game. It throws if a setting is bad, or does not suit the others. */
export function newRound(chosen = settings) {
  // The engine would also take the text of a rules file, which the menu could not show.
  const preset = new Rules(chosen.preset.replaceAll("=", "?") || "guideline");
  const base = chosen.puzzle
    ? puzzleRules(preset.name, chosen.puzzle, goalOf(chosen, preset))
    : preset;
  const rules = chosen.shapes ? base.withShapes(chosen.shapes) : base;
  const level = levelOf(chosen.mode);
  const mode = level === undefined ? chosen.mode || undefined : undefined;
  const seed = chosen.seed || Math.floor(Math.random() * 2 ** 32);
  const game = level === undefined ? newGame(rules, seed, mode) : new Match(rules, seed, 2);
  const round = new Round(game, level);
  round.setHandling(handling(chosen));
  return round;
}

/**
 * In a mode, a board is only where the game starts.
 * @param {typeof settings} chosen
 * @param {Rules} preset
 */
function goalOf({ puzzle, goal, mode }, preset) {
  return goal || (mode ? "none" : likelyGoal(preset.name, puzzle));
}

/** @param {ConstructorParameters<typeof Playthrough>} choices */
function newGame(...choices) {
  try {
    return new Playthrough(...choices);
  } catch (error) {
    // The engine lists its modes, and the menu has more.
    const listsModes = modes().every(({ name }) => messageOf(error).includes(name));
    throw listsModes ? new Error(`${messageOf(error)}, and versus-1 to versus-7`) : error;
  }
}

/**
 * Stores a game that is under way, with the choice that it was made from, or else drops what was stored.
 * @param {Round | undefined} round
 * @returns {string | undefined} Why it failed.
 */
export function storeRound(round) {
  if (!round || round.ending) return void forget();
  const choice = Object.fromEntries(IN_ADDRESS.map((name) => [name, current[name]]));
  return keep(choice, round.game.save(), round.wasSelfPlayed);
}

/** The game that was left under this address, or under any if this is bare. It throws if that is damaged. */
export function storedRound() {
  /** @param {Record<string, string>} choice */
  const suits = (choice) =>
    !location.search || IN_ADDRESS.every((name) => (choice[name] ?? "") === current[name]);
  return takeOver(suits, ({ choice, wasSelfPlayed }, file) => {
    const level = levelOf(choice.mode ?? "");
    const round = new Round(level === undefined ? Playthrough.load(file) : Match.load(file), level);
    round.wasSelfPlayed = wasSelfPlayed;
    round.setHandling(handling());
    change(choice);
    return round;
  });
}

/**
 * Tries the changes one by one, so that a bad one costs no other.
 * @param {Record<string, string>} changes
 */
export function check(changes) {
  let next = { ...current };
  /** @type {Record<string, string>} */
  const problems = {};
  for (const name of [...IN_ADDRESS, ...IN_STORAGE]) {
    if (!(name in changes)) continue;
    const tried = { ...next, [name]: changes[name]?.trim() };
    try {
      const [{ rules, play }, level] = [newRound(tried), levelOf(tried.mode)];
      const mode = level ? `versus-${level}` : tried.mode && (play.mode ?? "");
      next = { ...tried, preset: rules.name, puzzle: shortened(tried.puzzle), mode };
    } catch (error) {
      problems[name] = messageOf(error);
    }
  }
  return { next, problems };
}

/**
 * Makes all of the changes, or none.
 * @param {Record<string, string>} changes
 * @returns Why each bad one was refused, by its name.
 */
export function change(changes) {
  const { next, problems } = check(changes);
  if (Object.keys(problems).length > 0) return problems;
  Object.assign(current, next);
  for (const name of Object.keys(changes)) delete refused[name];
  return undefined;
}

/**
 * Takes all that is good in the address and the storage.
 * @returns {string[]} A message for each thing that was left out.
 */
export function load() {
  const query = readAddress();
  const strange = Object.keys(query).filter((key) => !IN_ADDRESS.some((name) => name === key));
  for (const name of IN_STORAGE) stored[name] = readStorage(name);
  /** @type {Record<string, string>} */
  const given = { preset: "", ...query, ...stored };
  const { next, problems } = check(given);
  Object.assign(current, next, { preset: next.preset || "guideline" });

  const messages = Object.entries(problems).map(([name, problem]) => {
    refused[name] = given[name] ?? "";
    return `in ${name in stored ? "the saved handling" : "the address"}, ${problem}`;
  });
  const known = IN_ADDRESS.join(", ");
  if (strange[0]) messages.push(`the address takes ${known}, but no “${strange[0].slice(0, 20)}”`);
  return messages;
}

function readAddress() {
  const { href, search } = location;
  // The browser takes a # in shapes that were typed there for the start of a fragment.
  const endsInShapes = /[?&]shapes=[^&]*$/i.test(search);
  const query = new URLSearchParams(endsInShapes ? href.slice(href.indexOf("?")) : search);
  const entries = [...query].map(([key, value]) => [key.trim().toLowerCase(), value]);
  // A fumen may stand anywhere, as in the links of its editors, and a + in it is no space.
  const fumenAt = findFumen(href);
  if (fumenAt < 0) return Object.fromEntries(entries);
  const others = entries.filter((entry) => findFumen(entry.join("=")) < 0);
  return Object.fromEntries([...others, ["puzzle", href.slice(fumenAt)]]);
}

export function writeAddress() {
  const given = IN_ADDRESS.filter((name) => current[name]).map((name) => [name, current[name]]);
  const url = new URL(location.href);
  Object.assign(url, { search: new URLSearchParams(given), hash: "" });
  history.replaceState(null, "", url);
}

/** @param {string} name */
function readStorage(name) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + name) ?? "";
  } catch {
    // A browser that blocks storage has nothing saved.
    return "";
  }
}

/**
 * Takes over the handling that another tab has stored since.
 * @returns {Record<string, string>} The texts that have changed, by their names.
 */
export function followStorage() {
  /** @type {Record<string, string>} */
  const news = {};
  for (const name of IN_STORAGE) {
    const text = readStorage(name);
    if (text !== stored[name] && !change({ [name]: text })) stored[name] = news[name] = text;
  }
  return news;
}

/**
 * Writes what has been changed in this tab.
 * @returns {string | undefined} Why it failed.
 */
export function writeStorage() {
  try {
    for (const name of IN_STORAGE.filter((name) => current[name] !== stored[name])) {
      localStorage.setItem(STORAGE_PREFIX + name, current[name]);
      stored[name] = current[name];
    }
  } catch {
    return "The handling lasts only for this visit: the browser refuses to store it";
  }
}
