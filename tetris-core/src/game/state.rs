//! What a game consists of, and how a frontend reads it.

use super::phase::{GameOver, Phase};
pub(crate) use super::queue::Queue;
use crate::board::{Board, Field};
use crate::game::garbage::GarbageQueue;
use crate::moves::{Direction, Spin, drop_distance};
use crate::pieces::{Kind, Piece, Turn};
use crate::randomizer::AnyRandomizer;
use crate::rules::Rules;
use crate::scoring::Scoring;
use crate::time::Span;

/// The whole state of a game. It holds no pointer, so a copy is a snapshot.
///
/// ```
/// use tetris_core::{Button, Game, Rules};
///
/// let rules = Rules::GUIDELINE;
/// let mut game = Game::new(&rules, 7);
/// let events = game.advance(&rules, Button::HardDrop.into());
/// assert!(events.lock().is_some());
/// assert_eq!(game.pieces(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Aligned copies can be read back at once, which makes `step` much faster.
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct Game<R = AnyRandomizer> {
    pub(crate) field: Field,
    pub(crate) stage: Stage,
    pub(crate) randomizer: R,
    pub(crate) queue: Queue,
    pub(crate) held: Option<Kind>,
    /// Hold has been used since the last lock.
    pub(crate) hold_spent: bool,
    pub(crate) keys: Keys,
    pub(crate) tally: Tally,
    pub(crate) garbage: GarbageQueue,
    pub(crate) elapsed: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)] // A plain tag is quicker to test than one hidden in a field.
pub(crate) enum Stage {
    Falling(Active),
    Waiting(Wait),
    Over(GameOver),
}

/// The piece that the player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Active {
    pub piece: Piece,
    /// How many rows it can fall. This follows from the board, and spares most ticks the look.
    pub room: u8,
    /// What its last action earned.
    pub spin: Spin,
    /// Time towards the next row of gravity.
    pub fall: Span,
    /// Time that the lock delay has run.
    pub rested: Span,
    /// The lowest row that one of its cells has been on.
    pub lowest: i8,
    pub touched_down: bool,
    pub resets_spent: u8,
    /// How often a kick has moved it up.
    pub lifts: u8,
    /// Rows of soft drop to be paid for at the lock.
    pub unpaid_rows: u8,
    /// It is the first piece, in the opening delay.
    pub hanging: bool,
}

/// The time between two pieces: the line clear, if there is one, and then the entry delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wait {
    /// Time since the delay that is running began.
    pub passed: Span,
    /// `None` once the rows are gone, or if there were none.
    pub clear_delay: Option<Span>,
    pub entry_delay: Span,
    pub buffered_turn: Option<Turn>,
    pub buffered_hold: bool,
}

/// What the engine remembers of the buttons that repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Keys {
    /// Left or right: the one that repeats.
    pub direction: Option<Direction>,
    /// Time until it does.
    pub repeat_in: Span,
    /// Time towards the next row of a soft drop that has an interval of its own, while it is held.
    pub soft_drop: Option<Span>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub level: u32,
    /// How many pieces in a row have cleared lines.
    pub streak: u32,
    /// The last clear was a difficult one.
    pub back_to_back: bool,
}

impl Tally {
    #[inline]
    pub fn award(&mut self, points: u64, scoring: &Scoring<'_>) {
        self.score = self.score.saturating_add(points).min(scoring.limit);
    }
}

impl<R> Game<R> {
    /// The locked blocks, with their kinds.
    pub const fn field(&self) -> &Field {
        &self.field
    }

    /// The locked blocks, as a bitboard.
    pub const fn board(&self) -> &Board {
        self.field.board()
    }

    /// The piece that the player has. There is none between two pieces, or after the end.
    pub const fn piece(&self) -> Option<Piece> {
        match &self.stage {
            Stage::Falling(active) => Some(active.piece),
            _ => None,
        }
    }

    /// Where the piece would land, if the rules show that.
    pub fn ghost(&self, rules: &Rules<'_>) -> Option<Piece> {
        let piece = self.piece().filter(|_| rules.ghost)?;
        Some(piece.moved(0, -drop_distance(&rules.pieces, self.board(), piece)?))
    }

    /// The coming pieces, next first. The iterator is a copy, so the game may go on meanwhile.
    pub fn previews(&self) -> impl ExactSizeIterator<Item = Kind> + Clone + use<R> {
        self.queue.kinds.into_iter().take(self.queue.len.into())
    }

    /// The piece in hold.
    pub const fn held(&self) -> Option<Kind> {
        self.held
    }

    /// What the game is doing, and how far it has got.
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Falling(_) => Phase::Falling,
            Stage::Waiting(Wait { passed, clear_delay: Some(delay), .. }) => Phase::Clearing {
                rows: self.board().full_rows(),
                percent: passed.percent_of(delay),
            },
            Stage::Waiting(Wait { passed, entry_delay, .. }) => {
                Phase::Entering { percent: passed.percent_of(entry_delay) }
            }
            Stage::Over(reason) => Phase::Over(reason),
        }
    }

    /// Whether the game has ended. [`phase`](Self::phase) says why.
    pub const fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    /// The score. Like every counter, it stops at its largest value.
    pub const fn score(&self) -> u64 {
        self.tally.score
    }

    /// The level.
    pub const fn level(&self) -> u32 {
        self.tally.level
    }

    /// How many lines have been cleared.
    pub const fn lines(&self) -> u32 {
        self.tally.lines
    }

    /// How many pieces have locked.
    pub const fn pieces(&self) -> u32 {
        self.tally.pieces
    }

    /// The [combo](crate::Clear::combo) of the last lock, or `None` if it cleared nothing.
    pub const fn combo(&self) -> Option<u32> {
        self.tally.streak.checked_sub(1)
    }

    /// Whether the next difficult clear will be back-to-back.
    pub const fn has_back_to_back(&self) -> bool {
        self.tally.back_to_back
    }

    /// The game time so far.
    pub const fn elapsed(&self) -> Span {
        self.elapsed
    }

    /// How many rows of garbage wait to enter.
    pub const fn pending_garbage(&self) -> u32 {
        self.garbage.pending
    }

    /// Queues an attack. Its rows share one hole, and enter after a lock unless they are cancelled.
    ///
    /// No row is dropped: a flood waits, up to `u32::MAX` rows, and enters by the rules' cap until
    /// the game ends. Once 64 rows wait, further attacks share the hole of the one before.
    pub fn receive_garbage(&mut self, rows: u32) {
        self.garbage.receive(rows);
    }
}
