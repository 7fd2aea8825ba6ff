//! The records of a replay as what they do to a game, one step at a time.

use core::mem;

use super::error::{FormatError, ReplayError};
use super::padding::Padding;
use super::record::{Action, Record};
use super::stream::{Stream, StreamByte};
use super::value::Value;
use crate::error::require;
use crate::input::Input;

/// A day of 60 ticks a second. It is a count and no time, since a file may choose its own tick.
pub(super) const DEFAULT_LIMIT: u64 = 24 * 60 * 60 * 60;

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Tick(Input),
    Garbage(u32),
    /// [`Steps::edit`] gives it. It is too large to be a part of every step.
    Edit,
    End {
        digest: u64,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Steps<I> {
    pub(super) stream: Stream<I>,
    pub(super) input: Input,
    /// What is left of the record that was read last.
    record: Record,
    padding: Padding,
    pub ticks: u64,
    pub edits: u64,
    pub garbage_received: u64,
    /// How many ticks there may be, and how many edits.
    pub limit: u64,
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Steps<I> {
    /// Reads a stream that stands before its first record.
    pub(super) fn new(stream: Stream<I>) -> Self {
        Self {
            stream,
            input: Input::NONE,
            record: Record { ticks: 0, action: Action::Nothing },
            padding: Padding::default(),
            ticks: 0,
            edits: 0,
            garbage_received: 0,
            limit: DEFAULT_LIMIT,
        }
    }

    /// After `Incomplete` it can be asked again.
    #[inline]
    pub fn next(&mut self) -> Result<Step, ReplayError<E>> {
        loop {
            if let Some(ticks_left) = self.record.ticks.checked_sub(1) {
                // A run that would pass the limit is refused before any of it is played.
                if self.ticks.saturating_add(ticks_left) >= self.limit {
                    return Err(FormatError::TooLong(self.limit).into());
                }
                self.record.ticks = ticks_left;
                self.ticks = self.ticks.saturating_add(1);
                return Ok(Step::Tick(self.input.take()));
            }
            match self.record.action {
                Action::End { digest } => return Ok(Step::End { digest }),
                Action::Extended => return Ok(Step::Edit),
                _ => {}
            }
            // The action is taken, even if the next record has not been written yet.
            match mem::replace(&mut self.record.action, Action::Nothing) {
                Action::Garbage(rows) => {
                    self.garbage_received = self.garbage_received.saturating_add(rows.into());
                    return Ok(Step::Garbage(rows));
                }
                action => action.apply(&mut self.input),
            }
            self.record = self.stream.record()?;
            self.padding.note(&self.record);
        }
    }

    /// The edit that [`Step::Edit`] has announced, or in a match the act.
    pub fn edit<X: Value>(&mut self) -> Result<X, ReplayError<E>> {
        require(self.edits < self.limit, FormatError::TooManyEdits(self.limit))?;
        let edit = self.stream.decode(X::read)?;
        self.record.action = Action::Nothing;
        self.edits = self.edits.saturating_add(1);
        Ok(edit)
    }

    /// Counts the ticks that are left of this run, without giving them.
    #[cfg(feature = "playthrough")]
    pub fn skip_run(&mut self) {
        self.ticks = self.ticks.saturating_add(mem::take(&mut self.record.ticks));
    }

    /// Whether any record so far has added nothing to the game.
    pub fn is_padded(&self) -> bool {
        self.padding.is_found()
    }
}
