//! Where a new piece appears.

use super::shift::{Moved, drop_distance, fits};
use crate::board::Board;
use crate::pieces::{Kind, Orientation, Piece, PieceSet};

/// A new piece, after its first drop if the set has one. `None` means that it is blocked out, or
/// that the set lacks the kind.
///
/// ```
/// # use tetris_core::{Board, Kind, Orientation, Piece, PieceSet, spawn};
/// let square = Piece::new(Kind::O, Orientation::North, 4, 19);
/// assert_eq!(spawn(&PieceSet::SRS, &Board::EMPTY, Kind::O), Some(square));
/// let tower = Board::from_rows(&[0b1_0000; 21])?;
/// assert_eq!(spawn(&PieceSet::SRS, &tower, Kind::O), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn spawn(set: &PieceSet<'_>, board: &Board, kind: Kind) -> Option<Piece> {
    enter(set, board, entry(set, board, kind)?, false).map(|moved| moved.piece)
}

/// Where a kind appears, before the first drop.
///
/// Its definition says where in the standard well. In another it keeps its distance from the middle
/// and from the skyline, as far as the walls, the floor and the top of the board allow.
#[inline]
pub(crate) fn entry(set: &PieceSet<'_>, board: &Board, kind: Kind) -> Option<Piece> {
    let def = set.get(kind)?;
    let (x, y) = (i32::from(def.spawn.0), i32::from(def.spawn.1) + i32::from(set.spawn_offset));
    let piece = Piece::new(kind, Orientation::North, x, y);
    if !board.is_narrow() && set.well_offset == 0 {
        return Some(piece);
    }
    let cells = def.patch(piece);
    let spare_columns = |well: i32| well - i32::from(cells.width);
    let (here, usually) = (spare_columns(board.width()), spare_columns(Board::WIDTH));
    let left = (cells.left() + here / 2 - usually / 2).min(here).max(0);
    let up = i32::from(set.well_offset).min(Board::HEIGHT - 1 - cells.top()).max(-cells.bottom());
    Some(piece.moved(left - cells.left(), up))
}

/// A piece that has appeared, after its first drop. With `clutch` it is first raised until it fits.
#[inline]
pub(crate) fn enter(
    set: &PieceSet<'_>,
    board: &Board,
    mut piece: Piece,
    clutch: bool,
) -> Option<Moved> {
    while clutch && piece.y() < Board::HEIGHT && !fits(set, board, piece) {
        piece = piece.moved(0, 1);
    }
    let room = drop_distance(set, board, piece)?;
    let drop = room.min(set.first_drop.into());
    Some(Moved::without_spin(piece.moved(0, -drop), room - drop))
}
