use core::fmt;

use super::rows::Rows;
use super::well::Well;
use crate::bits::columns::{self, BOTTOM_BIT, Columns, FLOOR, WALL, row_bit};
use crate::bits::{Backend, Bits, Patch, Whole};

/// Which of 10 x 40 cells are filled. `(0, 0)` is the bottom-left cell.
///
/// A board parses from a picture and prints as one. [`Field`](crate::Field) adds colours. One that is
/// [in a narrow well](Self::in_well) has fewer columns, and every function honours that.
///
/// ```
/// # use tetris_core::Board;
/// let board: Board = "
///     |#.........|
///     |####..####|"
///     .parse()?;
/// assert!(board.is_filled(0, 1));
/// assert_eq!(board.height(), 2);
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) columns: Columns,
}

impl Board {
    /// The number of columns, unless the well is [narrower](Self::width).
    pub const WIDTH: i32 = columns::WIDTH as i32;
    /// The number of rows, hidden ones included.
    pub const HEIGHT: i32 = columns::HEIGHT;
    /// The number of rows that a player sees, unless the rules have another [`Well`].
    pub const VISIBLE_HEIGHT: i32 = columns::VISIBLE_HEIGHT;
    /// No cell is filled.
    pub const EMPTY: Self = Self { columns: [0; columns::WIDTH] };

    /// The number of columns in its well.
    #[inline]
    pub fn width(&self) -> i32 {
        if !self.is_narrow() {
            return Self::WIDTH;
        }
        self.columns.iter().take_while(|&&column| column != WALL).count() as i32
    }

    /// The same blocks on a board that is as wide as this well.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceSet, Well, placements};
    /// let board = Board::EMPTY.in_well(Well::new(4, 20)?)?;
    /// assert_eq!(placements(&PieceSet::SRS, &board, Kind::O).len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a block is to the right of the well.
    pub fn in_well(&self, well: Well) -> Result<Self, OutsideBoard> {
        let width = well.width();
        match (0..Self::WIDTH).zip(self.stack()).find(|&(x, blocks)| x >= width && blocks != 0) {
            Some((x, blocks)) => Err(OutsideBoard { x, y: columns::height(blocks) - 1, width }),
            None => Ok(self.cropped(width)),
        }
    }

    /// Whether a cell is filled. Everything outside the board is.
    #[inline]
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        self.columns.get(x as usize).is_none_or(|column| !column & row_bit(y) == 0)
    }

    /// Fills or empties a cell.
    ///
    /// # Errors
    /// If the board has no such cell.
    pub fn set(&mut self, x: i32, y: i32, filled: bool) -> Result<(), OutsideBoard> {
        let bit = row_bit(y);
        match self.columns.get_mut(x as usize) {
            Some(column) if bit != 0 && *column != WALL => {
                *column = if filled { *column | bit } else { *column & !bit };
                Ok(())
            }
            _ => Err(OutsideBoard { x, y, width: self.width() }),
        }
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.occupied_rows() == 0
    }

    #[inline]
    pub(crate) const fn is_narrow(&self) -> bool {
        self.columns[columns::WIDTH - 1] == WALL
    }

    #[inline]
    pub(super) fn is_wall(&self, x: i32) -> bool {
        self.columns.get(x as usize) == Some(&WALL)
    }

    /// Whether the cells are between the walls, the floor and the top.
    #[inline]
    pub(crate) fn encloses(&self, patch: Patch) -> bool {
        patch.is_on_board() && !self.reaches_wall(patch)
    }

    /// Whether cells on the board reach to the right of a narrow well.
    #[inline]
    pub(crate) fn reaches_wall(&self, patch: Patch) -> bool {
        self.is_wall(patch.left() + i32::from(patch.width) - 1)
    }

    /// The columns, with empty ones in place of walls.
    #[inline]
    pub(crate) fn stack(&self) -> Columns {
        self.columns.map(columns::blocks)
    }

    /// With this many columns. Blocks to the right of them are lost.
    pub(crate) fn cropped(mut self, width: i32) -> Self {
        for (x, column) in (0..Self::WIDTH).zip(&mut self.columns) {
            *column = if x < width { columns::blocks(*column) } else { WALL };
        }
        self
    }

    #[inline]
    pub(crate) fn occupied_rows(&self) -> u64 {
        self.columns.iter().fold(0, |rows, &column| rows | columns::blocks(column))
    }

    #[inline]
    pub(crate) fn full_rows(&self) -> Rows {
        Rows(columns::full_rows(&self.columns))
    }

    /// Moves every cell up one row. The top row must be empty.
    pub(crate) fn raise(&mut self) {
        let open = self.columns.iter_mut().filter(|column| **column != WALL);
        open.for_each(|column| *column >>= 1);
    }

    /// How many rows the cells can fall, or `None` if they don't fit where they are.
    #[inline]
    pub(crate) fn room_below(&self, patch: Patch) -> Option<u32> {
        if !patch.is_on_board() {
            return None;
        }
        // Each cell's column is shifted so that the cell lines up with the top row of the patch.
        let columns = self.columns.get(patch.left() as usize..)?;
        let (mut cells, mut obstacles) =
            (patch.mask, FLOOR.wrapping_shr(u32::from(patch.height).wrapping_sub(1)));
        while cells != 0 {
            let bit = cells.trailing_zeros();
            obstacles |= columns.get(bit as usize / 8)? >> (bit % 8);
            cells &= cells - 1;
        }
        obstacles.wrapping_shr((BOTTOM_BIT - patch.top()) as u32).trailing_zeros().checked_sub(1)
    }

    /// The board with the cells added, and whether one was taken already. They must be on the
    /// board. Call this within [`Backend::run`].
    #[inline(always)]
    pub(crate) fn stamped<B: Backend>(&self, backend: B, patch: Patch) -> (Self, bool) {
        if !B::HAS_VECTORS {
            let mut after = *self;
            let overlaps = patch.stamp(&mut after.columns);
            return (after, overlaps);
        }
        let before = backend.whole(&self.columns);
        let cells = before.patch(patch);
        (Self { columns: (before | cells).store() }, !(before & cells).is_empty())
    }
}

/// A cell that the board does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutsideBoard {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: i32,
}

impl fmt::Display for OutsideBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {}) is outside the {} x 40 board", self.x, self.y, self.width)
    }
}

impl core::error::Error for OutsideBoard {}
