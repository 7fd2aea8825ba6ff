use crate::board::Board;
use crate::moves::{fits, spawn};
use crate::pieces::{Kind, Piece, PieceSet};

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
}

impl Search {
    /// Tells spins apart: a resting place counts once for each spin that it can lock with.
    #[must_use]
    pub const fn with_spins(self, spins: bool) -> Self {
        Self { spins, ..self }
    }

    /// Sets how the piece may move.
    #[must_use]
    pub const fn with_movement(self, movement: Movement) -> Self {
        Self { movement, ..self }
    }

    /// Where the piece starts, if it fits there.
    pub(super) fn start(self, set: &PieceSet<'_>, board: &Board) -> Option<Piece> {
        match self.piece {
            Some(piece) => fits(set, board, piece).then_some(piece),
            None => spawn(set, board, self.kind),
        }
    }
}

impl From<Kind> for Search {
    #[inline]
    fn from(kind: Kind) -> Self {
        Self { kind, piece: None, spins: false, movement: Movement::Free }
    }
}

impl From<Piece> for Search {
    #[inline]
    fn from(piece: Piece) -> Self {
        Self { piece: Some(piece), ..piece.kind().into() }
    }
}
