//! A board as plain numbers, in an order that owes nothing to how it is stored.

use super::bitboard::{Board, OutsideBoard};
use crate::bits::columns::{BOTTOM_BIT, HEIGHT, WIDTH, blocks};
use crate::bits::{Backend, fastest, unroll};

/// Turns a stored column into one with bit `y` for row `y`, and back.
#[inline]
const fn flipped(column: u64) -> u64 {
    column.reverse_bits() >> (63 - BOTTOM_BIT)
}

/// With a back end's shuffles at hand, the compiler reverses several words at once.
#[inline(always)]
fn plain_columns(_: impl Backend, board: &Board) -> [u64; WIDTH] {
    let mut columns = board.columns;
    unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
        columns[X] = flipped(blocks(columns[X]));
    });
    columns
}

impl Board {
    /// Each column from the left, with bit `y` set if the cell in row `y` is filled. Those to the
    /// right of a narrow well are zero.
    ///
    /// ```
    /// # use tetris_core::Board;
    /// let board: Board = "
    ///     |#.........|
    ///     |.##.......|"
    ///     .parse()?;
    /// assert_eq!(board.columns()[..3], [0b10, 0b01, 0b01]);
    /// assert_eq!(Board::from_columns(&board.columns()), Ok(board));
    /// # Ok::<(), tetris_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn columns(&self) -> [u64; WIDTH] {
        let board = self;
        fastest!(plain_columns(board: &Board) -> [u64; WIDTH])
    }

    /// The board with these [`columns`](Self::columns), 10 wide. [`in_well`](Self::in_well) narrows it.
    ///
    /// # Errors
    /// If a bit above row 39 is set.
    pub fn from_columns(columns: &[u64; WIDTH]) -> Result<Self, OutsideBoard> {
        match (0..Self::WIDTH).zip(columns).find(|(_, column)| *column >> HEIGHT != 0) {
            Some((x, column)) => {
                Err(OutsideBoard { x, y: 63 - column.leading_zeros() as i32, width: Self::WIDTH })
            }
            None => Ok(Self { columns: columns.map(flipped) }),
        }
    }

    /// Each row from the bottom, with bit `x` set if the cell in column `x` is filled.
    ///
    /// ```
    /// # use tetris_core::Board;
    /// let board = Board::from_rows(&[0b110, 0b001])?;
    /// assert_eq!(board.to_string(), "#.........\n.##.......");
    /// assert_eq!(board.rows()[..3], [0b110, 0b001, 0]);
    /// # Ok::<(), tetris_core::OutsideBoard>(())
    /// ```
    #[inline]
    pub fn rows(&self) -> [u16; HEIGHT as usize] {
        let (stack, mut rows) = (self.stack(), [0; HEIGHT as usize]);
        let fours = rows.as_chunks_mut::<4>().0.iter_mut().zip((0..self.height()).step_by(4));
        for (four_rows, y) in fours {
            let mut word = 0;
            for (x, column) in stack.iter().enumerate() {
                // Multiplying puts a copy of the four cells every 15 bits, and the mask keeps one of
                // each copy: they come to lie 16 bits apart.
                let cells = column.wrapping_shr((BOTTOM_BIT - 3 - y) as u32) & 0xF;
                word |= ((cells * 0x2000_4000_8001) & 0x1_0001_0001_0001) << x;
            }
            *four_rows = [48, 32, 16, 0].map(|shift| (word >> shift) as u16);
        }
        rows
    }

    /// The board with these [`rows`](Self::rows), and empty ones above them.
    ///
    /// # Errors
    /// If a bit is set beyond column 9, or in a row above row 39.
    pub fn from_rows(rows: &[u16]) -> Result<Self, OutsideBoard> {
        let mut board = Self::EMPTY;
        for (y, mut row) in (0..i32::MAX).zip(rows.iter().copied()) {
            while row != 0 {
                board.set(row.trailing_zeros() as i32, y, true)?;
                row &= row - 1;
            }
        }
        Ok(board)
    }
}
