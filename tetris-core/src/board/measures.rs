//! The measures that bots judge a board by.

use super::bitboard::Board;
use crate::bits::columns::{self, FLOOR, ROWS, rows_below};

/// Measures for bots. All are `i32`, so that they can be weighted and added without a cast.
impl Board {
    /// The number of rows up to and including the highest filled cell.
    #[inline]
    pub fn height(&self) -> i32 {
        columns::height(self.occupied_rows())
    }

    /// The height of each column, from the left.
    #[inline]
    pub fn column_heights(&self) -> [i32; Self::WIDTH as usize] {
        self.columns.map(columns::height)
    }

    /// The number of empty cells that have a filled one somewhere above them.
    #[inline]
    pub fn holes(&self) -> i32 {
        // Negating sets every bit beyond the topmost block, and flips those that were set.
        let covered = |column: &u64| column.wrapping_neg() & !column & ROWS;
        self.columns.iter().map(|column| covered(column).count_ones().cast_signed()).sum()
    }

    /// How often a filled cell and an empty one lie side by side, in the rows of the stack.
    /// The walls count as filled.
    #[inline]
    pub fn row_transitions(&self) -> i32 {
        let wall = rows_below(self.height());
        let (mut left, mut count) = (wall, 0);
        for column in self.columns {
            count += (left ^ column).count_ones();
            left = column;
        }
        (count + (left ^ wall).count_ones()).cast_signed()
    }

    /// How often a filled cell and an empty one lie one above the other.
    /// The floor counts as filled, so an empty board has 10.
    #[inline]
    pub fn column_transitions(&self) -> i32 {
        let changes = |column: &u64| (column ^ ((column | FLOOR) >> 1)) & ROWS;
        self.columns.iter().map(|column| changes(column).count_ones().cast_signed()).sum()
    }
}
