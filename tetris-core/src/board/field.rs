//! The board with colours.

use core::{fmt, num::NonZeroU64, str::FromStr};

use super::bitboard::{Board, OutsideBoard};
use super::lines::clear_lines;
use super::rows::Rows;
use super::text::{ParseBoardError, read_picture, write_picture};
use super::well::Well;
use crate::bits::Patch;
use crate::pieces::Kind;
use crate::randomizer::{Xoshiro, another_below, below};

/// What fills a cell. Frontends choose the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Block {
    /// Part of a piece that locked.
    Piece(Kind),
    /// Garbage, debris, or a cell of a picture without a letter.
    Garbage,
}

impl Block {
    /// The kind of piece that it came from, if any.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Piece(kind) => Some(kind),
            Self::Garbage => None,
        }
    }

    pub(crate) fn symbol(self) -> char {
        self.kind().and_then(Kind::letter).unwrap_or('#')
    }
}

const CELL_BITS: u32 = 6;
const CELL_MASK: u64 = (1 << CELL_BITS) - 1;

/// The block in a filled cell of a row of a [`Field`].
fn block_in(row: u64, x: i32) -> Block {
    let code = (row.wrapping_shr(x as u32 * CELL_BITS) & CELL_MASK) as usize;
    code.checked_sub(1).and_then(Kind::new).map_or(Block::Garbage, Block::Piece)
}

/// The blocks of up to five full rows, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FullRows {
    kinds: [u64; 5],
    /// As wide as the rest. With padding after it, a small processor needs one more routine to clear events.
    width: NonZeroU64,
}

impl FullRows {
    /// Each block with its place, given the rows that they were in.
    pub fn at(self, rows: Rows) -> impl Iterator<Item = (i32, i32, Block)> {
        let columns = 0..self.width.get() as i32;
        let blocks = move |(y, row)| columns.clone().map(move |x| (x, y, block_in(row, x)));
        rows.into_iter().zip(self.kinds).flat_map(blocks)
    }
}

/// A [`Board`] that also knows which [`Block`] fills each cell.
///
/// It parses from the same pictures as a board, and keeps their letters. Garbage and the kinds
/// beyond the seventh print as `#`.
///
/// ```
/// # use tetris_core::{Block, Field, Kind};
/// let field: Field = "TTT....###".parse()?;
/// assert_eq!(field.get(0, 0), Some(Block::Piece(Kind::T)));
/// assert_eq!(field.get(9, 0), Some(Block::Garbage));
/// assert_eq!(field.board().to_string(), "###....###");
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Field {
    board: Board,
    /// A word for each row and 6 bits for each cell: 1 more than the kind's index, or else 0.
    kinds: [u64; Board::HEIGHT as usize],
}

impl Field {
    /// No cell is filled.
    pub const EMPTY: Self = Self { board: Board::EMPTY, kinds: [0; Board::HEIGHT as usize] };

    /// Reads a picture whose rows are as wide as this well. [`parse`](str::parse) does that for 10
    /// columns, and [`Board`] has the forms that both read.
    ///
    /// ```
    /// # use tetris_core::{Field, Well};
    /// let field = Field::from_picture(Well::new(4, 20)?, "J...\nJJ..")?;
    /// assert_eq!(field.board().width(), 4);
    /// assert_eq!(field.to_string(), "J...\nJJ..");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no such picture.
    pub fn from_picture(well: Well, text: &str) -> Result<Self, ParseBoardError> {
        let mut field = Self::from(Board::EMPTY.cropped(well.width()));
        read_picture(text, well.width() as usize, |x, y, kind| {
            _ = field.set(x, y, Some(kind.map_or(Block::Garbage, Block::Piece)));
        })?;
        Ok(field)
    }

    /// The same blocks in a field that is as wide as this well.
    ///
    /// ```
    /// # use tetris_core::{Field, Well};
    /// let narrow = Well::new(4, 20)?;
    /// assert_eq!("JJJ.......".parse::<Field>()?.in_well(narrow)?.to_string(), "JJJ.");
    /// assert!("....JJJ...".parse::<Field>()?.in_well(narrow).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a block is to the right of the well.
    pub fn in_well(&self, well: Well) -> Result<Self, OutsideBoard> {
        Ok(Self { board: self.board.in_well(well)?, ..*self })
    }

    /// Which cells are filled.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What fills a cell, or `None` if it is empty or outside the field.
    pub fn get(&self, x: i32, y: i32) -> Option<Block> {
        let row = self.kinds.get(y as usize)?;
        if !(0..Board::WIDTH).contains(&x) || self.board.is_wall(x) || !self.board.is_filled(x, y) {
            return None;
        }
        Some(block_in(*row, x))
    }

