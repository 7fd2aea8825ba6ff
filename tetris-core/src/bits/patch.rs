use core::{fmt, iter::FusedIterator};

use super::columns::{BOTTOM_BIT, Columns, HEIGHT, WIDTH};

/// A few neighbouring cells, as an iterator over `(x, y)`: left to right, each column from the top.
#[derive(Clone)]
pub struct Cells(pub(crate) Patch);

/// Up to 8 x 8 cells at a position. It is `Copy`, which an iterator should not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    /// One byte for each column, with the top row in the low bit, as on the board.
    pub mask: u64,
    pub left: i16,
    pub top: i16,
    pub width: u8,
    pub height: u8,
}

impl Patch {
    pub const EMPTY: Self = Self { mask: 0, left: 0, top: 0, width: 0, height: 0 };

    /// The smallest patch around the cells of `mask`, whose top-left corner is at `(left, top)`.
    pub const fn around(mask: u64, left: i32, top: i32) -> Self {
        if mask == 0 {
            return Self::EMPTY;
        }
        let [a, b, c, d, e, f, g, h] = mask.to_le_bytes();
        let rows = a | b | c | d | e | f | g | h;
        let (blank_columns, blank_rows) = (mask.trailing_zeros() / 8, rows.trailing_zeros());
        Self {
            mask: mask >> (8 * blank_columns + blank_rows),
            left: (left + blank_columns as i32) as i16,
            top: (top - blank_rows as i32) as i16,
            width: (8 - mask.leading_zeros() / 8 - blank_columns) as u8,
            height: (8 - rows.leading_zeros() - blank_rows) as u8,
        }
    }

    pub const fn bit(column: usize, row_from_top: usize) -> u64 {
        1 << (8 * column + row_from_top)
    }

    pub const fn left(self) -> i32 {
        self.left as i32
    }

    pub const fn top(self) -> i32 {
        self.top as i32
    }

    pub const fn bottom(self) -> i32 {
        self.top() + 1 - self.height as i32
    }

    #[inline]
    pub const fn is_on_board(self) -> bool {
        self.left() >= 0
            && self.left() + self.width as i32 <= WIDTH as i32
            && self.bottom() >= 0
            && self.top() < HEIGHT
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self { left: (self.left() + dx) as i16, top: (self.top() + dy) as i16, ..self }
    }

    /// Whether a cell within its bounds is one of its own.
    #[inline]
    pub const fn has(self, x: i32, y: i32) -> bool {
        self.mask.wrapping_shr((8 * (x - self.left()) + self.top() - y) as u32) & 1 != 0
    }

    pub const fn cells(self) -> Cells {
        Cells(self)
    }

    /// Adds the cells, which must be on the board, and says whether one was taken already.
    #[inline]
    pub fn stamp(self, columns: &mut Columns) -> bool {
        let mut overlap = 0;
        let bytes = self.mask.to_le_bytes().into_iter().take(self.width.into());
        for (column, byte) in columns.iter_mut().skip(self.left as usize).zip(bytes) {
            let cells = u64::from(byte).wrapping_shl((BOTTOM_BIT - self.top()) as u32);
            overlap |= *column & cells;
            *column |= cells;
        }
        overlap != 0
    }

    /// Removes the first cell and gives its position.
    #[inline]
    pub const fn pop(&mut self) -> Option<(i32, i32)> {
        if self.mask == 0 {
            return None;
        }
        let bit = self.mask.trailing_zeros() as i32;
        self.mask &= self.mask - 1;
        Some((self.left() + bit / 8, self.top() - bit % 8))
    }
}

impl Iterator for Cells {
    type Item = (i32, i32);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.mask.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}
impl FusedIterator for Cells {}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
