//! What an edit can do.

use crate::board::{Block, Field};
use crate::game::phase::GameOver;
use crate::movegen::Placement;
use crate::pieces::Kind;
use crate::randomizer::Sequence;
use crate::rules::{Handling, Streak};

/// A change to a running game that no button makes. No time passes in it.
///
/// [`Game::edit`](crate::Game::edit) makes one, and
/// [`Recorder::record_edit`](crate::Recorder::record_edit) puts it into a replay. A mode is a few
/// lines that read [`Events`](crate::Events) and make edits: see [the manual](crate::manual::modes).
///
/// The piece in play loses its spin if an edit changes the cells that made it that spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// `TimeUp` mean that a goal was met. Those two may also replace a loss, since the lock that meets a
    /// goal may leave no next piece, or no room for it.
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
    /// Replaces the piece in play with a new one of this kind, at its spawn. If there is no room
    /// there, the game ends in a block out. Hold and the previews stay as they are.
    Piece(Kind),
    /// Replaces the previews. If these kinds are fewer than the rules show, the randomizer deals the
    /// rest. For a queue that ends, or is longer, see [puzzles](crate::manual::trainers).
    Queue(Sequence),
    /// Does what [`Resume`](Self::Resume) does with a piece of this kind, and leaves the queue alone.
    ResumeWith(Kind),
    /// Changes nothing, and gives [events with this number](crate::Events::command). That is how
    /// a mode hears of a key of its own, such as one that uses an item.
    Command(u8),
}

impl Edit {
    /// Whether it can change the cells around a piece that stays in play.
    #[inline]
    pub(crate) const fn moves_blocks(&self) -> bool {
        matches!(
            self,
            Self::Cell { .. } | Self::Field(_) | Self::ClearRows | Self::RaiseGarbage { .. }
        )
    }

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
            Self::Piece(_) => "piece",
            Self::Queue(_) => "queue",
            Self::ResumeWith(_) => "resume-with",
            Self::Command(_) => "command",
        }
    }
}
