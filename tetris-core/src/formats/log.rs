//! The records of a replay in memory, where a clone shares all but the newest.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::marker::PhantomData;

use super::crc::Crc;
use super::encoder::Encoder;
use super::error::{FormatError, ReplayError};
use super::record::{Action, Record};
use super::recorder::{Position, Recorder};
use super::rope::Rope;
use super::stream::{Stream, StreamByte};
use super::value::Value;
use crate::input::Input;

/// `X` is what an extended record holds.
///
/// Its checksums count from its first record. So a new game need not pay for a header, which takes as
/// long as a thousand ticks, until it is saved.
#[derive(Clone, Debug)]
pub(crate) struct Log<X> {
    bytes: Rope<256>,
    at: Position,
    extended: PhantomData<X>,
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
fn copy<X: Value, I: Iterator<Item: StreamByte<Error = Infallible>>>(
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
            Action::Extended => to.write_extended(&from.decode(X::read)?),
            action => to.write(action),
        };
    }
}

impl<X: Value> Log<X> {
    pub const EMPTY: Self = Self { bytes: Rope::EMPTY, at: Position::START, extended: PhantomData };

    /// Reads all records, and gives the digest at their end.
    pub(super) fn read<I: Iterator<Item: StreamByte<Error = Infallible>>>(
        from: &mut Stream<I>,
    ) -> Result<(Self, u64), FormatError> {
        let mut log = Self::EMPTY;
        let digest = log.write(|to| copy::<X, I>(from, to)).map_err(ReplayError::into_cause)?;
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

    /// The tick of one of the seats that take turns in this log. `held` is that seat's own.
    #[inline]
    pub fn tick_of_seat(&mut self, held: &mut Input, input: Input) {
        self.at.input = *held;
        self.tick(input);
        *held = self.at.input;
    }

    fn change_input(&mut self, input: Input) {
        let Ok(()) = self.write(|to| to.record(input));
    }

    pub fn garbage(&mut self, rows: u32) {
        let Ok(()) = self.write(|to| to.record_garbage(rows));
    }

    pub fn extended(&mut self, content: &X) {
        let Ok(()) = self.write(|to| to.write_extended(content));
    }

    fn write<T>(&mut self, write: impl FnOnce(&mut Recorder<Sink<'_>>) -> T) -> T {
        self.bytes.grow(|bytes| append(bytes, &mut self.at, write))
    }
}

/// How far a log has been copied into a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transcript {
    copied: usize,
    log_crc: Crc,
    at: Position,
    file_len: usize,
}

impl Transcript {
    /// Begins a file with all that comes before its records.
    pub(super) fn begin(start: &dyn Fn(&mut Encoder<'_>), file: &mut Vec<u8>) -> Self {
        let mut at = Position::START;
        let Ok(()) = append(file, &mut at, |to| to.encode(start));
        Self { copied: 0, log_crc: Crc::START, at, file_len: file.len() }
    }

    pub fn file_len(&self) -> usize {
        self.file_len
    }

    /// Adds all that has been played, with the ticks since the buttons last changed.
    pub fn stream<X: Value>(&mut self, log: &mut Log<X>, file: &mut Vec<u8>) {
        let Ok(()) = log.write(|to| to.flush());
        self.catch_up(log, file);
    }

    pub fn finish<X: Value>(mut self, log: &Log<X>, digest: u64, file: &mut Vec<u8>) {
        self.catch_up(log, file);
        self.at.unwritten_ticks = log.at.unwritten_ticks;
        let Ok(()) = append(file, &mut self.at, |to| to.write_record(Action::End { digest }));
    }

    fn catch_up<X: Value>(&mut self, log: &Log<X>, file: &mut Vec<u8>) {
        let len_before = file.len();
        let mut records = Stream::new(log.bytes.bytes_from(self.copied));
        records.crc = self.log_crc;
        // A log has no end, so this stops as incomplete.
        _ = append(file, &mut self.at, |to| copy::<X, _>(&mut records, to));
        self.copied = log.bytes.len();
        self.log_crc = log.at.crc;
        self.file_len += file.len() - len_before;
    }
}
