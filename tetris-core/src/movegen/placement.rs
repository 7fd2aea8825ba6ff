use crate::bits::Patch;
use crate::board::Rows;
use crate::moves::Spin;
use crate::pieces::{Piece, PieceSet};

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

    /// The rows of its lowest and of its highest cell, added up. That is twice the landing height of
    /// Dellacherie's player, and so a whole number.
    ///
    /// ```
    /// # use tetris_core::{Kind, Orientation, Piece, PieceSet, Placement};
    /// let square = Placement::new(Piece::new(Kind::O, Orientation::North, 0, 3));
    /// assert_eq!(square.twice_landing_height(&PieceSet::SRS), 3 + 4);
    /// ```
    #[inline]
    pub fn twice_landing_height(self, set: &PieceSet<'_>) -> i32 {
        set.patch(self.piece).map_or(0, |cells| cells.bottom() + cells.top())
    }

    /// How many of its own cells are in the rows that it has cleared, times the number of those rows.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, PieceSet, visit_placements};
    /// let (board, mut most): (Board, _) = ("########..\n########..".parse()?, 0);
    /// visit_placements(&PieceSet::SRS, &board, Kind::O, |placement, _, cleared| {
    ///     most = most.max(placement.eroded_cells(&PieceSet::SRS, cleared));
    /// });
    /// assert_eq!(most, 4 * 2);
    /// # Ok::<(), tetris_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn eroded_cells(self, set: &PieceSet<'_>, cleared: Rows) -> i32 {
        let cells = set.patch(self.piece).filter(|_| !cleared.is_empty()).unwrap_or(Patch::EMPTY);
        (cells.cells().filter(|&(_, y)| cleared.contains(y)).count() * cleared.len()) as i32
    }

    /// Whether locking with this spin will do.
    pub(crate) fn suits(self, spin: Spin) -> bool {
        self.spin.is_none_or(|own| own == spin)
    }
}
