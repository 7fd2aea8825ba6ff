//! The move that each button makes.

use super::shift::{Direction, Moved, drop_distance, shifted};
use super::turn::rotate;
use crate::board::Board;
use crate::input::Button;
use crate::pieces::{Piece, PieceSet};

/// Where one tap of a button takes a piece, with no gravity and no lock.
///
/// A soft drop is one row. `None` means that the piece stays where it is: the move is blocked, or
/// the button is hold.
///
/// ```
/// # use tetris_core::{Board, Button, Kind, PieceSet, press, spawn};
/// let (set, board) = (&PieceSet::SRS, &Board::EMPTY);
/// let piece = spawn(set, board, Kind::O).unwrap();
/// let landed = press(set, board, piece, Button::SonicDrop).unwrap();
/// assert_eq!(landed.y(), 0);
/// assert_eq!(press(set, board, landed, Button::SoftDrop), None);
/// ```
pub fn press(set: &PieceSet<'_>, board: &Board, piece: Piece, button: Button) -> Option<Piece> {
    pressed(set, board, piece, button).map(|moved| moved.piece)
}

#[inline]
pub(crate) fn pressed(
    set: &PieceSet<'_>,
    board: &Board,
    piece: Piece,
    button: Button,
) -> Option<Moved> {
    match button {
        Button::Left => shifted(set, board, piece, Direction::Left),
        Button::Right => shifted(set, board, piece, Direction::Right),
        Button::SoftDrop => shifted(set, board, piece, Direction::Down),
        Button::SonicDrop | Button::HardDrop => {
            let rows = drop_distance(set, board, piece).filter(|&rows| rows > 0)?;
            Some(Moved::without_spin(piece.moved(0, -rows), 0))
        }
        _ => Some(rotate(set, board, piece, button.turn()?)?.moved),
    }
}
