//! The records of a replay in memory, and how they get into a file.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::marker::PhantomData;
use core::mem;

use super::crc::Crc;
use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, ReplayError};
use super::record::{Action, Record};
use super::recorder::{Position, Recorder};
use super::rope::{Rope, Tape};
use super::stream::Stream;
use super::value::Value;
use crate::input::Input;

/// `X` is what an extended record holds. A clone shares all but the newest records.
///
/// It has no header and no checksums, which would take longer than the ticks do. A file gets those.
#[derive(Clone, Debug)]
pub(crate) struct Log<X> {
    bytes: Rope<256>,
    /// What a reader will take for the next tick's input.
    input: Input,
    unwritten_ticks: u64,
    extended: PhantomData<X>,
}

impl<X: Value> Log<X> {
    pub const EMPTY: Self =
        Self { bytes: Rope::EMPTY, input: Input::NONE, unwritten_ticks: 0, extended: PhantomData };

    /// Reads all records, and gives the digest at their end.
    pub(super) fn read(from: &mut Stream<Tape>) -> Result<(Self, u64), ReplayError> {
        let mut log = Self::EMPTY;
        loop {
            let Record { ticks, action } = from.record()?;
            if ticks > 0 {
                _ = log.input.take();
                log.unwritten_ticks = log.unwritten_ticks.saturating_add(ticks);
            }
            match action {
                Action::End { digest } => return Ok((log, digest)),
                Action::Checksum => {}
                Action::Extended => log.extended(&from.decode(X::read)?),
                action => log.write(action),
            }
        }
    }

    #[inline]
    pub fn tick(&mut self, input: Input) {
        if input != self.input {
            self.change_input(input);
        }
        _ = self.input.take();
        self.unwritten_ticks = self.unwritten_ticks.saturating_add(1);
    }

    /// The tick of one of the seats that take turns in this log. `held` is that seat's own.
    #[inline]
    pub fn tick_of_seat(&mut self, held: &mut Input, input: Input) {
        if input != *held {
            self.input = *held;
            self.change_input(input);
        }
        *held = input;
        _ = held.take();
        self.unwritten_ticks = self.unwritten_ticks.saturating_add(1);
    }

    pub fn garbage(&mut self, rows: u32) {
        if rows > 0 {
            self.write(Action::Garbage(rows));
        }
    }

    pub fn extended(&mut self, content: &X) {
        self.flush();
        self.write(Action::Extended);
        self.encode(content);
    }

    fn flush(&mut self) {
        if self.unwritten_ticks > 0 {
            self.write(Action::Nothing);
        }
    }

    #[inline(never)]
    fn change_input(&mut self, input: Input) {
        while let Some(action) = Action::towards(self.input, input) {
            self.write(action);
        }
    }

    #[inline(always)]
    fn write(&mut self, action: Action) {
        let record = Record { ticks: mem::take(&mut self.unwritten_ticks), action };
        action.apply(&mut self.input);
        match record.as_one_byte() {
            Some(byte) => self.bytes.grow(|bytes| bytes.push(byte)),
            None => self.write_long(record),
        }
    }

    #[inline(never)]
    fn write_long(&mut self, record: Record) {
        self.encode(&record);
    }

    fn encode(&mut self, value: &impl Value) {
        self.bytes.grow(|bytes| {
            value.write(&mut Encoder::new(Crc::START, &mut |part| bytes.extend(part)))
        });
    }
}

/// How far a log has been copied into a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transcript {
    copied: usize,
    at: Position,
    file_len: usize,
}

type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Infallible>;

impl Transcript {
    /// Begins a file with all that comes before its records.
    pub(super) fn begin(start: &dyn Fn(&mut Encoder<'_>), file: &mut Vec<u8>) -> Self {
        let mut transcript = Self { copied: 0, at: Position::START, file_len: 0 };
        let Ok(()) = transcript.append(file, |to| to.encode(start));
        transcript
    }

    pub fn file_len(&self) -> usize {
        self.file_len
    }

    /// Adds all that has been played, with the ticks since the buttons last changed.
    pub fn stream<X: Value>(&mut self, log: &mut Log<X>, file: &mut Vec<u8>) {
        log.flush();
        self.catch_up(log, file);
    }

    pub fn finish<X: Value>(mut self, log: &Log<X>, digest: u64, file: &mut Vec<u8>) {
        self.catch_up(log, file);
        self.at.unwritten_ticks = log.unwritten_ticks;
        let Ok(()) = self.append(file, |to| to.write_record(Action::End { digest }));
    }

    fn catch_up<X: Value>(&mut self, log: &Log<X>, file: &mut Vec<u8>) {
        let mut bytes = log.bytes.bytes_from(self.copied).copied();
        // A log has no end, so this stops as incomplete.
        _ = self
            .append(file, |to| copy::<X>(&mut Decoder::new(Crc::START, &mut || bytes.next()), to));
        self.copied = log.bytes.len();
    }

    /// Appends what a recorder writes from here.
    fn append<T>(
        &mut self,
        file: &mut Vec<u8>,
        write: impl FnOnce(&mut Recorder<Sink<'_>>) -> T,
    ) -> T {
        let sink: Sink<'_> = &mut |part| {
            file.extend(part);
            self.file_len += part.len();
            Ok(())
        };
        let mut recorder = Recorder { sink, at: self.at };
        let result = write(&mut recorder);
        self.at = recorder.at;
        result
    }
}

fn copy<X: Value>(from: &mut Decoder<'_>, to: &mut Recorder<Sink<'_>>) -> Result<(), FormatError> {
    loop {
        let Record { ticks, action } = Record::read(from)?;
        to.at.unwritten_ticks = ticks;
        let Ok(()) = match action {
            Action::Extended => to.write_extended(&X::read(from)?),
            action => to.write(action),
        };
    }
}
