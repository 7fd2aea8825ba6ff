//! A bit for each cell, with operations on all of them at once.

use super::columns::{Columns, HEIGHT, WIDTH};

/// The lowest [`ROWS`](Self::ROWS) rows of a board, a column to a lane and the top row in the low
/// bit. Methods that make a new grid take `self` as proof that the processor can run them.
pub(crate) trait Grid: Copy {
    /// The grid in plain words, with as many columns in each as fit.
    type Words;
    const ROWS: i32;

    /// The cells of `columns` that the grid has room for.
    fn load(self, columns: &Columns) -> Self;
    fn store(self) -> Self::Words;

    /// The same rows in each of the columns `left..=right`.
    #[inline(always)]
    fn rectangle(self, left: i32, right: i32, rows: u64) -> Self {
        let mut columns = [0; WIDTH];
        for (x, column) in (0..).zip(&mut columns) {
            *column = if left <= x && x <= right { rows } else { 0 };
        }
        self.load(&columns)
    }

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Adds column to column, so that carries run downwards.
    fn plus(self, other: Self) -> Self;
    fn is_empty(self) -> bool;

    /// These positions, and all that they can fall to through `free`, of which they are a part:
    /// the carry of an addition runs down the free cells.
    #[inline(always)]
    fn fallen(self, free: Self) -> Self {
        free.without(free.plus(self)).or(self)
    }

    /// These positions, and at least those that one step to either side and then a fall lead to.
    #[inline(always)]
    fn slid(self, free: Self) -> Self {
        self.moved(-1, 0).or(self.moved(1, 0)).and(free).or(self).fallen(free)
    }

    /// Moves every cell right, by two columns at most, and up. Cells that leave the board may
    /// linger outside it; an `and` with cells of the board removes them.
    fn moved(self, dx: i32, dy: i32) -> Self;

    /// The same grid, but the optimiser does not know it. That keeps work where it is written,
    /// instead of ahead of a loop or branch that may never need it.
    fn opaque(self) -> Self {
        self
    }

    /// Calls `body` with each of `0..N`, for an `N` of at most 6. The vector grids unroll this, so
    /// that shapes and kicks become constants; the portable grid stays small.
    fn each<const N: usize>(body: impl FnMut(usize));
}

/// The portable grid. Its operations are long on 32-bit processors, where flash may be scarce.
impl Grid for Columns {
    type Words = Self;
    const ROWS: i32 = HEIGHT;

    fn load(self, columns: &Columns) -> Self {
        *columns
    }

    fn store(self) -> Self {
        self
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn and(self, other: Self) -> Self {
        core::array::from_fn(|x| self[x] & other[x])
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn or(self, other: Self) -> Self {
        core::array::from_fn(|x| self[x] | other[x])
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn without(self, other: Self) -> Self {
        core::array::from_fn(|x| self[x] & !other[x])
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn plus(self, other: Self) -> Self {
        core::array::from_fn(|x| self[x].wrapping_add(other[x]))
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn is_empty(self) -> bool {
        self.iter().fold(0, |any, column| any | column) == 0
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn moved(self, dx: i32, dy: i32) -> Self {
        let [a, b, c, d, e, f, g, h, i, j] = self;
        let columns = match dx {
            ..-1 => [c, d, e, f, g, h, i, j, 0, 0],
            -1 => [b, c, d, e, f, g, h, i, j, 0],
            0 => self,
            1 => [0, a, b, c, d, e, f, g, h, i],
            2.. => [0, 0, a, b, c, d, e, f, g, h],
        };
        let (up, down) = (dy.max(0) as u32, (-dy).max(0) as u32);
        columns.map(|column| column.wrapping_shr(up).wrapping_shl(down))
    }

    #[inline(always)]
    fn each<const N: usize>(mut body: impl FnMut(usize)) {
        for index in 0..N {
            body(index);
        }
    }
}
