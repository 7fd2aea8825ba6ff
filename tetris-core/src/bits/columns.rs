//! The words behind a board, and the plain loops that the vector code is a twin of.
//!
//! Each column is a `u64` whose bits run downwards: row `y` is bit `47 - y`. A carry then runs the
//! way that pieces fall. The spare bits on both sides let shifts overshoot without losing cells.
//!
//! ```text
//! bit  0 ... 7 | 8  9  ... 46 47 | 48    ... 63
//! row   spare  | 39 38 ... 1  0  | floor  spare
//! ```
//!
//! The columns to the right of a narrow well are [`WALL`]. To a piece they are blocks, and they help
//! to fill a row, so most code need not know of them. Their spare bits tell them from blocks.

pub(crate) const WIDTH: usize = 10;
pub(crate) const HEIGHT: i32 = 40;
pub(crate) const VISIBLE_HEIGHT: i32 = 20;
/// The bit of row 0.
pub(crate) const BOTTOM_BIT: i32 = 47;
/// The bits of all 40 rows.
pub(crate) const ROWS: u64 = rows_below(HEIGHT);
/// What lies beneath row 0.
pub(crate) const FLOOR: u64 = 1 << (BOTTOM_BIT + 1);

/// A column that is outside the well.
pub(crate) const WALL: u64 = u64::MAX;

pub(crate) type Columns = [u64; WIDTH];

/// The bit of row `y`, or none if the board has no such row.
#[inline]
pub(crate) const fn row_bit(y: i32) -> u64 {
    if 0 <= y && y < HEIGHT { 1 << (BOTTOM_BIT - y) } else { 0 }
}

/// The bits of rows `0..height`, for a height from 0 to 48.
#[inline]
pub(crate) const fn rows_below(height: i32) -> u64 {
    FLOOR - (FLOOR >> height)
}

/// The number of rows up to and including the highest one in `rows`.
#[inline]
pub(crate) const fn height(rows: u64) -> i32 {
    BOTTOM_BIT + 1 - (rows | FLOOR).trailing_zeros() as i32
}

/// The blocks in a column. A wall has none.
#[inline]
pub(crate) const fn blocks(column: u64) -> u64 {
    column.wrapping_add(column >> 63)
}

#[inline]
pub(crate) fn full_rows(columns: &Columns) -> u64 {
    columns.iter().fold(ROWS, |full, column| full & column)
}

/// The columns without their full rows, and those rows.
pub(crate) fn clear_full_rows(columns: &Columns) -> (Columns, u64) {
    let full = full_rows(columns);
    let mut columns = columns.map(|column| column ^ full);
    let mut gaps = full;
    while gaps != 0 {
        // Adding the cells above the highest gap to themselves moves them down one row.
        let above = gaps - 1;
        for column in &mut columns {
            *column += *column & above;
        }
        gaps &= above;
    }
    // A wall has been eroded like any column, but still has its spare bits.
    for column in columns.iter_mut().rev().take_while(|column| **column >= FLOOR) {
        *column = WALL;
    }
    (columns, full)
}

/// A table of which [`window`] reads ten entries.
pub(super) type Table = [u64; 16 + WIDTH];
/// The entry of a [`Table`] that its window has at column `x`.
pub(super) const MIDDLE: usize = 15;

/// Ten entries of a table, with [`MIDDLE`] at column `x`, which is from 0 to 15.
#[inline]
pub(super) fn window(table: &Table, x: i32) -> &Columns {
    table[MIDDLE - x as usize % 16..].first_chunk().unwrap_or(&[0; WIDTH])
}

/// Columns of which just this one is full, if the board has it.
#[inline]
pub(crate) fn one_column(x: i32) -> &'static Columns {
    static TABLE: Table = {
        let mut table = [0; _];
        table[MIDDLE] = ROWS;
        table
    };
    window(&TABLE, (x as u32).min(WIDTH as u32) as i32)
}
