//! Moving a piece without turning it.

use super::spin::Spin;
use crate::board::Board;
use crate::pieces::{Piece, PieceSet};

/// A way to move by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Towards x = 0.
    Left,
    /// Away from x = 0.
    Right,
    /// Towards the floor.
    Down,
}

/// Where a move has taken a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Moved {
    pub piece: Piece,
    pub spin: Spin,
    /// How many rows it can fall from there. Testing that it fits gives this for nothing.
    pub room: u8,
}

impl Moved {
    #[inline]
    pub const fn without_spin(piece: Piece, room: i32) -> Self {
        Self { piece, spin: Spin::None, room: room as u8 }
    }

    /// After a fall to rest, which cancels the spin unless it is of no rows.
    #[inline]
    pub const fn landed(self) -> Self {
        if self.room == 0 {
            self
        } else {
            Self::without_spin(self.piece.moved(0, -(self.room as i32)), 0)
        }
    }
}

/// Whether the set has the piece, and every cell of it is on the board and free.
///
/// ```
/// # use tetris_core::{Board, Kind, Orientation, Piece, PieceSet, fits};
/// let board: Board = "####..####".parse()?;
/// let square = Piece::new(Kind::O, Orientation::North, 4, 0);
/// assert!(fits(&PieceSet::SRS, &board, square));
/// assert!(!fits(&PieceSet::SRS, &board, square.moved(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn fits(set: &PieceSet<'_>, board: &Board, piece: Piece) -> bool {
    drop_distance(set, board, piece).is_some()
}

/// How many rows a piece can fall, or `None` if it does not fit where it is.
///
/// ```
/// # use tetris_core::{Board, Kind, PieceSet, drop_distance, spawn};
/// let piece = spawn(&PieceSet::SRS, &Board::EMPTY, Kind::T).unwrap();
/// let rows = drop_distance(&PieceSet::SRS, &Board::EMPTY, piece).unwrap();
/// let ghost = piece.moved(0, -rows);
/// assert!(PieceSet::SRS.cells(ghost).eq([(3, 0), (4, 1), (4, 0), (5, 0)]));
/// ```
pub fn drop_distance(set: &PieceSet<'_>, board: &Board, piece: Piece) -> Option<i32> {
    board.room_below(set.patch(piece)?).map(u32::cast_signed)
}

/// The piece moved by one cell, if it fits there.
///
/// ```
/// # use tetris_core::{Board, Direction, Kind, Orientation, Piece, PieceSet, shift};
/// let corner = Piece::new(Kind::O, Orientation::North, 0, 0);
/// let shifted = |to| shift(&PieceSet::SRS, &Board::EMPTY, corner, to);
/// assert_eq!(shifted(Direction::Right), Some(corner.moved(1, 0)));
/// assert_eq!(shifted(Direction::Left), None);
/// ```
#[inline]
pub fn shift(set: &PieceSet<'_>, board: &Board, piece: Piece, to: Direction) -> Option<Piece> {
    shifted(set, board, piece, to).map(|moved| moved.piece)
}

#[inline]
pub(crate) fn shifted(
    set: &PieceSet<'_>,
    board: &Board,
    piece: Piece,
    to: Direction,
) -> Option<Moved> {
    let piece = match to {
        Direction::Left => piece.moved(-1, 0),
        Direction::Right => piece.moved(1, 0),
        Direction::Down => piece.moved(0, -1),
    };
    Some(Moved::without_spin(piece, drop_distance(set, board, piece)?))
}
