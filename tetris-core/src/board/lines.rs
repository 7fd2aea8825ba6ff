use super::bitboard::Board;
use super::rows::Rows;
use crate::bits::{Backend, Whole, columns, fastest};

/// Removes every full row. The rows above move down and keep their order.
///
/// ```
/// # use tetris_core::{Board, clear_lines};
/// let board: Board = "
///     |#.........|
///     |##########|"
///     .parse()?;
/// let (after, cleared) = clear_lines(&board);
/// assert_eq!(after.to_string(), "#.........");
/// assert!(cleared.into_iter().eq([0]));
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
#[must_use]
#[inline]
pub fn clear_lines(board: &Board) -> (Board, Rows) {
    fastest!(clear_lines_on(board: &Board) -> (Board, Rows))
}

#[inline(always)]
pub(crate) fn clear_lines_on<B: Backend>(backend: B, board: &Board) -> (Board, Rows) {
    if B::HAS_VECTORS
        && !board.is_narrow()
        && let Some((columns, full)) = backend.whole(&board.columns).clear_four_rows()
    {
        return (Board { columns }, Rows(full));
    }
    clear_any_number(board)
}

#[inline(never)]
fn clear_any_number(board: &Board) -> (Board, Rows) {
    let (columns, full) = columns::clear_full_rows(&board.columns);
    (Board { columns }, Rows(full))
}
