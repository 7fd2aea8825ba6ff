//! The source of a replay's bytes.

use core::convert::Infallible;

use heapless::Vec;

use super::crc::Crc;
use super::decoder::Decoder;
use super::error::{FormatError, ReplayError, ensure};
use super::record::{Action, RECORDS_PER_CHECKSUM, Record};
use super::value::Value;

/// An edit that replaces the field has a byte for each of 400 cells, and a few more.
const LONGEST_RECORD: usize = 416;

/// An item of the iterator that a [`Replay`](crate::Replay) reads: a byte, or the result of trying to read one.
///
/// So a slice, a `Vec`, `std::io::Read::bytes` and a range mapped over flash are all sources.
pub trait StreamByte {
    /// Why there may be no byte.
    type Error;

    /// The byte.
    ///
    /// # Errors
    /// If it could not be read.
    fn into_byte(self) -> Result<u8, Self::Error>;
}

impl StreamByte for u8 {
    type Error = Infallible;

    fn into_byte(self) -> Result<u8, Infallible> {
        Ok(self)
    }
}

impl StreamByte for &u8 {
    type Error = Infallible;

    fn into_byte(self) -> Result<u8, Infallible> {
        Ok(*self)
    }
}

impl<E> StreamByte for Result<u8, E> {
    type Error = E;

    fn into_byte(self) -> Self {
        self
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stream<I> {
    pub bytes: I,
    pub crc: Crc,
    unchecked_records: u16,
    /// What was read of a record that the source has not finished yet.
    unfinished: Vec<u8, LONGEST_RECORD>,
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Stream<I> {
    pub fn new(bytes: impl IntoIterator<IntoIter = I>) -> Self {
        let bytes = bytes.into_iter();
        Self { bytes, crc: Crc::START, unchecked_records: 0, unfinished: Vec::new() }
    }

    /// Zeros are valid records. Insisting on checksums keeps a file of them from being read through.
    pub fn record(&mut self) -> Result<Record, ReplayError<E>> {
        let record = self.decode(Record::read)?;
        self.unchecked_records = match record.action {
            Action::Checksum | Action::End { .. } => 0,
            _ => self.unchecked_records.saturating_add(1),
        };
        let in_time = self.unchecked_records <= RECORDS_PER_CHECKSUM.into();
        ensure(in_time, "more than 255 records in a row have no checksum")?;
        Ok(record)
    }

    pub fn decode<T>(
        &mut self,
        read: impl FnOnce(&mut Decoder<'_>) -> Result<T, FormatError>,
    ) -> Result<T, ReplayError<E>> {
        let (mut failure, mut bytes_read) = (None, 0_usize);
        let mut source = || {
            let byte = match (self.unfinished.get(bytes_read), &failure) {
                (_, Some(_)) => None,
                (Some(&byte), None) => Some(byte),
                (None, None) => {
                    let byte =
                        self.bytes.next()?.into_byte().map_err(|error| failure = Some(error));
                    byte.ok().inspect(|&byte| _ = self.unfinished.push(byte))
                }
            }?;
            bytes_read = bytes_read.saturating_add(1);
            Some(byte)
        };
        let mut decoder = Decoder::new(self.crc, &mut source);
        let result = read(&mut decoder);
        let crc = decoder.crc;
        // After a cut, the next call reads the same bytes again. Only the start of a replay is longer
        // than what is kept, and a replay whose start is cut does not open.
        if !matches!(result, Err(FormatError::Incomplete)) {
            self.crc = crc;
            self.unfinished.clear();
        }
        failure.map_or(result.map_err(ReplayError::Format), |error| Err(ReplayError::Source(error)))
    }
}
