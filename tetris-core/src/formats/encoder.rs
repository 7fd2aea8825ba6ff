//! Writing bytes, numbers and checksums.

use core::fmt;

use super::crc::Crc;
use super::error::BufferTooSmall;

/// What a [`Persist`](crate::Persist) writes its state to.
pub struct Encoder<'a> {
    sink: &'a mut dyn FnMut(&[u8]),
    pub(super) crc: Crc,
    pub(super) len: usize,
}

impl<'a> Encoder<'a> {
    pub(super) fn new(crc: Crc, sink: &'a mut dyn FnMut(&[u8])) -> Self {
        Self { sink, crc, len: 0 }
    }

    /// The length and the CRC of what `write` writes.
    pub(super) fn measure(write: &dyn Fn(&mut Encoder<'_>)) -> (usize, u64) {
        let mut discard = |_: &[u8]| {};
        let mut encoder = Encoder::new(Crc::START, &mut discard);
        write(&mut encoder);
        (encoder.len, encoder.crc.value())
    }

    /// Writes into the start of a buffer, and gives that part. One that is too short is left alone.
    pub(super) fn fill<'b>(
        buffer: &'b mut [u8],
        write: &dyn Fn(&mut Encoder<'_>),
    ) -> Result<&'b [u8], BufferTooSmall> {
        let needed = Self::measure(write).0;
        let saved = buffer.get_mut(..needed).ok_or(BufferTooSmall { needed })?;
        let mut slots = saved.iter_mut();
        let mut fill = |bytes: &[u8]| {
            bytes.iter().zip(&mut slots).for_each(|(&byte, slot)| *slot = byte);
        };
        write(&mut Encoder::new(Crc::START, &mut fill));
        Ok(saved)
    }

    /// Writes bytes as they are, without their count.
    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.crc.add(byte));
        self.emit(bytes);
    }

    /// Writes a number in as few bytes as it needs.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes(&[number as u8 | 0x80]);
            number >>= 7;
        }
        self.bytes(&[number as u8]);
    }

    /// Writes the CRC of everything before it but checksums. A CRC that took in its own value
    /// would forget what came before.
    pub(super) fn checksum(&mut self) {
        self.emit(&self.crc.value().to_le_bytes());
    }

    /// Writes a length, the content and a checksum.
    pub(super) fn section(&mut self, content: &dyn Fn(&mut Encoder<'_>)) {
        self.with_length(content);
        self.checksum();
    }

    pub(super) fn with_length(&mut self, content: &dyn Fn(&mut Encoder<'_>)) {
        self.number(Self::measure(content).0 as u64);
        content(self);
    }

    fn emit(&mut self, bytes: &[u8]) {
        self.len = self.len.saturating_add(bytes.len());
        (self.sink)(bytes);
    }
}

impl fmt::Debug for Encoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Encoder").finish_non_exhaustive()
    }
}
