//! Comparisons of moves and boards with the model, on every back end. Each panics at a difference.

use tetris_core::back_ends::BackEnd;
use tetris_core::{
    Direction, Piece, PieceSet, Turn, clear_lines, drop_distance, fits, place, rotate, shift, spawn,
};

use super::grid::{Grid, sorted};
use super::set::Set;

/// Everything that one piece can do on a board.
pub fn moves(set: &PieceSet<'_>, model: &Set, grid: &Grid, piece: Piece) {
    let (board, at) = (&grid.board(), (piece, grid));
    assert_eq!(sorted(set.cells(piece)), model.cells(piece), "{at:?}");
    assert_eq!(fits(set, board, piece), model.fits(grid, piece), "{at:?}");
    assert_eq!(drop_distance(set, board, piece), model.drop_distance(grid, piece), "{at:?}");
    assert_eq!(spawn(set, board, piece.kind()), model.spawn(grid, piece.kind(), false), "{at:?}");
    let placed = model.place(grid, piece).map(|after| after.board());
    assert_eq!(place(set, board, piece), placed, "{at:?}");
    for back_end in BackEnd::all() {
        assert_eq!(back_end.place(set, board, piece), placed, "{back_end:?} {at:?}");
    }
    let ways = [(Direction::Left, (-1, 0)), (Direction::Right, (1, 0)), (Direction::Down, (0, -1))];
    for (way, offset) in ways {
        let expected = model.shift(grid, piece, offset);
        assert_eq!(shift(set, board, piece, way), expected, "{way:?} {at:?}");
    }
    for turn in Turn::ALL {
        let turned = rotate(set, board, piece, turn).map(|to| (to.piece(), to.kick(), to.spin()));
        assert_eq!(turned, model.rotate(grid, piece, turn), "{turn:?} {at:?}");
    }
}

/// Clearing lines, and the measures.
pub fn board(grid: &Grid) {
    let board = grid.board();
    let (after, cleared) = clear_lines(&board);
    assert_eq!(after, grid.without_full_rows().board(), "{grid:?}");
    assert_eq!(Vec::from_iter(cleared), grid.full_rows(), "{grid:?}");
    assert_eq!(board.height(), grid.height(), "{grid:?}");
    assert_eq!(board.is_empty(), grid.height() == 0, "{grid:?}");
    let heights = (0..10).map(|x| if x < grid.width { grid.column_height(x) } else { 0 });
    assert!(heights.eq(board.column_heights()), "{grid:?}");
    assert_eq!((board.width(), after.width()), (grid.width, grid.width), "{grid:?}");
    assert_eq!(board.holes() as usize, grid.holes(), "{grid:?}");
    assert_eq!(board.row_transitions() as usize, grid.row_transitions(), "{grid:?}");
    assert_eq!(board.column_transitions() as usize, grid.column_transitions(), "{grid:?}");

    let all = board.measures();
    assert_eq!(
        (all.height, all.column_heights, all.holes),
        (board.height(), board.column_heights(), board.holes()),
        "{grid:?}"
    );
    assert_eq!(all.row_transitions, board.row_transitions(), "{grid:?}");
    assert_eq!(all.column_transitions, board.column_transitions(), "{grid:?}");
    assert_eq!((all.bumpiness, all.wells), (grid.bumpiness(), grid.wells()), "{grid:?}");
    assert_eq!(all.covered_cells as usize, grid.covered_cells(), "{grid:?}");
    assert_eq!(Vec::from_iter(board.rows_with_holes()), grid.rows_with_holes(), "{grid:?}");

    for back_end in BackEnd::all() {
        assert_eq!(back_end.clear_lines(&board), (after, cleared), "{back_end:?} {grid:?}");
        assert_eq!(back_end.measures(&board), all, "{back_end:?} {grid:?}");
    }
}
