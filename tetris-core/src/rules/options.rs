//! The settings that are a choice between behaviours.

use crate::time::Span;

/// When a piece that rests on something locks. A hard drop always locks it.
///
/// The lock delay runs only while the piece rests. It starts afresh whenever the piece gets lower
/// than it has been, measured at its lowest cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LockDown {
    /// After the piece first touches down, each shift or turn restarts the delay and spends one
    /// of this many resets. With none left it locks on contact. Getting lower gives them back.
    #[doc(alias = "move_reset")]
    Extended(u8),
    /// Each shift or turn restarts the delay, without limit.
    Infinite,
    /// Shifts and turns restart nothing.
    #[doc(alias = "step_reset")]
    Classic,
    /// There is no delay: the piece locks when gravity or a soft drop finds its way blocked.
    OnBlockedFall,
    /// It waits for the player.
    Never,
}

/// What the soft drop button does. A tap moves the piece one row, or all the way if instant.
///
/// Under rules in which a soft drop locks the piece, [`Times`](Self::Times) and
/// [`Instant`](Self::Instant) must be pressed anew for each piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SoftDrop {
    /// One row on the press, then this many times gravity (SDF). Gravity that is off counts as one
    /// row a second.
    #[doc(alias = "SDF")]
    Times(u32),
    /// One row on the press, then one at this interval. Gravity still acts in between.
    Every(Span),
    /// All the way at once.
    Instant,
    /// As on the NES: one row at this interval, the first of them an interval after the press. It
    /// must be pressed anew for each piece. While it is held nothing shifts, and left or right ends it.
    Exclusive(Span),
    /// One row on the press, then as a key repeats. Gravity still acts in between.
    Repeat {
        /// The wait for the second row.
        delay: Span,
        /// The wait for each further row.
        interval: Span,
    },
}

/// What turn and hold buttons do before a piece has spawned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("IRS", "IHS"))]
pub enum EarlyInput {
    /// Nothing.
    Ignored,
    /// A press during a delay applies at the spawn, once.
    Buffered,
    /// A button that is held at the spawn applies (IRS and IHS). Such a turn never kicks, and can
    /// avert a block out.
    Held,
}

/// What ends a game that is not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing.
    Endless,
    /// Clearing this many lines.
    Lines(u32),
    /// Playing for this long.
    Time(Span),
}

impl Goal {
    pub(crate) fn has_lines(self, cleared: u32) -> bool {
        matches!(self, Self::Lines(goal) if cleared >= goal)
    }

    #[inline]
    pub(crate) fn is_time_up(self, elapsed: Span) -> bool {
        matches!(self, Self::Time(limit) if elapsed >= limit)
    }
}
