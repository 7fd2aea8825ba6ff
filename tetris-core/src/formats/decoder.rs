//! Reading bytes, numbers and checksums.

use core::fmt;

use super::crc::Crc;
use super::error::{FormatError, ensure};

const TOO_SHORT: FormatError = FormatError::Invalid("a section is too short");

/// What a [`Persist`](crate::Persist) reads its state from.
pub struct Decoder<'a> {
    source: &'a mut dyn FnMut() -> Option<u8>,
    pub(super) crc: Crc,
    /// The bytes left in the section that is being read.
    left: Option<u32>,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(crc: Crc, source: &'a mut dyn FnMut() -> Option<u8>) -> Self {
        Self { source, crc, left: None }
    }

    /// Reads from the start of a slice.
    pub(super) fn over<T>(bytes: &[u8], read: impl FnOnce(&mut Decoder<'_>) -> T) -> T {
        let mut bytes = bytes.iter().copied();
        read(&mut Decoder::new(Crc::START, &mut || bytes.next()))
    }

    /// Reads what [`Encoder::bytes`](crate::Encoder::bytes) wrote.
    ///
    /// # Errors
    /// If there are not that many.
    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], FormatError> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Ok(bytes)
    }

    /// Reads what [`Encoder::number`](crate::Encoder::number) wrote.
    ///
    /// # Errors
    /// If there is no number, or it is out of the range of `T`.
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T, FormatError> {
        T::try_from(self.wide_number()?).or(Err(FormatError::Invalid("a number is too large")))
    }

    fn wide_number(&mut self) -> Result<u64, FormatError> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28, 35, 42, 49, 56, 63] {
            let byte = self.byte()?;
            ensure(shift < 63 || byte < 2, "a number is too large")?;
            ensure(shift == 0 || byte > 0, "a number is not in its shortest form")?;
            number |= u64::from(byte & 0x7F).wrapping_shl(shift);
            if byte < 0x80 {
                break;
            }
        }
        Ok(number)
    }

    pub(super) fn byte(&mut self) -> Result<u8, FormatError> {
        if let Some(left) = &mut self.left {
            *left = left.checked_sub(1).ok_or(TOO_SHORT)?;
        }
        let byte = (self.source)().ok_or(FormatError::Incomplete)?;
        self.crc.add(byte);
        Ok(byte)
    }

    pub(super) fn checksum(&mut self) -> Result<(), FormatError> {
        let before = self.crc;
        let stored = u64::from_le_bytes(self.bytes()?);
        self.crc = before;
        if stored == before.value() { Ok(()) } else { Err(FormatError::Damaged) }
    }

    /// Reads a length, the content and a checksum. The checksum has the first word, so that
    /// damage is called damage, whatever nonsense it has made of the content.
    pub(super) fn section<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, FormatError>,
    ) -> Result<T, FormatError> {
        self.left = Some(self.number()?);
        let content = read(self).and_then(|content| self.expect_end().map(|()| content));
        self.skip_rest()?;
        self.left = None;
        self.checksum()?;
        content
    }

    /// Reads a length, and content that has just that length.
    pub(super) fn with_length<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, FormatError>,
    ) -> Result<T, FormatError> {
        let len = self.number()?;
        let after = self.left.map(|left| left.checked_sub(len).ok_or(TOO_SHORT)).transpose()?;
        self.left = Some(len);
        let content = read(self).and_then(|content| self.expect_end().map(|()| content));
        // Even after a fault, the section around must know how far away its checksum is.
        self.left = after.map(|after| after.saturating_add(self.left.unwrap_or(0)));
        content
    }

    /// Whether the section has bytes that are not read yet.
    pub(super) fn has_more(&self) -> bool {
        self.left.is_some_and(|left| left > 0)
    }

    pub(super) fn skip_rest(&mut self) -> Result<(), FormatError> {
        (0..self.left.unwrap_or(0)).try_for_each(|_| self.byte().map(drop))
    }

    fn expect_end(&self) -> Result<(), FormatError> {
        ensure(!self.has_more(), "a section is too long")
    }
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}
