//! What to draw.

use core::fmt;

use super::phase::Phase;
use super::state::Game;
use crate::bits::Patch;
use crate::board::{Block, Board, Field, Rows, write_picture};
use crate::moves::spawn;
use crate::pieces::{Kind, Piece};
use crate::rules::Rules;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Empty,
    /// The place where the piece would land.
    Ghost(Kind),
    /// The piece that the player has.
    Falling(Kind),
    /// A block that has locked.
    Locked(Block),
    /// A block in a row that is being cleared.
    Clearing(Block),
}

impl Tile {
    /// The tile as [one byte](crate::manual::languages#tiles), for another language or a shader.
    ///
    /// ```
    /// # use tetris_core::{Block, Kind, Tile};
    /// assert_eq!(Tile::Locked(Block::Garbage).to_byte(), 63);
    /// assert_eq!(Tile::Falling(Kind::J).to_byte(), 2 << 6 | 2);
    /// ```
    pub const fn to_byte(self) -> u8 {
        let (layer, block) = match self {
            Self::Empty => return 0,
            Self::Locked(block) => (0, block),
            Self::Clearing(block) => (1, block),
            Self::Falling(kind) => (2, Block::Piece(kind)),
            Self::Ghost(kind) => (3, Block::Piece(kind)),
        };
        layer << 6 | if let Block::Piece(kind) = block { kind.index() as u8 + 1 } else { 63 }
    }
}

impl Rules<'_> {
    /// How many rows a frontend should show above the well: two, or as many as a new piece needs.
    ///
    /// ```
    /// # use tetris_core::Rules;
    /// assert_eq!((Rules::GUIDELINE.headroom(), Rules::LEAGUE.headroom()), (2, 3));
    /// ```
    pub fn headroom(&self) -> i32 {
        let set = &self.pieces;
        let pieces = set.kinds().filter_map(|kind| spawn(set, &Board::EMPTY, kind));
        let cells = pieces.flat_map(|piece| set.cells(piece));
        cells.map(|(_, y)| y + 1 - self.well.height()).fold(2, i32::max)
    }
}

/// The field with the piece and its ghost laid over it.
///
/// It prints as the visible rows: letters for blocks, `:` for the ghost and `=` for a clearing row.
///
/// ```
/// # use tetris_core::{Game, Rules, Tile};
/// let game = Game::new(&Rules::GUIDELINE, 7);
/// let view = game.view(&Rules::GUIDELINE);
/// assert!(matches!(view.tile(4, 19), Tile::Falling(_)));
/// assert_eq!(view.to_string().lines().count(), 20);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    field: &'a Field,
    overlays: [Option<(Patch, Tile)>; 2],
    clearing: Rows,
    height: i32,
}

impl<R> Game<R> {
    /// What each cell shows now.
    pub fn view(&self, rules: &Rules<'_>) -> View<'_> {
        let overlay = |piece: Option<Piece>, tile: fn(Kind) -> Tile| {
            piece.and_then(|piece| Some((rules.pieces.patch(piece)?, tile(piece.kind()))))
        };
        View {
            field: &self.field,
            height: rules.well.height(),
            overlays: [
                overlay(self.piece(), Tile::Falling),
                overlay(self.ghost(rules), Tile::Ghost),
            ],
            clearing: match self.phase() {
                Phase::Clearing { rows, .. } => rows,
                _ => Rows::default(),
            },
        }
    }
}

impl<'a> View<'a> {
    /// What the cell at `(x, y)` shows. Outside the board that is nothing.
    pub fn tile(&self, x: i32, y: i32) -> Tile {
        let mut overlays = self.overlays.iter().flatten();
        match self.field.get(x, y) {
            Some(block) if self.clearing.contains(y) => Tile::Clearing(block),
            Some(block) => Tile::Locked(block),
            None => overlays
                .find(|(patch, _)| patch.cells().any(|cell| cell == (x, y)))
                .map_or(Tile::Empty, |&(_, tile)| tile),
        }
    }

    /// Every visible cell as `(x, y, tile)`, in reading order: the top row first.
    ///
    /// ```
    /// # use tetris_core::{Field, Game, Kind, Rules, Sequence, Tile};
    /// let game = Game::from_position(&Rules::MODERN, Field::EMPTY, Sequence::new(&[Kind::O])?);
    /// let ghost = game.view(&Rules::MODERN).tiles().filter(|cell| cell.2 == Tile::Ghost(Kind::O));
    /// assert!(ghost.map(|(x, y, _)| (x, y)).eq([(4, 1), (5, 1), (4, 0), (5, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiles(self) -> impl Iterator<Item = (i32, i32, Tile)> + use<'a> {
        let (width, rows) = (self.field.board().width(), (0..self.height).rev());
        rows.flat_map(move |y| (0..width).map(move |x| (x, y, self.tile(x, y))))
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_picture(f, (self.field.board().width(), self.height), |x, y| match self.tile(x, y) {
            Tile::Empty => '.',
            Tile::Ghost(_) => ':',
            Tile::Falling(kind) => Block::Piece(kind).symbol(),
            Tile::Locked(block) => block.symbol(),
            Tile::Clearing(_) => '=',
        })
    }
}
