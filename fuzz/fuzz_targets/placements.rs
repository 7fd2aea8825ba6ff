//! The move generator and its paths against the plain search.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use tetris_core::Movement;
use tetris_fuzz::inputs::{AnyGrid, AnyPiece, AnySet};
use tetris_fuzz::model::check::{Question, Start};
use tetris_fuzz::model::search::MOVEMENTS;

#[derive(Arbitrary, Debug)]
struct Input {
    piece: AnyPiece,
    from_spawn: bool,
    /// Most values stand for free movement, which the kernels answer.
    movement: u8,
    /// Which of the placements to find paths to.
    target: u8,
    pieces: AnySet,
    grid: AnyGrid,
}

fuzz_target!(|input: Input| {
    let Input { piece: AnyPiece(piece), pieces, grid: AnyGrid(mut grid), .. } = input;
    let start = if input.from_spawn { Start::Spawn(piece.kind()) } else { Start::At(piece) };
    if !input.from_spawn {
        pieces.model.cells(piece).into_iter().for_each(|cell| grid.set(cell, false));
    }
    let movement = *MOVEMENTS.get(usize::from(input.movement % 8)).unwrap_or(&Movement::Free);
    let board = grid.board();
    pieces.with_engine_set(|set| {
        let question = Question::new(set, &pieces.model, &board, start, movement);
        question.check_placements();
        let found = question.placements(true);
        let target = found.iter().rev().cycle().nth(input.target.into());
        question.check_paths(target.map_or(piece, |placement| placement.piece()));
    });
});
