//! The source of a replay's bytes.

use core::convert::Infallible;

use super::crc::Crc;
use super::decoder::Decoder;
use super::error::{FormatError, ReplayError};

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
    bytes: I,
    crc: Crc,
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Stream<I> {
    pub fn new(bytes: impl IntoIterator<IntoIter = I>) -> Self {
        Self { bytes: bytes.into_iter(), crc: Crc::START }
    }

    pub fn decode<T>(
        &mut self,
        read: impl FnOnce(&mut Decoder<'_>) -> Result<T, FormatError>,
    ) -> Result<T, ReplayError<E>> {
        let mut failure = None;
        let mut source = || match failure {
            None => self.bytes.next()?.into_byte().map_err(|error| failure = Some(error)).ok(),
            Some(_) => None,
        };
        let mut decoder = Decoder::new(self.crc, &mut source);
        let result = read(&mut decoder);
        self.crc = decoder.crc;
        failure.map_or(result.map_err(ReplayError::Format), |error| Err(ReplayError::Source(error)))
    }
}
