//! Judging a placement, by the six features and weights of Pierre Dellacherie's player.

use tetris_core::{Board, Piece, PieceSet, Rows};

/// How good it is to lock `piece`, which clears `cleared` and leaves `after`. More is better.
pub fn evaluate(set: &PieceSet<'_>, piece: Piece, after: &Board, cleared: Rows) -> i32 {
    let rows = || set.cells(piece).map(|(_, y)| y);
    let eroded_cells = rows().filter(|&y| cleared.contains(y)).count() * cleared.len();
    // The middle of the piece can lie between two rows, so everything else counts double.
    let twice_landing_height = rows().min().unwrap_or(0) + rows().max().unwrap_or(0);
    let faults =
        row_transitions(after) + after.column_transitions() + 4 * after.holes() + wells(after);
    2 * (eroded_cells as i32 - faults) - twice_landing_height
}

/// The board counts only the rows of the stack. An empty row has a transition at each wall.
fn row_transitions(board: &Board) -> i32 {
    board.row_transitions() + 2 * (Board::HEIGHT - board.height())
}

/// Adds up 1 + 2 + ... + depth for each column that is lower than both of its neighbours.
fn wells(board: &Board) -> i32 {
    let mut heights = [Board::HEIGHT; Board::WIDTH as usize + 2];
    heights[1..=Board::WIDTH as usize].copy_from_slice(&board.column_heights());
    let depths = heights.windows(3).map(|three| (three[0].min(three[2]) - three[1]).max(0));
    depths.map(|depth| depth * (depth + 1) / 2).sum()
}
