//! The inside of the engine, for Node.js to check and to time.

#[path = "../../../../tetris-core/tests/corpus/boards.rs"]
mod boards;
#[path = "../../../../tetris-core/tests/corpus/mod.rs"]
mod corpus;
#[path = "../../../bot/examples/opponent_digests.rs"]
#[allow(dead_code, reason = "its `main` is for other platforms")]
mod opponent_digests;

use std::hint::black_box;

use tetris_core::back_ends::BackEnd;
use tetris_core::{Board, Kind, PieceSet, Rules, Search, placements};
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

/// What the bot's `opponent_digests` example prints.
#[wasm_bindgen]
pub fn opponent() -> String {
    opponent_digests::report()
}

/// Checks each back end on the corpus of boards, and gives a line for each.
#[wasm_bindgen]
pub fn corpus() -> Result<String, String> {
    BackEnd::all().map(|back_end| Ok(boards::check(back_end)? + "\n")).collect()
}

/// The boards of one family of the corpus.
#[wasm_bindgen]
pub struct Family(Vec<Board>);

#[wasm_bindgen]
impl Family {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Self {
        let samples = boards::samples().filter(|sample| sample.family == name);
        Self(samples.map(|sample| sample.board).collect())
    }

    /// Searches each board for each piece, with T-spins told apart. Gives the number of searches.
    pub fn search(&self) -> usize {
        let set = black_box(&PieceSet::SRS);
        for board in &self.0 {
            for kind in Kind::TETROMINOES {
                black_box(&placements(set, board, Search::from(black_box(kind)).with_spins(true)));
            }
        }
        self.0.len() * Kind::TETROMINOES.len()
    }
}
