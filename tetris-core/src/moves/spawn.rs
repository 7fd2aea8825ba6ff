//! Where a new piece appears.

use super::shift::drop_distance;
use crate::board::Board;
use crate::pieces::{Kind, Piece, PieceSet};

/// A new piece, after its first drop if the set has one. `None` means that it is blocked out, or
/// that the set lacks the kind.
pub fn spawn(set: &PieceSet<'_>, board: &Board, kind: Kind) -> Option<Piece> {
    enter(set, board, set.entry(kind)?).map(|(piece, _)| piece)
}

/// A piece that has appeared, after its first drop, and how many more rows it can fall.
pub(crate) fn enter(set: &PieceSet<'_>, board: &Board, piece: Piece) -> Option<(Piece, u8)> {
    let room = drop_distance(set, board, piece)?;
    let drop = room.min(set.first_drop.into());
    Some((piece.moved(0, -drop), (room - drop) as u8))
}
