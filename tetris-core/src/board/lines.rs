use super::bitboard::Board;
use super::rows::Rows;
use crate::bits::columns;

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
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if let Some(avx2) = crate::bits::avx2::Avx2::detect() {
        return avx2.run(
            (board, (), ()),
            #[inline(always)]
            |avx2, board, (), ()| match avx2.clear_full_rows(&board.columns) {
                Some((columns, full)) => (Board { columns }, Rows(full)),
                None => clear_any_number(board),
            },
        );
    }
    clear_any_number(board)
}

#[inline(never)]
fn clear_any_number(board: &Board) -> (Board, Rows) {
    let (columns, full) = columns::clear_full_rows(&board.columns);
    (Board { columns }, Rows(full))
}
