//! Judging a placement, by the six features and weights of Pierre Dellacherie's player.

use tetris_core::{Board, Piece, PieceSet, Rows};

/// How good it is to lock `piece`, which clears `cleared` and leaves `after`. More is better.
pub fn evaluate(set: &PieceSet<'_>, piece: Piece, after: &Board, cleared: Rows) -> i32 {
    let rows = || set.cells(piece).map(|(_, y)| y);
    let eroded_cells = rows().filter(|&y| cleared.contains(y)).count() * cleared.len();
    // The middle of the piece can lie between two rows, so everything else counts double.
    let twice_landing_height = rows().min().unwrap_or(0) + rows().max().unwrap_or(0);
    let board = after.measures();
    // The board counts only the rows of the stack. An empty row has a transition at each wall.
    let row_transitions = board.row_transitions + 2 * (Board::HEIGHT - board.height);
    let faults = row_transitions + board.column_transitions + 4 * board.holes + board.wells;
    2 * (eroded_cells as i32 - faults) - twice_landing_height
}
