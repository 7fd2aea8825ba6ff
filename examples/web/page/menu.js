// The menu's fields: the preset and the mode on the title screen, and those of the options.

import { byId } from "./dom.js";
import { aboutMode, modes, presets } from "./pkg/tetris_web.js";
import { settings } from "./settings.js";

/** @type {Record<string, string>} */
const BLURBS = {
  guideline: "The modern standard, with hold, five previews and T-spins.",
  modern: "Half turns, spins with every piece, and no delays.",
  casual: "A light game, with a ghost and no hold. Pieces lock as they land.",
  basic: "Random pieces on a heap of debris, each a little faster than the last.",
  bomb: "A light game with a bomb in every bag. It destroys the blocks around it.",
  pentomino: "Eighteen pieces of five blocks each.",
  nes: "After the console game of 1989: one preview, no kicks and no hard drop.",
  arcade: "After the arcade game of 1998, in which gravity grows until it is instant.",
  league: "Versus rules after TETR.IO, played alone: SRS+, half turns and clutch clears.",
};

const radios = byId("presets", HTMLElement);
const blurb = byId("blurb", HTMLElement);
const mode = byId("mode", HTMLSelectElement);
const fields = [
  ...byId("fields", HTMLElement).querySelectorAll("input"),
  byId("shapes", HTMLTextAreaElement),
];

/**
 * Offers the presets and the modes.
 * @param {(change: Record<string, string>) => void} choose
 */
export function offerChoices(choose) {
  for (const name of presets()) {
    const radio = document.createElement("input");
    Object.assign(radio, { type: "radio", name: "preset", value: name });
    radio.addEventListener("change", () => choose({ preset: name }));
    const label = document.createElement("label");
    label.append(radio, name);
    radios.append(label);
  }
  mode.append(...modes().map((name) => new Option(capitalised(name), name)));
  mode.addEventListener("change", () => choose({ mode: mode.value }));
}

/**
 * Marks the preset and the mode of the settings, and describes one of them.
 * @param {boolean} presetIsNews Whether to describe the preset even if there is a mode.
 */
export function showChoices(presetIsNews) {
  for (const radio of radios.querySelectorAll("input")) {
    radio.checked = radio.value === settings.preset;
  }
  mode.value = settings.mode;
  const about = presetIsNews ? undefined : aboutMode(settings.mode);
  blurb.textContent = about ? sentence(about) : (BLURBS[settings.preset] ?? "");
}

/**
 * Fills the options' fields with the settings.
 * @param {Record<string, string>} placeholders What an empty field stands for, by its id.
 */
export function fillFields(placeholders) {
  for (const field of fields) {
    field.value = settings[/** @type {keyof typeof settings} */ (field.id)];
    field.placeholder = placeholders[field.id] ?? field.placeholder;
  }
}

export function readFields() {
  return Object.fromEntries(fields.map((field) => [field.id, field.value]));
}

/**
 * Shows these messages in place of any others.
 * @param {(string | undefined)[]} problems
 */
export function complain(...problems) {
  const lines = problems.flatMap((problem) => (problem ? sentence(problem) : []));
  byId("problem", HTMLElement).textContent = lines.join("\n");
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
function sentence(text) {
  return `${capitalised(text)}.`;
}
