// The menu's fields: the preset and the mode on the title screen, and those of the options.

import { byId } from "./dom.js";
import { modes, presets } from "./pkg/index.js";
import { check, levelOf, refused, settings } from "./settings.js";
import { capitalised, sentence } from "./words.js";

const LEVELS = [1, 2, 3, 4, 5, 6, 7];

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
  "league-2": "Its second season: every piece can spin, and a long chain charges a surge.",
};

const radios = byId("presets", HTMLElement);
const blurb = byId("blurb", HTMLElement);
const mode = byId("mode", HTMLSelectElement);
const shapes = byId("shapes", HTMLTextAreaElement);
const fields = [...byId("fields", HTMLElement).querySelectorAll("input"), shapes];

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
  mode.append(...modes().map(({ name }) => new Option(capitalised(name), name)));
  mode.append(...LEVELS.map((level) => new Option(`Versus ${level}`, `versus-${level}`)));
  mode.addEventListener("change", () => choose({ mode: mode.value }));
  shapes.addEventListener("input", fitShapes);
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
  // The arrow keys pass over these.
  for (const option of mode.options)
    option.disabled = "mode" in check({ mode: option.value }).problems;

  const level = levelOf();
  const aboutMode = level
    ? `send garbage to the bot until its well is full. This is level ${level} of ${LEVELS.length}`
    : modes().find(({ name }) => name === settings.mode)?.about;
  // The words on a preset may promise pieces that own shapes replace.
  const aboutPreset = settings.shapes
    ? `The rules of ${settings.preset}.`
    : BLURBS[settings.preset];
  const parts = [
    aboutMode && !presetIsNews ? sentence(aboutMode) : aboutPreset,
    settings.shapes && "With your own shapes.",
    settings.puzzle && "From the board of your puzzle.",
    settings.seed && `Seed ${settings.seed}.`,
  ];
  blurb.textContent = parts.filter(Boolean).join(" ");
}

/**
 * Fills the options' fields with the settings, or with a text that was refused.
 * @param {Record<string, string>} placeholders What an empty field stands for, by its id.
 */
export function fillFields(placeholders) {
  for (const field of fields) {
    field.value = refused[field.id] ?? settings[/** @type {keyof typeof settings} */ (field.id)];
    field.placeholder = placeholders[field.id] ?? field.placeholder;
  }
  fitShapes();
  markFields(check(readFields()).problems);
}

/** @param {Record<string, string>} texts For some of the fields, by their ids. */
export function updateFields(texts) {
  for (const field of fields) field.value = texts[field.id] ?? field.value;
}

/** The texts of the fields that are on show, by their ids. */
export function readFields() {
  const shown = fields.filter((field) => field.offsetParent);
  return Object.fromEntries(shown.map((field) => [field.id, field.value]));
}

/**
 * Marks each bad field, gives the first one the focus, and shows the messages.
 * @param {Record<string, string>} problems By the id of the field.
 */
export function markFields(problems) {
  for (const field of fields) field.setAttribute("aria-invalid", String(field.id in problems));
  const bad = [...document.querySelectorAll("[aria-invalid=true]")];
  if (bad[0] instanceof HTMLElement) bad[0].focus();
  complain(...bad.map((field) => problems[field.id]));
}

/**
 * Shows these messages in place of any others.
 * @param {(string | undefined)[]} problems
 */
export function complain(...problems) {
  const lines = problems.flatMap((problem) => (problem ? sentence(problem) : []));
  byId("problem", HTMLElement).textContent = lines.join("\n");
}

/** Makes the field as high as its text. */
function fitShapes() {
  shapes.style.height = "";
  const hidden = shapes.value ? shapes.scrollHeight - shapes.clientHeight : 0;
  if (hidden > 0) shapes.style.height = `${shapes.offsetHeight + hidden}px`;
}
