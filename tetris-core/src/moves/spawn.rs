//! Where a new piece appears.

use super::shift::{Moved, drop_distance};
use crate::board::Board;
use crate::pieces::{Kind, Piece, PieceSet};

/// A new piece, after its first drop if the set has one. `None` means that it is blocked out, or
/// that the set lacks the kind.
pub fn spawn(set: &PieceSet<'_>, board: &Board, kind: Kind) -> Option<Piece> {
    enter(set, board, set.entry(kind)?).map(|moved| moved.piece)
}

/// A piece that has appeared, after its first drop.
pub(crate) fn enter(set: &PieceSet<'_>, board: &Board, piece: Piece) -> Option<Moved> {
    let room = drop_distance(set, board, piece)?;
    let drop = room.min(set.first_drop.into());
    Some(Moved::without_spin(piece.moved(0, -drop), room - drop))
}
