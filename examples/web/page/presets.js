// The choice of rules on the title screen.

import { byId } from "./dom.js";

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
};

/**
 * Offers the presets, and calls `choose` now and whenever the choice changes.
 *
 * @param {string[]} names
 * @param {string | null} wanted The one to start with. The first stands in for an unknown name.
 * @param {(name: string) => void} choose
 */
export function offerPresets(names, wanted, choose) {
  const first = names.find((name) => name === wanted?.toLowerCase()) ?? names[0];
  for (const name of names) {
    const radio = document.createElement("input");
    Object.assign(radio, { type: "radio", name: "preset", value: name });
    radio.addEventListener("change", () => {
      byId("blurb", HTMLElement).textContent = BLURBS[name] ?? "";
      choose(name);
    });
    const label = document.createElement("label");
    label.append(radio, name);
    byId("presets", HTMLElement).append(label);
    if (name === first) radio.click();
  }
}
