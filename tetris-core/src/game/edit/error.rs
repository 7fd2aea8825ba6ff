use core::fmt;

use crate::game::phase::GameOver;
use crate::game::play::PlayError;

/// Why an [`Edit`](crate::Edit) was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EditError {
    /// A cell, a block or a hole is beyond the walls, the floor or the top of the board.
    OutsideWell,
    /// A block would be where the player's piece is.
    Overlap,
    /// Rows are being cleared. They are scored already, so no row may become full or stop being so.
    Clearing,
    /// More than 64 rows of garbage would wait.
    QueueFull,
    /// The piece set lacks the kind.
    UnknownKind,
    /// The game is over, or would be again at once, for this reason.
    Over(GameOver),
    /// The game has not ended, so it cannot be resumed.
    NotOver,
    /// The placement was refused.
    Play(PlayError),
    /// There is no piece to replace: the next one has yet to spawn.
    NoPiece,
    /// The queue has more kinds than the rules show as previews.
    QueueTooLong,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutsideWell => f.write_str("the cell or the hole is outside the well"),
            Self::Overlap => f.write_str("a block would overlap the piece"),
            Self::Clearing => f.write_str("the full rows cannot change while they are cleared"),
            Self::QueueFull => f.write_str("at most 64 rows can wait with their holes"),
            Self::UnknownKind => f.write_str("the piece set lacks this kind"),
            Self::Over(reason) => write!(f, "the game is over: {reason}"),
            Self::NotOver => f.write_str("the game has not ended"),
            Self::NoPiece => f.write_str("there is no piece in play"),
            Self::QueueTooLong => f.write_str("the queue has more pieces than there are previews"),
            Self::Play(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for EditError {}
