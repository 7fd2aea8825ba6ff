//! The records of a replay as what they do to a game, one step at a time.

use core::mem;

use super::edits::RecordedEdit;
use super::error::{FormatError, ReplayError};
use super::record::{Action, Record};
use super::stream::{Stream, StreamByte};
use super::value::Value;
use crate::input::Input;
use crate::time::Span;

const DEFAULT_LIMIT: Span = Span::seconds(24 * 60 * 60);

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
    input: Input,
    /// What is left of the record that was read last.
    record: Record,
    pub ticks: u64,
    pub tick_limit: u64,
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Steps<I> {
    /// Reads a stream that stands before its first record, for up to a day of ticks of this length.
    pub(super) fn new(stream: Stream<I>, tick: Span) -> Self {
        let record = Record { ticks: 0, action: Action::Nothing };
        let tick_limit = DEFAULT_LIMIT.units().checked_div(tick.units()).unwrap_or(0);
        Self { stream, input: Input::NONE, record, ticks: 0, tick_limit }
    }

    /// After `Incomplete` it can be asked again.
    #[inline]
    pub fn next(&mut self) -> Result<Step, ReplayError<E>> {
        loop {
            if let Some(ticks_left) = self.record.ticks.checked_sub(1) {
                // A run that would pass the limit is refused before any of it is played.
                if self.ticks.saturating_add(ticks_left) >= self.tick_limit {
                    return Err(FormatError::TooLong(self.tick_limit).into());
                }
                (self.record.ticks, self.ticks) = (ticks_left, self.ticks.saturating_add(1));
                return Ok(Step::Tick(self.input.take()));
            }
            match self.record.action {
                Action::End { digest } => return Ok(Step::End { digest }),
                Action::Extended => return Ok(Step::Edit),
                _ => {}
            }
            // The action is taken, even if the next record has not been written yet.
            match mem::replace(&mut self.record.action, Action::Nothing) {
                Action::Garbage(rows) => return Ok(Step::Garbage(rows)),
                action => action.apply(&mut self.input),
            }
            self.record = self.stream.record()?;
        }
    }

    /// The edit that [`Step::Edit`] has announced.
    pub fn edit(&mut self) -> Result<RecordedEdit, ReplayError<E>> {
        let edit = self.stream.decode(RecordedEdit::read)?;
        self.record.action = Action::Nothing;
        Ok(edit)
    }

    #[cfg(feature = "playthrough")]
    pub fn source(&mut self) -> &mut I {
        &mut self.stream.bytes
    }
}
