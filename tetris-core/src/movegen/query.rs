use crate::board::Board;
use crate::moves::{enter, entry, fits};
use crate::pieces::{Kind, Piece, PieceSet};

pub(super) const NO_CEILING: i8 = Board::HEIGHT as i8;

/// How a piece may move on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Movement {
    /// Shifts, turns and drops in any order, as with gravity off. A [`Search`] starts with this.
    Free,
    /// Shifts and turns, then a hard drop.
    HardDropOnly,
    /// The piece falls to rest at the start and after every move, as at the top levels.
    #[doc(alias = "20G")]
    InstantGravity,
}

/// A question for the move generator: which piece, from where, and moving how.
///
/// A [`Kind`] converts to a search from its spawn, and a [`Piece`] to one from where it is.
///
/// ```
/// # use tetris_core::{Board, Kind, Movement, PieceSet, Search, placements};
/// let search = Search::from(Kind::T).with_spins(true).with_movement(Movement::InstantGravity);
/// assert_eq!(placements(&PieceSet::SRS, &Board::EMPTY, search).len(), 34);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Search {
    pub(super) kind: Kind,
    /// `None` starts from the spawn.
    pub(super) piece: Option<Piece>,
    pub(super) spins: bool,
    pub(super) movement: Movement,
    pub(super) das: bool,
    clutch: bool,
    /// The lowest row that is out of bounds for a placement.
    pub(super) ceiling: i8,
}

impl Search {
    /// Tells spins apart: a resting place counts once for each spin that it can lock with.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceSet, Search, Spin, placements};
    /// let board: Board = "
    ///     |####......|
    ///     |###...####|
    ///     |####.#####|"
    ///     .parse()?;
    /// for spins in [false, true] {
    ///     let found = placements(&PieceSet::SRS, &board, Search::from(Kind::T).with_spins(spins));
    ///     assert_eq!(found.iter().any(|placement| placement.spin() == Spin::Full), spins);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_spins(self, spins: bool) -> Self {
        Self { spins, ..self }
    }

    /// Sets how the piece may move.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, Movement, Orientation, Piece, PieceSet, Placement, Search};
    /// # use tetris_core::placements;
    /// let roof: Board = "
    ///     |##........|
    ///     |..........|
    ///     |..........|"
    ///     .parse()?;
    /// let tuck = Placement::new(Piece::new(Kind::O, Orientation::North, 0, 0));
    /// let found =
    ///     |how| placements(&PieceSet::SRS, &roof, Search::from(Kind::O).with_movement(how));
    /// assert!(found(Movement::Free).contains(tuck));
    /// assert!(!found(Movement::HardDropOnly).contains(tuck));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_movement(self, movement: Movement) -> Self {
        Self { movement, ..self }
    }

    /// Leaves out the placements with a cell above the lowest `rows` rows, as a search for a perfect
    /// clear does. The piece may still pass through higher rows.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceSet, Search, placements};
    /// let flat = Search::from(Kind::I).with_ceiling(2);
    /// assert_eq!(placements(&PieceSet::SRS, &Board::EMPTY, flat).len(), 7);
    /// ```
    #[must_use]
    pub const fn with_ceiling(self, rows: i32) -> Self {
        let ceiling = match rows {
            ..0 => 0,
            Board::HEIGHT.. => NO_CEILING,
            _ => rows as i8,
        };
        Self { ceiling, ..self }
    }

    /// Raises a piece that is blocked at its spawn until it fits. Under rules
    /// [with clutch](crate::Rules::with_clutch), set this after a clear: when
    /// [`Streak::combo`](crate::Streak::combo) is `Some`.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceSet, Search, placements};
    /// let tower = Board::from_rows(&[0b1_0000; 24])?;
    /// let count = |search| placements(&PieceSet::SRS, &tower, search).len();
    /// assert_eq!(count(Search::from(Kind::O)), 0);
    /// assert_eq!(count(Search::from(Kind::O).with_clutch(true)), 9);
    /// # Ok::<(), tetris_core::OutsideBoard>(())
    /// ```
    #[must_use]
    pub const fn with_clutch(self, clutch: bool) -> Self {
        Self { clutch, ..self }
    }

    /// Lets a [`path`](crate::path) hold left or right until the piece is blocked, as one
    /// [press](crate::Path::presses). More presses than that path has are a finesse fault.
    ///
    /// ```
    /// # use tetris_core::*;
    /// let target = Placement::new(Piece::new(Kind::O, Orientation::North, 1, 0));
    /// let keys = path(&PieceSet::SRS, &Board::EMPTY, Search::from(Kind::O).with_das(true), target)?;
    /// let taps = [Button::Right, Button::HardDrop].map(Press::Tap);
    /// assert!(keys.presses().eq([Press::ToWall(Button::Left), taps[0], taps[1]]));
    /// # Ok::<(), PathError>(())
    /// ```
    #[must_use]
    #[doc(alias = "finesse")]
    pub const fn with_das(self, das: bool) -> Self {
        Self { das, ..self }
    }

    /// Whether spins are told apart.
    pub const fn spins(self) -> bool {
        self.spins
    }

    /// How the piece may move.
    pub const fn movement(self) -> Movement {
        self.movement
    }

    /// How many rows a placement must stay within.
    pub const fn ceiling(self) -> i32 {
        self.ceiling as i32
    }

    /// Whether a path may hold a key to the wall.
    pub const fn das(self) -> bool {
        self.das
    }

    /// Whether a piece that is blocked at its spawn is raised.
    pub const fn clutch(self) -> bool {
        self.clutch
    }

    /// Where the piece appears, whether it fits or not, and whether it then drops a row if it can.
    /// A kernel has the rest of [`start`](Self::start) at hand in its grids.
    #[inline(always)]
    pub(super) fn entry(self, set: &PieceSet<'_>, board: &Board) -> Option<(Piece, bool)> {
        match self.piece {
            Some(piece) => Some((piece, false)),
            None if self.clutch => Some((self.start(set, board)?, false)),
            None => Some((entry(set, board, self.kind)?, set.first_drop)),
        }
    }

    /// Where the piece starts, if it fits there.
    #[inline]
    pub(super) fn start(self, set: &PieceSet<'_>, board: &Board) -> Option<Piece> {
        match self.piece {
            Some(piece) => fits(set, board, piece).then_some(piece),
            None => Some(enter(set, board, entry(set, board, self.kind)?, self.clutch)?.piece),
        }
    }
}

impl From<Kind> for Search {
    #[inline]
    fn from(kind: Kind) -> Self {
        Self {
            kind,
            piece: None,
            spins: false,
            movement: Movement::Free,
            das: false,
            clutch: false,
            ceiling: NO_CEILING,
        }
    }
}

impl From<Piece> for Search {
    #[inline]
    fn from(piece: Piece) -> Self {
        Self { piece: Some(piece), ..piece.kind().into() }
    }
}
