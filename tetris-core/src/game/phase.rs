use core::fmt;

use crate::board::Rows;

/// What a game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The player has a piece.
    Falling,
    /// Full rows are on show, and still in the field. They are scored already.
    #[non_exhaustive]
    Clearing {
        /// The rows that will go.
        rows: Rows,
        /// How much of the delay has passed, from 0 to 99.
        percent: u32,
    },
    /// The next piece waits to spawn.
    #[non_exhaustive]
    #[doc(alias = "ARE")]
    Entering {
        /// How much of the delay has passed, from 0 to 99.
        percent: u32,
    },
    /// The game has ended, and steps change nothing.
    Over(GameOver),
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameOver {
    /// A new piece overlapped a block, or the rules changed to a shape that does not fit.
    BlockOut,
    /// A piece other than a bomb locked wholly above the visible rows.
    LockOut,
    /// Garbage would have pushed a block out of the top of the board.
    TopOut,
    /// The goal of lines was met.
    LinesCleared,
    /// The goal of time was met.
    TimeUp,
    /// The randomizer has no more pieces, and none is held.
    OutOfPieces,
    /// The randomizer dealt a kind that the piece set lacks.
    UnknownKind,
    /// The mode of a playthrough asked for something impossible.
    ModeFailed,
}

impl GameOver {
    /// Whether the game ended by meeting a goal. Every other ending loses.
    pub const fn meets_goal(self) -> bool {
        matches!(self, Self::LinesCleared | Self::TimeUp)
    }
}

impl fmt::Display for GameOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BlockOut => "block out",
            Self::LockOut => "lock out",
            Self::TopOut => "top out",
            Self::LinesCleared => "lines cleared",
            Self::TimeUp => "time up",
            Self::OutOfPieces => "out of pieces",
            Self::UnknownKind => "unknown piece",
            Self::ModeFailed => "mode failed",
        })
    }
}
