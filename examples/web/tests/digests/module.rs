//! The bot's scripted games, compiled to WebAssembly for comparison with the host.

use tetris_core::Rules;
use wasm_bindgen::prelude::wasm_bindgen;

/// A line for each preset, as the bot's `digests` example prints them.
#[wasm_bindgen]
pub fn digests() -> String {
    let line = |rules: &Rules<'_>| {
        let (digest, lines) = tetris_bot::scripted_digest(rules);
        format!("{} {digest:016x} {lines}\n", rules.name())
    };
    Rules::PRESETS.iter().map(line).collect()
}
