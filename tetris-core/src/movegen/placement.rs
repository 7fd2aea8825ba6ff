use crate::moves::Spin;
use crate::pieces::Piece;

/// A resting place for a piece, and perhaps the spin that it locks with.
///
/// Where several orientations cover the same cells, the move generator names the first of them.
/// Functions that take a placement accept any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(crate) piece: Piece,
    /// `None` if any spin will do.
    pub(crate) spin: Option<Spin>,
}

impl Placement {
    /// The cells of this piece, reached in any way.
    pub const fn new(piece: Piece) -> Self {
        Self { piece, spin: None }
    }

    /// The same cells, locked with exactly this spin.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, Orientation, PathError, Piece, PieceSet, Placement, Spin};
    /// # use tetris_core::path;
    /// let floor = Placement::new(Piece::new(Kind::T, Orientation::North, 3, -1));
    /// let keys = |target| path(&PieceSet::SRS, &Board::EMPTY, Kind::T, target);
    /// assert!(keys(floor).is_ok());
    /// assert_eq!(keys(floor.with_spin(Spin::Full)), Err(PathError::Unreachable));
    /// ```
    #[must_use]
    pub const fn with_spin(self, spin: Spin) -> Self {
        Self { spin: Some(spin), ..self }
    }

    /// The piece at rest.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// The spin that it locks with. This is `Spin::None` if spins were not told apart.
    pub fn spin(self) -> Spin {
        self.spin.unwrap_or_default()
    }

    /// Whether locking with this spin will do.
    pub(crate) fn suits(self, spin: Spin) -> bool {
        self.spin.is_none_or(|own| own == spin)
    }
}
