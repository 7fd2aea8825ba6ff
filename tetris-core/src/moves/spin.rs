//! T-spins by the three-corner rule, and all-spins by immobility.

use crate::board::Board;
use crate::pieces::{Piece, PieceDef, SpinRule};

/// How a piece was turned into its place. Any shift or fall afterwards cancels a spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "T-spin")]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// A mini spin.
    Mini,
    /// A full spin.
    Full,
}

impl Spin {
    pub(crate) const ALL: [Self; 3] = [Self::None, Self::Mini, Self::Full];
}

/// The corners of a 3 x 3 box, clockwise. Facing orientation `n`, the front ones are `n` and `n + 1`.
pub(crate) const CORNERS: [(i32, i32); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];

impl SpinRule {
    /// The spin of a piece that has just been turned.
    #[inline]
    pub(crate) fn judge(
        self,
        def: &PieceDef<'_>,
        board: &Board,
        piece: Piece,
        upgrade: bool,
    ) -> Spin {
        let (corners, immobility) = self.tests(def.corner_spins);
        let spin = if corners { by_corners(board, piece, upgrade) } else { Spin::None };
        if spin == Spin::None && immobility && is_immobile(def, board, piece) {
            Spin::Mini
        } else {
            spin
        }
    }

    /// Whether a piece is judged by its corners, and whether, failing that, by immobility.
    #[inline(always)]
    pub(crate) const fn tests(self, has_corner_spins: bool) -> (bool, bool) {
        match self {
            Self::Off => (false, false),
            Self::TSpins => (has_corner_spins, false),
            Self::AllSpin => (has_corner_spins, !has_corner_spins),
            Self::AllSpinPlus => (has_corner_spins, true),
        }
    }
}

fn by_corners(board: &Board, piece: Piece, upgrade: bool) -> Spin {
    let filled = |corner: usize| {
        let (dx, dy) = CORNERS[(piece.orientation() as usize + corner) % 4];
        u8::from(board.is_filled(piece.x() + dx, piece.y() + dy))
    };
    let (front, back) = (filled(0) + filled(1), filled(2) + filled(3));
    if front + back < 3 {
        Spin::None
    } else if front == 2 || upgrade {
        Spin::Full
    } else {
        Spin::Mini
    }
}

fn is_immobile(def: &PieceDef<'_>, board: &Board, piece: Piece) -> bool {
    let patch = def.patch(piece);
    let is_blocked = |&(dx, dy)| board.room_below(patch.moved(dx, dy)).is_none();
    [(-1, 0), (1, 0), (0, 1)].iter().all(is_blocked)
}
