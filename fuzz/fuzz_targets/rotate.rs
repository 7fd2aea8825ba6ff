//! Turns, shifts, drops and line clears on any board, at any position, against the model.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tetris_fuzz::inputs::{AnyGrid, AnyPiece, AnySet};
use tetris_fuzz::model::check;

fuzz_target!(|input: (AnyPiece, AnySet, AnyGrid)| {
    let (AnyPiece(piece), pieces, AnyGrid(grid)) = input;
    pieces.with_engine_set(|set| check::moves(set, &pieces.model, &grid, piece));
    check::board(&grid);
});
