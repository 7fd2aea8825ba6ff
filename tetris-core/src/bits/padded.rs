//! Whole grids in memory, for moves by offsets that are known only at run time.

use super::columns::{Columns, WIDTH};
use super::whole::Whole;

/// The farthest that a grid can be read from above or below. It is stored this much lower, so that
/// one shift serves both ways.
const REACH: i32 = 16;

/// Grids with a board's width of empty columns on both sides of each. A sideways move is then
/// only another address, and what lies beyond a wall reads as empty.
///
/// `BLOCKS` is twice the number of grids, plus one.
pub(crate) struct Padded<const BLOCKS: usize>([Columns; BLOCKS]);

impl<const BLOCKS: usize> Padded<BLOCKS> {
    pub const EMPTY: Self = Self([[0; WIDTH]; BLOCKS]);

    #[inline]
    const fn block(grid: usize) -> usize {
        grid % (BLOCKS / 2) * 2 + 1
    }

    #[inline(always)]
    pub fn set(&mut self, grid: usize, bits: impl Whole) {
        self.0[Self::block(grid)] = bits.lowered(REACH as u32).store();
    }

    /// For each `(x, y)`, whether the grid has `(x + dx, y + dy)`. `dy` is within 16 rows.
    #[inline(always)]
    pub fn at<W: Whole>(&self, any: W, grid: usize, (dx, dy): (i32, i32)) -> W {
        const BLANK: &Columns = &[0; WIDTH];
        let column = (dx + WIDTH as i32).clamp(0, 2 * WIDTH as i32) as usize;
        let words = self.0.as_flattened().get((Self::block(grid) - 1) * WIDTH + column..);
        let columns = words.and_then(<[u64]>::first_chunk).unwrap_or(BLANK);
        any.load(columns).raised(REACH.wrapping_sub(dy) as u32 % 64)
    }
}