    /// Fills or empties a cell.
    ///
    /// # Errors
    /// If the field has no such cell.
    pub fn set(&mut self, x: i32, y: i32, block: Option<Block>) -> Result<(), OutsideBoard> {
        self.board.set(x, y, block.is_some())?;
        let code = block.and_then(Block::kind).map_or(0, |kind| kind.index() as u64 + 1);
        if let Some(row) = self.kinds.get_mut(y as usize) {
            let shift = x as u32 * CELL_BITS;
            *row = *row & !(CELL_MASK << shift) | code << shift;
        }
        Ok(())
    }

    /// Rows of random garbage, none of them full or empty. The same seed gives the same rows.
    ///
    /// At most the 20 visible rows are filled.
    ///
    /// ```
    /// # use tetris_core::Field;
    /// let mut field = Field::debris(5, 7);
    /// assert_eq!(field.board().height(), 5);
    /// assert!(field.clear_lines().is_empty());
    /// ```
    pub fn debris(rows: u32, seed: u64) -> Self {
        Self::debris_in(Well::STANDARD, rows, seed)
    }

    pub(crate) fn debris_in(well: Well, rows: u32, seed: u64) -> Self {
        // Keeps the debris apart from the pieces that the same seed deals.
        const STREAM: u64 = u64::from_be_bytes(*b"debris..");
        let mut generator = Xoshiro::new(seed ^ STREAM);
        let (mut field, width) =
            (Self::from(Board::EMPTY.cropped(well.width())), well.width() as u8);
        for y in 0..rows.min(well.height() as u32) {
            let hole = below(&mut generator, width);
            let block = another_below(&mut generator, width, hole);
            for x in 0..width {
                let filled = x == block || (x != hole && below(&mut generator, 2) == 1);
                _ = field.board.set(x.into(), y as i32, filled);
            }
        }
        field
    }

    /// Removes every full row, as [`clear_lines`] does on a board.
    ///
    /// ```
    /// # use tetris_core::Field;
    /// let mut field: Field = "
    ///     |.T........|
    ///     |TTT#######|"
    ///     .parse()?;
    /// assert!(field.clear_lines().into_iter().eq([0]));
    /// assert_eq!(field.to_string(), ".T........");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear_lines(&mut self) -> Rows {
        let cleared;
        (self.board, cleared) = clear_lines(&self.board);
        if !cleared.is_empty() {
            let mut kept = (0..Board::HEIGHT).filter(|&y| !cleared.contains(y));
            for y in 0..self.kinds.len() {
                let from = kept.next().and_then(|from| self.kinds.get(from as usize));
                self.kinds[y] = from.copied().unwrap_or(0);
            }
        }
        cleared
    }

    /// Makes it this wide. Blocks to the right of that are lost.
    pub(crate) fn crop(&mut self, width: i32) {
        self.board = self.board.cropped(width);
        let kept = 1_u64.wrapping_shl(width as u32 * CELL_BITS) - 1;
        self.kinds.iter_mut().for_each(|row| *row &= kept);
    }

    /// The blocks of these full rows, and how many of the rows have a block that came from no piece.
    pub(crate) fn blocks_in(&self, full: Rows) -> (Option<FullRows>, u32) {
        let (width, mut kinds, mut garbage_rows) = (self.board.width() as u8, [0; _], 0);
        let mut slots = kinds.iter_mut();
        for (_, &row) in (0..Board::HEIGHT).zip(&self.kinds).filter(|&(y, _)| full.contains(y)) {
            let is_garbage = |x| row.wrapping_shr(x * CELL_BITS) & CELL_MASK == 0;
            garbage_rows += u32::from((0..width.into()).any(is_garbage));
            if let Some(slot) = slots.next() {
                *slot = row;
            }
        }
        (NonZeroU64::new(width.into()).map(|width| FullRows { kinds, width }), garbage_rows)
    }

    /// Fills or empties the cells of a patch.
    pub(crate) fn paint(&mut self, cells: Patch, block: Option<Block>) {
        cells.cells().for_each(|(x, y)| _ = self.set(x, y, block));
    }

    /// Pushes in a row of garbage from below. The top row must be empty.
    pub(crate) fn push_garbage(&mut self, hole: i32) {
        self.board.raise();
        self.kinds.iter_mut().fold(0, |beneath, row| core::mem::replace(row, beneath));
        (0..Board::WIDTH).for_each(|x| _ = self.board.set(x, 0, x != hole));
    }
}

impl Default for Field {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Every filled cell becomes garbage.
impl From<Board> for Field {
    fn from(board: Board) -> Self {
        Self { board, ..Self::EMPTY }
    }
}

impl FromStr for Field {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_picture(Well::STANDARD, text)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = (self.board.width(), self.board.height());
        write_picture(f, size, |x, y| self.get(x, y).map_or('.', Block::symbol))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field(\n{self}\n)")
    }
}
