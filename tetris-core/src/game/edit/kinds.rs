//! What an edit can do.

use crate::board::{Block, Field};
use crate::game::phase::GameOver;
use crate::movegen::Placement;
use crate::pieces::Kind;
use crate::rules::{Handling, Streak};

/// A change to a running game that no button makes. No time passes in it.
///
/// [`Game::edit`](crate::Game::edit) makes one, and
/// [`Recorder::record_edit`](crate::Recorder::record_edit) puts it into a replay. A mode is a few
/// lines that read [`Events`](crate::Events) and make edits: see [the manual](crate::manual::modes).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "there is no heap to put a field on")]
pub enum Edit {
    /// Fills or empties a cell. A row that becomes full waits for the next lock, or for
    /// [`ClearRows`](Self::ClearRows).
    Cell {
        /// The column.
        x: i32,
        /// The row.
        y: i32,
        /// What is to be there.
        block: Option<Block>,
    },
    /// Replaces every cell. The field becomes as wide as the game's well, and is refused if it has
    /// a block to the right of that.
    Field(Field),
    /// Scores the full rows as a clear without a piece, which continues the combo and attacks.
    /// Without any it does nothing.
    ///
    /// Between two pieces the rows stay for the line clear delay. Otherwise they go at once, and a
    /// piece that they would fall on sinks with them.
    ClearRows,
    /// Pushes in rows of garbage now, past any that wait. They lift the piece as they reach it. If
    /// it or a block would leave the board, the game ends in a top out.
    RaiseGarbage {
        /// How many.
        rows: u32,
        /// The column that is empty in each.
        hole: i32,
    },
    /// Queues an attack, as [`receive_garbage`](crate::Game::receive_garbage) does, with its hole.
    QueueGarbage {
        /// How many rows. Together with those that wait already, there may be at most 64.
        rows: u32,
        /// The column that is empty in each.
        hole: i32,
    },
    /// Sets the level.
    Level(u32),
    /// Fills or empties hold.
    Hold(Option<Kind>),
    /// Sets the combo and back-to-back.
    Streak(Streak),
    /// Adds points, up to the limit of the scoring table.
    AddScore(u64),
    /// Ends the game, for a goal of the mode's own. Give the nearest reason: `LinesCleared` and
    /// `TimeUp` mean that a goal was met.
    End(GameOver),
    /// Goes on after the end, with the next piece of the queue. A goal that was met no longer counts.
    /// After a block out, make room first. A saved game needs no edit: see
    /// [`Game::load`](crate::Game::load).
    Resume,
    /// Gives the player a handling of their own.
    Handling(Handling),
    /// Does what [`Game::play`](crate::Game::play) does, in a form that can be recorded.
    Play {
        /// Whether to [hold first](crate::Game::hold_and_play).
        hold: bool,
        /// Where the piece is to lock.
        placement: Placement,
    },
}

impl Edit {
    /// The name of its kind, such as `add-score`, for a message or a list of the kinds to allow.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Cell { .. } => "cell",
            Self::Field(_) => "field",
            Self::ClearRows => "clear-rows",
            Self::RaiseGarbage { .. } => "raise-garbage",
            Self::QueueGarbage { .. } => "queue-garbage",
            Self::Level(_) => "level",
            Self::Hold(_) => "hold",
            Self::Streak(_) => "streak",
            Self::AddScore(_) => "add-score",
            Self::End(_) => "end",
            Self::Resume => "resume",
            Self::Handling(_) => "handling",
            Self::Play { .. } => "play",
        }
    }
}
