use core::num::NonZeroU8;

use super::kicks::Kicks;
use super::leap::leap;
use super::position::{Orientation, Piece};
use super::shape::Shape;
use crate::bits::Patch;
use crate::bits::columns::{VISIBLE_HEIGHT, WIDTH};
use crate::error::{RulesError, const_try, require};

const MAX_BLAST: u8 = 3;

/// The definition of one kind of piece: its shape, its kicks and where it spawns.
///
/// ```
/// use tetris_core::{Kicks, PieceDef, Shape};
///
/// let corner = PieceDef::new(Shape::from_picture("#. / ##")?).with_kicks(&Kicks::SRS);
/// let bomb = PieceDef::new(Shape::from_states("#")?).with_blast(1)?;
/// assert_eq!((corner.blast(), bomb.blast()), (None, Some(1)));
/// # Ok::<(), tetris_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceDef<'a> {
    pub(crate) shape: Shape,
    pub(crate) kicks: &'a Kicks,
    pub(crate) spawn: (i8, i8),
    pub(crate) corner_spins: bool,
    pub(crate) blast: Option<u8>,
    /// It follows from the shape and the kicks, and is too slow to work out in each search.
    pub(crate) leap: Option<NonZeroU8>,
}

impl<'a> PieceDef<'a> {
    /// A piece without kicks. It spawns in the middle, rounded to the left, with its lowest cell
    /// just above the visible rows.
    pub const fn new(shape: Shape) -> Self {
        let north = shape.patch(Orientation::North);
        let x = (WIDTH as i32 - north.width as i32) / 2 - north.left();
        let y = VISIBLE_HEIGHT - north.bottom();
        let spawn = (x as i8, y as i8);
        let leap = leap(&shape, &Kicks::NONE);
        Self { shape, kicks: &Kicks::NONE, spawn, corner_spins: false, blast: None, leap }
    }

    /// Turns by these kicks.
    ///
    /// ```
    /// # use tetris_core::{Board, Kicks, Kind, Orientation, Piece, PieceDef, PieceSet, Shape};
    /// # use tetris_core::{Turn, rotate};
    /// let plain = PieceDef::new(Shape::from_picture(".#. / ###")?);
    /// let at_wall = Piece::new(Kind::new(0).unwrap(), Orientation::East, -1, 5);
    /// for (def, turns) in [(plain, false), (plain.with_kicks(&Kicks::SRS), true)] {
    ///     let turned = rotate(&PieceSet::new(&[def])?, &Board::EMPTY, at_wall, Turn::Clockwise);
    ///     assert_eq!(turned.is_some(), turns);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_kicks(mut self, kicks: &'a Kicks) -> Self {
        self.kicks = kicks;
        self.leap = leap(&self.shape, kicks);
        self
    }

    /// Spawns with the bottom-left corner of its box at `(x, y)`.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceDef, PieceSet, Shape, spawn};
    /// let defs = [PieceDef::new(Shape::from_picture("## / ##")?).with_spawn(0, 10)?];
    /// let set = PieceSet::new(&defs)?.with_first_drop(false);
    /// let piece = spawn(&set, &Board::EMPTY, Kind::new(0).unwrap()).unwrap();
    /// assert_eq!((piece.x(), piece.y()), (0, 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a cell would be outside the board.
    pub const fn with_spawn(mut self, x: i32, y: i32) -> Result<Self, RulesError> {
        let near = x as i8 as i32 == x && y as i8 as i32 == y;
        let inside = near && self.shape.patch(Orientation::North).moved(x, y).is_on_board();
        const_try!(require(inside, RulesError::SpawnOutsideBoard));
        self.spawn = (x as i8, y as i8);
        Ok(self)
    }

    /// Judges its spins as a T's are: by the corners of its box, of which the two on top are the
    /// front ones when it faces north.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, Orientation, Piece, PieceDef, PieceSet, Shape, Spin, Turn};
    /// # use tetris_core::rotate;
    /// let defs = [PieceDef::new(Shape::from_picture("###")?).with_corner_spins()?];
    /// let board: Board = "
    ///     |#.#.......|
    ///     |..........|
    ///     |#.........|"
    ///     .parse()?;
    /// let upright = Piece::new(Kind::new(0).unwrap(), Orientation::West, 0, 0);
    /// let turned = rotate(&PieceSet::new(&defs)?, &board, upright, Turn::Clockwise).unwrap();
    /// assert_eq!(turned.spin(), Spin::Full);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the box is not 3 x 3.
    pub const fn with_corner_spins(mut self) -> Result<Self, RulesError> {
        const_try!(require(self.shape.side() == 3, RulesError::CornersNeedThreeByThree));
        self.corner_spins = true;
        Ok(self)
    }

    /// Makes it a bomb. When it locks it destroys itself and every block within `radius` cells,
    /// diagonals too. Nothing falls.
    ///
    /// ```
    /// # use tetris_core::{Kind, Orientation, Piece, PieceDef, PieceSet, Shape, place};
    /// let defs = [PieceDef::new(Shape::from_states("#")?).with_blast(2)?];
    /// let bomb = Piece::new(Kind::new(0).unwrap(), Orientation::North, 4, 1);
    /// let after = place(&PieceSet::new(&defs)?, &"#########.".parse()?, bomb)?;
    /// assert_eq!(after.to_string(), "##.....##.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the shape has more than one cell, or the radius is above 3.
    pub const fn with_blast(mut self, radius: u8) -> Result<Self, RulesError> {
        let mut index = 0;
        while index < 4 {
            let one_cell = self.shape.patch(Orientation::wrapping(index)).mask == 1;
            const_try!(require(one_cell && radius <= MAX_BLAST, RulesError::UnsupportedBlast));
            index += 1;
        }
        self.blast = Some(radius);
        Ok(self)
    }

    /// Its shape.
    pub const fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Its kicks.
    pub const fn kicks(&self) -> &'a Kicks {
        self.kicks
    }

    /// Where the bottom-left corner of its box spawns, in the standard well.
    pub const fn spawn(&self) -> (i32, i32) {
        (self.spawn.0 as i32, self.spawn.1 as i32)
    }

    /// Whether its spins are judged as a T's are.
    pub const fn corner_spins(&self) -> bool {
        self.corner_spins
    }

    /// The radius of its blast, if it is a bomb.
    pub const fn blast(&self) -> Option<u8> {
        self.blast
    }

    /// The piece that covers the same cells in this orientation, if one does.
    #[inline]
    pub(crate) fn facing(&self, piece: Piece, facing: Orientation) -> Option<Piece> {
        let cells = self.patch(piece);
        let patch = self.shape.patch(facing);
        let (x, y) = (cells.left() - patch.left(), cells.top() - patch.top());
        (patch.mask == cells.mask).then(|| Piece::new(piece.kind(), facing, x, y))
    }

    /// The cells that a piece of this kind covers.
    #[inline]
    pub(crate) const fn patch(&self, piece: Piece) -> Patch {
        self.shape.patch(piece.orientation()).moved(piece.x(), piece.y())
    }
}
