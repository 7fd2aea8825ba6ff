//! Turning a piece, with wall kicks and floor kicks.

use super::shift::Moved;
use super::spin::Spin;
use crate::bits::Patch;
use crate::board::Board;
use crate::pieces::{Piece, PieceSet, Turn};

/// The result of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rotated {
    pub(crate) moved: Moved,
    pub(crate) kick: u8,
}

impl Rotated {
    /// Where the piece is now.
    pub const fn piece(self) -> Piece {
        self.moved.piece
    }

    /// Which test fitted, counted from 0.
    pub const fn kick(self) -> usize {
        self.kick as usize
    }

    /// The spin that the piece has if it locks here.
    pub const fn spin(self) -> Spin {
        self.moved.spin
    }
}

/// Turns a piece, taking the first of its kicks that fits. `None` means that the turn is refused.
///
/// ```
/// # use tetris_core::{Board, Kind, Orientation, Piece, PieceSet, Turn, rotate};
/// let against_wall = Piece::new(Kind::T, Orientation::East, -1, 5);
/// let turned = rotate(&PieceSet::SRS, &Board::EMPTY, against_wall, Turn::Clockwise).unwrap();
/// assert_eq!(turned.piece(), Piece::new(Kind::T, Orientation::South, 0, 5));
/// assert_eq!(turned.kick(), 1);
/// ```
pub fn rotate(set: &PieceSet<'_>, board: &Board, piece: Piece, turn: Turn) -> Option<Rotated> {
    let def = set.get(piece.kind()).filter(|def| def.shape.turns())?;
    let from = piece.orientation();
    let turned = piece.turned(turn);
    let patch = def.patch(turned);
    for (kick, &(dx, dy)) in def.kicks.tests(from, turn).iter().enumerate() {
        if let Some(room) = board.room_below(patch.moved(dx.into(), dy.into())) {
            let piece = turned.moved(dx.into(), dy.into());
            let upgrade = def.kicks.is_upgrade(from, turn, kick);
            let spin = set.spin_rule.judge(def, board, piece, upgrade);
            return Some(Rotated {
                moved: Moved { piece, spin, room: room as u8 },
                kick: kick as u8,
            });
        }
        let centre = turned.x() + def.shape.side() / 2;
        if def.kicks.centre_column_rule() && first_blocked_column(board, patch) == Some(centre) {
            break;
        }
    }
    None
}

/// The column of the first blocked cell in reading order.
fn first_blocked_column(board: &Board, patch: Patch) -> Option<i32> {
    let blocked = patch.cells().filter(|&(x, y)| board.is_filled(x, y));
    blocked.min_by_key(|&(_, y)| -y).map(|(x, _)| x)
}
