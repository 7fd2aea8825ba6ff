//! All 40 rows of a board, a word for each column, in order.

use super::columns::{self, Columns, WIDTH};
use super::lanes::{Bits, Lanes, each};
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
        for index in 1..N {
            all = all.$combine($lanes.0[index]);
        }
        if V::WORDS == 4 {
            all = all.$combine(all.words_swapped(2));
        }
        if V::WORDS >= 2 {
            all = all.$combine(all.words_swapped(1));
        }
        all
    }};
}

impl<V: Vector, const N: usize> Whole for Lanes<V, 64, N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn load(self, columns: &Columns) -> Self {
        each!(self, |vector, index| vector.load(columns, index))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store(self) -> Columns {
        let mut columns = [0; WIDTH];
        for index in 0..N {
            self.0[index].store(&mut columns, index);
        }
        columns
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rows(self, rows: u64) -> Self {
        Self::repeat(self.0[0].splat(rows))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn in_any_column(self) -> Self {
        Self::repeat(across!(self, or))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn full_rows(self) -> u64 {
        across!(self, and).words()[0]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_any(self, rows: u64) -> bool {
        let mut any = self.0[0];
        for index in 1..N {
            any = any.or(self.0[index]);
        }
        !any.and(any.splat(rows)).is_zero()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn height(self) -> i32 {
        columns::height(across!(self, or).words()[0])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn patch(self, patch: Patch) -> Self {
        let shift = (columns::BOTTOM_BIT - patch.top()) as u32 % 64;
        each!(self, |vector, index| {
            vector.byte_per_column(patch.mask, patch.left(), index).shl::<64>(shift)
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clear_four_rows(self) -> Option<(Columns, u64)> {
        const ROUNDS: u32 = 4;
        let mut gaps = Self::repeat(across!(self, and));
        let full = gaps.0[0].words()[0];
        let idle_rounds = ROUNDS.checked_sub(full.count_ones())?;
        let mut cells = self.without(gaps);
        for _ in 0..ROUNDS {
            let above = gaps.plus(self.rows(u64::MAX));
            (cells, gaps) = (cells.plus(cells.and(above)), gaps.and(above));
        }
        // A round without a gap moved everything down, into the spare bits below the floor.
        Some((cells.raised(idle_rounds as i32).store(), full))
    }
}
