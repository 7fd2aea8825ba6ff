//! All 40 rows of a board, a word for each column, in order.

use super::columns::{self, Columns, WIDTH};
use super::lanes::{Bits, Lanes};
use super::macros::{each, for_each_vector, unroll};
use super::patch::Patch;
use super::vector::Vector;

/// A vector may hold the last two columns twice, so don't count its bits.
pub(crate) trait Whole: Bits {
    fn load(self, columns: &Columns) -> Self;
    fn store(self) -> Columns;
    /// The same rows in every column.
    fn rows(self, rows: u64) -> Self;
    /// In every column, the rows that any column has.
    fn in_any_column(self) -> Self;
    /// The rows that every column has.
    fn full_rows(self) -> u64;
    /// Whether any column has one of these rows.
    fn has_any(self, rows: u64) -> bool;
    /// The number of rows up to and including the highest cell.
    fn height(self) -> i32;

    /// The cells of a patch that is on the board.
    fn patch(self, patch: Patch) -> Self;

    /// The twin of [`columns::clear_full_rows`], for up to four rows and no walls. It takes the
    /// same time for any number, so there is no branch to mispredict.
    fn clear_four_rows(self) -> Option<(Columns, u64)>;
}

/// Combines all the words of some lanes by `and` or `or`, and gives that in each word of a vector.
macro_rules! across {
    ($lanes:expr, $combine:ident) => {{
        let mut all = $lanes.0[0];
        for_each_vector!(|index| if index > 0 {
            all = all.$combine($lanes.0[index]);
        });
        if const { V::WORDS == 4 } {
            all = all.$combine(all.words_swapped(2));
        }
        if const { V::WORDS >= 2 } {
            all = all.$combine(all.words_swapped(1));
        }
        all
    }};
}

impl<V: Vector, const N: usize> Whole for Lanes<V, 64, N> {
    #[inline(always)]
    fn load(self, columns: &Columns) -> Self {
        each!(self, |vector, index| vector.load(columns, index))
    }

    #[inline(always)]
    fn store(self) -> Columns {
        let mut columns = [0; WIDTH];
        for_each_vector!(|index| self.0[index].store(&mut columns, index));
        columns
    }

    #[inline(always)]
    fn rows(self, rows: u64) -> Self {
        Self::repeat(self.0[0].splat(rows))
    }

    #[inline(always)]
    fn in_any_column(self) -> Self {
        Self::repeat(across!(self, or))
    }

    #[inline(always)]
    fn full_rows(self) -> u64 {
        across!(self, and).words()[0]
    }

    #[inline(always)]
    fn has_any(self, rows: u64) -> bool {
        !(self & self.rows(rows)).is_empty()
    }

    #[inline(always)]
    fn height(self) -> i32 {
        columns::height(across!(self, or).words()[0])
    }

    #[inline(always)]
    fn patch(self, patch: Patch) -> Self {
        let shift = (columns::BOTTOM_BIT - patch.top()) as u32 % 64;
        each!(self, |vector, index| {
            vector.byte_per_column(patch.mask, patch.left(), index).shl::<64>(shift)
        })
    }

    #[inline(always)]
    fn clear_four_rows(self) -> Option<(Columns, u64)> {
        const ROUNDS: u32 = 4;
        let mut gaps = Self::repeat(across!(self, and));
        let full = gaps.0[0].words()[0];
        let idle_rounds = ROUNDS.checked_sub(full.count_ones())?;
        let mut cells = self ^ gaps;
        unroll!(_ROUND in [0, 1, 2, 3] {
            let above = gaps.plus(self.rows(u64::MAX));
            cells = cells.plus(cells & above);
            gaps &= above;
        });
        // A round without a gap moved everything down, into the spare bits below the floor.
        Some((cells.raised(idle_rounds).store(), full))
    }
}
