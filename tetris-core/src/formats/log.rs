//! The records of a replay in memory, where a clone shares all but the newest.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::{fmt, iter, mem};

use super::crc::Crc;
use super::edits::RecordedEdit;
use super::encoder::Encoder;
use super::error::{FormatError, ReplayError};
use super::record::{Action, Record};
use super::recorder::{Position, Recorder};
use super::stream::{Stream, StreamByte};
use super::value::Value;
use crate::game::Game;
use crate::input::Input;

/// A clone copies at most about this many bytes.
const CHUNK: usize = 256;

/// Its checksums count from its first record. So a new game need not pay for a header, which takes as
/// long as a thousand ticks, until it is saved.
#[derive(Clone)]
pub(crate) struct Log {
    older: Option<Arc<Chunk>>,
    newest: Vec<u8>,
    at: Position,
}

struct Chunk {
    older: Option<Arc<Chunk>>,
    bytes: Vec<u8>,
    /// How many bytes the log has up to the end of this chunk.
    end: usize,
}

/// The usual drop would recurse once for each chunk, and a long game would overflow the stack.
impl Drop for Chunk {
    fn drop(&mut self) {
        while let Some(mut older) = self.older.take().and_then(Arc::into_inner) {
            self.older = older.older.take();
        }
    }
}

type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Infallible>;

/// Appends what a recorder at this position writes.
fn append<T>(
    bytes: &mut Vec<u8>,
    at: &mut Position,
    write: impl FnOnce(&mut Recorder<Sink<'_>>) -> T,
) -> T {
    let sink: Sink<'_> = &mut |part| {
        part.iter().for_each(|&byte| bytes.push(byte));
        Ok(())
    };
    let mut recorder = Recorder { sink, at: *at };
    let result = write(&mut recorder);
    *at = recorder.at;
    result
}

/// Writes the records of a stream again, with the checksums that they need here. It stops before
/// their end, and gives its digest.
fn copy<I: Iterator<Item: StreamByte<Error = Infallible>>>(
    from: &mut Stream<I>,
    to: &mut Recorder<Sink<'_>>,
) -> Result<u64, ReplayError> {
    loop {
        let Record { ticks, action } = from.record()?;
        if ticks > 0 {
            to.at.pass_tick();
            to.at.unwritten_ticks = to.at.unwritten_ticks.saturating_add(ticks - 1);
        }
        let Ok(()) = match action {
            Action::End { digest } => return Ok(digest),
            Action::Checksum => Ok(()),
            Action::Extended => to.write_edit(&from.decode(RecordedEdit::read)?),
            action => to.write(action),
        };
    }
}

impl Log {
    pub const EMPTY: Self = Self { older: None, newest: Vec::new(), at: Position::START };

    /// Reads all records, and gives the digest at their end.
    pub(super) fn read<I: Iterator<Item: StreamByte<Error = Infallible>>>(
        from: &mut Stream<I>,
    ) -> Result<(Self, u64), FormatError> {
        let mut log = Self::EMPTY;
        let digest = log.write(|to| copy(from, to)).map_err(ReplayError::into_cause)?;
        Ok((log, digest))
    }

    #[inline]
    pub fn tick(&mut self, input: Input) {
        if input == self.at.input {
            self.at.pass_tick();
        } else {
            self.change_input(input);
        }
    }

    fn change_input(&mut self, input: Input) {
        let Ok(()) = self.write(|to| to.record(input));
    }

    pub fn garbage(&mut self, rows: u32) {
        let Ok(()) = self.write(|to| to.record_garbage(rows));
    }

    pub fn edit(&mut self, edit: &RecordedEdit) {
        let Ok(()) = self.write(|to| to.write_edit(edit));
    }

    pub fn flush(&mut self) {
        let Ok(()) = self.write(|to| to.flush());
    }

    fn write<T>(&mut self, write: impl FnOnce(&mut Recorder<Sink<'_>>) -> T) -> T {
        let result = append(&mut self.newest, &mut self.at, write);
        if self.newest.len() >= CHUNK {
            let (end, older) = (self.len(), self.older.take());
            self.older = Some(Arc::new(Chunk { older, bytes: mem::take(&mut self.newest), end }));
        }
        result
    }

    fn len(&self) -> usize {
        self.older.as_ref().map_or(0, |chunk| chunk.end) + self.newest.len()
    }

    fn bytes_from(&self, start: usize) -> impl Iterator<Item = &u8> {
        let older = iter::successors(self.older.as_deref(), |chunk| chunk.older.as_deref());
        let older = older.take_while(|chunk| chunk.end > start).map(|chunk| &chunk.bytes);
        let parts = Vec::from_iter(iter::once(&self.newest).chain(older));
        let first = self.len() - parts.iter().map(|part| part.len()).sum::<usize>();
        parts.into_iter().rev().flatten().skip(start.saturating_sub(first))
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Log({} bytes)", self.len())
    }
}

/// How far a log has been copied into a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transcript {
    copied: usize,
    log_crc: Crc,
    at: Position,
}

impl Transcript {
    /// Begins a file with all that comes before its records.
    pub(super) fn begin(start: &dyn Fn(&mut Encoder<'_>), file: &mut Vec<u8>) -> Self {
        let mut at = Position::START;
        let Ok(()) = append(file, &mut at, |to| to.encode(start));
        Self { copied: 0, log_crc: Crc::START, at }
    }

    pub fn catch_up(&mut self, log: &Log, file: &mut Vec<u8>) {
        let mut records = Stream::new(log.bytes_from(self.copied));
        records.crc = self.log_crc;
        // A log has no end, so this stops as incomplete.
        _ = append(file, &mut self.at, |to| copy(&mut records, to));
        (self.copied, self.log_crc) = (log.len(), log.at.crc);
    }

    pub fn finish(mut self, log: &Log, game: &Game, file: &mut Vec<u8>) {
        self.catch_up(log, file);
        self.at.unwritten_ticks = log.at.unwritten_ticks;
        let Ok(()) = append(file, &mut self.at, |to| {
            Recorder { sink: &mut *to.sink, at: to.at }.finish(game)
        });
    }
}
