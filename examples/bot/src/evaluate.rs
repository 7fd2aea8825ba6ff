//! Judging a placement, by the six features and weights of Pierre Dellacherie's player.

use tetris_core::{Board, PieceSet, Placement, Rows};

/// How good a placement is that clears `cleared` and leaves `after`. More is better.
pub fn evaluate(set: &PieceSet<'_>, placement: Placement, after: &Board, cleared: Rows) -> i32 {
    let board = after.measures();
    // The board counts only the rows of the stack. An empty row has a transition at each wall.
    let row_transitions = board.row_transitions + 2 * (Board::HEIGHT - board.height);
    let faults = row_transitions + board.column_transitions + 4 * board.holes + board.wells;
    2 * (placement.eroded_cells(set, cleared) - faults) - placement.twice_landing_height(set)
}
