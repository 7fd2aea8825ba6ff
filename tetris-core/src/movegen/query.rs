use crate::board::Board;
use crate::input::{Button, Buttons};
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

/// How a piece gets lower, given its movement and its buttons.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Descent {
    /// It can stop on any row: by soft drop, or by waiting.
    RowByRow,
    /// Only by sonic drop, after which it can move on.
    ToRest,
    /// Only after its last move.
    AtTheEnd,
    /// At the start and after every move.
    Instant,
    /// Nothing makes it fall.
    Never,
}

impl Descent {
    /// Whether the player may drop the piece between two moves.
    #[inline]
    pub fn is_on_the_way(self) -> bool {
        matches!(self, Self::RowByRow | Self::ToRest)
    }
}

/// A question for the move generator: which piece, from where, and moving how.
///
/// A [`Kind`] converts to a search from its spawn, and a [`Piece`] to one from where it is. Such a
/// search has every button. [`Rules::search`](crate::Rules::search) gives it those of a game.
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
    pub(crate) buttons: Buttons,
    pub(super) waiting: bool,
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

    /// Lets the piece move by these buttons alone, so that a [`path`](crate::path) presses no other.
    /// [`Rules::search`](crate::Rules::search) sets those of some rules.
    ///
    /// ```
    /// # use tetris_core::{Board, Button, Kind, PieceSet, Search, placements};
    /// let search = Search::from(Kind::T).with_buttons([Button::Left, Button::HardDrop]);
    /// assert_eq!(placements(&PieceSet::SRS, &Board::EMPTY, search).len(), 4);
    /// ```
    #[must_use]
    pub fn with_buttons(self, allowed: impl IntoIterator<Item = Button>) -> Self {
        let mut buttons = Buttons::NONE;
        for button in allowed {
            buttons = buttons.with(button, true);
        }
        Self { buttons, ..self }
    }

    /// Lets the piece fall a row by [waiting](crate::Press::Wait), as it can under gravity. That
    /// matters only without a soft drop button.
    ///
    /// ```
    /// # use tetris_core::{Board, Button, Kind, PieceSet, Search, placements};
    /// let roof: Board = "
    ///     |##........|
    ///     |..........|
    ///     |..........|"
    ///     .parse()?;
    /// let search = Search::from(Kind::O).with_buttons([Button::Left, Button::HardDrop]);
    /// assert_eq!(placements(&PieceSet::SRS, &roof, search).len(), 5);
    /// assert_eq!(placements(&PieceSet::SRS, &roof, search.with_waiting(true)).len(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_waiting(self, waiting: bool) -> Self {
        Self { waiting, ..self }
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

    /// The buttons that may be pressed.
    pub fn buttons(self) -> impl Iterator<Item = Button> + Clone {
        self.buttons.iter()
    }

    /// Whether the piece can fall by waiting.
    pub const fn waiting(self) -> bool {
        self.waiting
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

    #[inline]
    pub(super) fn descent(self) -> Descent {
        let by_rows = self.buttons.contains(Button::SoftDrop) || self.waiting;
        let to_rest = self.buttons.contains(Button::SonicDrop);
        match self.movement {
            Movement::InstantGravity => Descent::Instant,
            Movement::Free if by_rows => Descent::RowByRow,
            Movement::Free if to_rest => Descent::ToRest,
            _ if by_rows || to_rest || self.buttons.contains(Button::HardDrop) => Descent::AtTheEnd,
            _ => Descent::Never,
        }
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
            buttons: Buttons::ALL,
            waiting: false,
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
