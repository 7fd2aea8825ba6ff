//! Many boards side by side.
//!
//! Each board has a lane. A loop over the lanes that has no branch compiles to vector instructions, so
//! all that judges boards is written as such loops.

use tetris_core::{Board, Kind, Orientation, Piece, PieceSet};

pub const LANES: usize = 64;
pub type Lanes<T> = [T; LANES];

pub const WIDTH: usize = Board::WIDTH as usize;
/// The most columns or rows that a piece has.
const SIDE: usize = 5;
/// A wall, the columns from 1 on, and enough walls for a piece at the right edge.
const PADDED: usize = 1 + WIDTH + SIDE;

pub const WALL: u32 = u32::MAX;
const ROWS: i32 = u32::BITS as i32;
const BOTTOM_ROW: u32 = 1 << (ROWS - 1);

/// The cells that have one of these right below them. The floor counts.
#[inline(always)]
pub fn over(cells: u32) -> u32 {
    cells >> 1 | BOTTOM_ROW
}

/// The cells that have one of these right above them.
#[inline(always)]
pub fn under(cells: u32) -> u32 {
    cells << 1
}

/// The highest of these cells, and all below it.
#[inline(always)]
pub fn and_below(cells: u32) -> u32 {
    cells | cells.wrapping_neg()
}

#[inline(always)]
pub fn highest(cells: u32) -> u32 {
    cells & cells.wrapping_neg()
}

/// The cells of a column that no block covers.
#[inline(always)]
pub fn sky(column: u32) -> u32 {
    !and_below(column)
}

#[inline(always)]
pub fn count(cells: u32) -> i32 {
    cells.count_ones() as i32
}

/// Which 32 rows of a board are looked at, and how many columns. The lowest row is the highest bit,
/// since a subtraction then finds the surface.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub bottom: i32,
    pub width: usize,
}

impl Window {
    /// Leaves room over this stack for the pieces to come.
    pub fn onto(board: &Board) -> Self {
        Self { bottom: (board.height() + 8 - ROWS).max(0), width: board.width() as usize }
    }

    #[inline(always)]
    pub fn columns(self, board: &Board) -> [u32; PADDED] {
        let mut columns = [WALL; PADDED];
        for (x, column) in board.columns().into_iter().enumerate() {
            let cells = ((column >> self.bottom) as u32).reverse_bits();
            columns[x + 1] = if x < self.width { cells } else { WALL };
        }
        columns
    }
}

/// A piece in one orientation, as columns that stand in the lowest row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stamp {
    columns: [u32; SIDE],
    /// From the corner of the piece's box to that of its cells.
    left: i32,
    bottom: i32,
    pub height: i32,
}

impl Stamp {
    pub fn new(set: &PieceSet<'_>, kind: Kind, facing: Orientation) -> Self {
        let cells = || set.cells(Piece::new(kind, facing, 0, 0));
        let left = cells().map(|(x, _)| x).min().unwrap_or(0);
        let bottom = cells().map(|(_, y)| y).min().unwrap_or(0);
        let mut stamp = Self { left, bottom, ..Self::default() };
        for (x, y) in cells() {
            stamp.columns[(x - left) as usize] |= BOTTOM_ROW >> (y - bottom);
            stamp.height = stamp.height.max(y - bottom + 1);
        }
        stamp
    }

    /// The row of the lowest cell.
    #[inline(always)]
    pub fn bottom_of(&self, piece: Piece) -> i32 {
        piece.y() + self.bottom
    }
}

/// A board to put pieces on.
pub struct Ground {
    columns: [u32; PADDED],
    /// For a piece that starts in each column, the rows that are full to its left and beyond its box.
    full_outside: [u32; 1 + WIDTH],
    bottom: i32,
}

impl Ground {
    #[inline(always)]
    pub fn new(window: Window, board: &Board) -> Self {
        let columns = window.columns(board);
        let mut full_outside = [WALL; 1 + WIDTH];
        let mut left = WALL;
        for x in 1..=WIDTH {
            full_outside[x] = left;
            left &= columns[x];
        }
        let mut right = WALL;
        for x in (1..=WIDTH).rev() {
            right &= columns[x + SIDE];
            full_outside[x] &= right;
        }
        Self { columns, full_outside, bottom: window.bottom }
    }
}

#[derive(Clone, Debug)]
#[repr(align(64))] // No vector then crosses a cache line.
pub struct Boards {
    pub columns: [Lanes<u32>; PADDED],
}

impl Boards {
    pub const WALLS: Self = Self { columns: [[WALL; LANES]; PADDED] };

    /// Gives a lane the ground with a piece on it, and says whether that is all. It is not if the piece
    /// fills a row or is not in the window, and the lane must then be [`set`](Self::set).
    #[inline(always)]
    pub fn stamp(&mut self, lane: usize, ground: &Ground, stamp: &Stamp, piece: Piece) -> bool {
        let left = (piece.x() + stamp.left + 1) as usize;
        let rise = stamp.bottom_of(piece) - ground.bottom;
        if left > WIDTH || !(0..=ROWS - SIDE as i32).contains(&rise) {
            return false;
        }
        for x in 1..=WIDTH {
            self.columns[x][lane % LANES] = ground.columns[x];
        }
        let mut full = ground.full_outside[left];
        for x in 0..SIDE {
            let column = ground.columns[left + x] | stamp.columns[x] >> rise;
            self.columns[left + x][lane % LANES] = column;
            full &= column;
        }
        full == 0
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, window: Window, board: &Board) {
        for (lanes, column) in self.columns.iter_mut().zip(window.columns(board)) {
            lanes[lane % LANES] = column;
        }
    }

    #[inline(always)]
    pub fn hashes(&self) -> Lanes<u32> {
        let mut hashes = [0_u32; LANES];
        for columns in &self.columns[1..=WIDTH] {
            for lane in 0..LANES {
                let mixed =
                    (hashes[lane] ^ columns[lane].rotate_left(12)).wrapping_mul(0x9e37_79b1);
                hashes[lane] = mixed ^ mixed >> 15;
            }
        }
        hashes
    }
}
