//! The move generator and its paths, on every back end, against the plain search.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use tetris_core::{Movement, Orientation, Piece};
use tetris_fuzz::inputs::{AnyGrid, AnyPiece, AnySet};
use tetris_fuzz::model::grid::Grid;
use tetris_fuzz::model::question::{Question, Start, check_batch};
use tetris_fuzz::model::search::{Controls, MOVEMENTS};

#[derive(Arbitrary, Debug)]
struct Input {
    piece: AnyPiece,
    from_spawn: bool,
    clutch: bool,
    /// Half of the values stand for free movement, which reaches the most.
    movement: u8,
    /// A bit for each button that is switched off. The kernels need nearly all, so `None` keeps them.
    missing_buttons: Option<u16>,
    waiting: bool,
    ceiling: Option<i8>,
    /// The length of a batch. That takes long, so most values stand for none.
    batch: u8,
    /// Which of the placements to find paths to.
    target: u8,
    pieces: AnySet,
    grid: AnyGrid,
}

fuzz_target!(|input: Input| {
    let Input { piece: AnyPiece(piece), pieces, grid: AnyGrid(mut grid), .. } = input;
    let spawn = if input.clutch { Start::Clutch } else { Start::Spawn };
    let start = if input.from_spawn { spawn(piece.kind()) } else { Start::At(piece) };
    if !input.from_spawn {
        pieces.model.cells(piece).into_iter().for_each(|cell| grid.set(cell, false));
    }
    let movement = *MOVEMENTS.get(usize::from(input.movement % 4)).unwrap_or(&Movement::Free);
    let controls = Controls::without(movement, input.missing_buttons.unwrap_or(0), input.waiting);
    let board = grid.board();
    // The same stack, sunk into the floor by ever more rows.
    let sunk = |rows| {
        let sunk = Grid::from_fn(|x, y| y + rows < 40 && grid.is_filled((x, y + rows)));
        sunk.narrowed(grid.width).board()
    };
    let len = if input.batch < 40 { input.batch.into() } else { 0 };
    let batch = Vec::from_iter((0..len).map(|index| sunk(index * 7 % grid.height().max(1))));

    pieces.with_engine_set(|set| {
        let ask = |board| {
            let question = Question::new(set, &pieces.model, board, start, controls.clone());
            question.under(input.ceiling.map_or(i32::MAX, i32::from))
        };
        let question = ask(&board);
        question.check_placements();
        let found = question.placements(true);
        let target = found.iter().rev().cycle().nth(input.target.into());
        let target = target.map_or(piece, |placement| placement.piece());
        question.check_paths(target);
        question.check_finesse(target);
        question.check_contains(&[around(target), around(piece)].concat());
        if !batch.is_empty() {
            check_batch(&Vec::from_iter(batch.iter().map(ask)));
        }
    });
});

/// A piece and its neighbours, in every orientation.
fn around(piece: Piece) -> Vec<Piece> {
    let turned =
        Orientation::ALL.map(|facing| Piece::new(piece.kind(), facing, piece.x(), piece.y()));
    let offsets = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
    offsets.flat_map(|(dx, dy)| turned.map(|piece| piece.moved(dx, dy))).collect()
}
