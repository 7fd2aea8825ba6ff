use core::fmt;

use crate::bits::{Backend, Patch, fastest};
use crate::board::Board;
use crate::pieces::{Piece, PieceSet};

/// Why a piece cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlaceError {
    /// The set lacks its kind.
    UnknownKind,
    /// One of its cells is outside the board.
    OutsideBoard,
    /// One of its cells is filled already.
    Overlap,
}

impl fmt::Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownKind => "the piece set lacks this kind",
            Self::OutsideBoard => "the piece is outside the board",
            Self::Overlap => "the piece overlaps a block",
        })
    }
}

impl core::error::Error for PlaceError {}

/// The board with a piece added where it is. The piece does not fall and no line is cleared.
/// A bomb explodes.
///
/// ```
/// # use tetris_core::{Board, Kind, Orientation, Piece, PieceSet, place};
/// let square = Piece::new(Kind::O, Orientation::North, 0, 0);
/// let board = place(&PieceSet::SRS, &Board::EMPTY, square)?;
/// assert_eq!(board.to_string(), "##........\n##........");
/// # Ok::<(), tetris_core::PlaceError>(())
/// ```
///
/// # Errors
/// If the piece does not fit.
#[inline]
pub fn place(set: &PieceSet<'_>, board: &Board, piece: Piece) -> Result<Board, PlaceError> {
    fastest!(place_on(set: &PieceSet<'_>, board: &Board, piece: Piece) -> Result<Board, PlaceError>)
}

#[inline(always)]
pub(crate) fn place_on(
    backend: impl Backend,
    set: &PieceSet<'_>,
    board: &Board,
    piece: Piece,
) -> Result<Board, PlaceError> {
    let def = set.get(piece.kind()).ok_or(PlaceError::UnknownKind)?;
    let patch = def.patch(piece);
    if !patch.is_on_board() {
        return Err(PlaceError::OutsideBoard);
    }
    if let Some(radius) = def.blast {
        return exploded(board, patch, radius).ok_or(obstacle(board, patch));
    }
    let (after, overlaps) = board.stamped(backend, patch);
    if overlaps { Err(obstacle(board, patch)) } else { Ok(after) }
}

/// The wall of a narrow well is in the way as blocks are, so it is asked about only after a refusal.
#[inline]
fn obstacle(board: &Board, patch: Patch) -> PlaceError {
    if board.reaches_wall(patch) { PlaceError::OutsideBoard } else { PlaceError::Overlap }
}

#[cold]
fn exploded(board: &Board, bomb: Patch, radius: u8) -> Option<Board> {
    board.room_below(bomb)?;
    let mut after = *board;
    for (x, y) in blast(board, bomb, radius).cells() {
        after.set(x, y, false).ok()?;
    }
    Some(after)
}

/// The cells that a bomb destroys: its own, and the blocks around it.
pub(crate) fn blast(board: &Board, bomb: Patch, radius: u8) -> Patch {
    let mut mask = 0;
    let (left, top) = (bomb.left() - i32::from(radius), bomb.top() + i32::from(radius));
    for column in 0..=2 * radius {
        for row in 0..=2 * radius {
            let cell = Patch::around(1, left + i32::from(column), top - i32::from(row));
            if cell == bomb || (board.encloses(cell) && board.is_filled(cell.left(), cell.top())) {
                mask |= Patch::bit(column.into(), row.into());
            }
        }
    }
    // Only its cells are read, so the patch need not be the smallest around them.
    let side = 2 * radius + 1;
    Patch { mask, left: left as i16, top: top as i16, width: side, height: side }
}
