use core::{fmt, iter::FusedIterator};

use crate::bits::columns::{BOTTOM_BIT, row_bit};

/// A set of rows of the board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rows(pub(crate) u64);

impl Rows {
    /// How many rows there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether row `y` is among them.
    pub const fn contains(self, y: i32) -> bool {
        self.0 & row_bit(y) != 0
    }
}

impl IntoIterator for Rows {
    type Item = i32;
    type IntoIter = RowsIter;

    fn into_iter(self) -> RowsIter {
        RowsIter(self)
    }
}

impl fmt::Debug for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The y of each of some [`Rows`], from the bottom up.
#[derive(Clone, Debug)]
pub struct RowsIter(Rows);

impl Iterator for RowsIter {
    type Item = i32;

    fn next(&mut self) -> Option<i32> {
        let Rows(bits) = &mut self.0;
        let lowest = bits.checked_ilog2()?;
        *bits ^= 1 << lowest;
        Some(BOTTOM_BIT - lowest as i32)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for RowsIter {}
impl FusedIterator for RowsIter {}
