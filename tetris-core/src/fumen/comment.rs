//! Comments: escaped as by JavaScript's `escape`, then packed four characters to a number.

use core::fmt::{self, Write};
use core::iter;

use super::digits::{DigitWriter, Digits, hexadecimal};
use super::error::ReadError;

const MAX_ESCAPED_LENGTH: usize = 4095;
/// A packed character is a digit in this base: its ASCII code less that of the space.
const BASE: u32 = 96;
const WEIGHTS: [u32; 4] = [1, BASE, BASE.pow(2), BASE.pow(3)];

/// The comment of a [`Page`](super::Page). It borrows the text that it came from, and is decoded
/// when it is printed or compared.
///
/// `Display` gives the true text, with any control characters that its author put there. For a
/// terminal use `Debug`, which quotes the text and escapes them.
///
/// ```
/// # use tetris_core::fumen;
/// let page = fumen::read("v115@vhAAgWDABUYCA")?.next().unwrap();
/// assert_eq!(page.comment().to_string(), "abc");
/// # Ok::<(), fumen::ReadError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Comment<'a>(Source<'a>);

#[derive(Clone, Copy)]
enum Source<'a> {
    Plain(&'a str),
    Packed(Unpacker<'a>),
}

impl<'a> Comment<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self(Source::Plain(text))
    }

    /// The characters. Half of a surrogate pair becomes U+FFFD.
    pub fn chars(&self) -> impl Iterator<Item = char> + use<'a> {
        let (plain, mut packed) = match self.0 {
            Source::Plain(text) => (text, None),
            Source::Packed(unpacker) => ("", Some(unpacker)),
        };
        let decoded = char::decode_utf16(iter::from_fn(move || packed.as_mut()?.unescape()));
        plain.chars().chain(decoded.map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    /// Whether there is no comment.
    pub fn is_empty(&self) -> bool {
        self.chars().next().is_none()
    }

    pub(super) fn read(digits: &mut Digits<'a>) -> Result<Self, ReadError> {
        let length = digits.number(2)?;
        let unpacker = Unpacker { digits: *digits, group: 0, taken: 0, length };
        for _ in 0..length.div_ceil(4) {
            if digits.number(5)? >= BASE.pow(4) {
                return Err(ReadError::DamagedComment(digits.page));
            }
        }
        Ok(Self(Source::Packed(unpacker)))
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.escaped().nth(MAX_ESCAPED_LENGTH).is_some()
    }

    pub(super) fn write(&self, digits: &mut DigitWriter<impl Write>) -> fmt::Result {
        let length = self.escaped().count();
        digits.number(length as u32, 2)?;
        let mut codes = self.escaped().map(|byte| u32::from(byte.saturating_sub(b' ')));
        (0..length.div_ceil(4)).try_for_each(|_| {
            let group = WEIGHTS.iter().zip(&mut codes).map(|(weight, code)| weight * code);
            digits.number(group.sum(), 5)
        })
    }

    fn escaped(&self) -> impl Iterator<Item = u8> {
        let units = self.chars().flat_map(|character| {
            let mut units = [0; 2];
            let length = character.encode_utf16(&mut units).len();
            units.into_iter().take(length)
        });
        units.flat_map(escape)
    }
}

fn escape(unit: u16) -> impl Iterator<Item = u8> {
    let [a, b, c, d] = [12, 8, 4, 0].map(|bit| b"0123456789ABCDEF"[usize::from(unit >> bit) % 16]);
    let (bytes, length) = match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => ([byte; 6], 1),
        Ok(_) => ([b'%', c, d, 0, 0, 0], 3),
        Err(_) => ([b'%', b'u', a, b, c, d], 6),
    };
    bytes.into_iter().take(length)
}

/// The escaped characters of a comment whose digits have been checked.
#[derive(Clone, Copy)]
struct Unpacker<'a> {
    digits: Digits<'a>,
    group: u32,
    taken: u32,
    length: u32,
}

impl Unpacker<'_> {
    /// The next UTF-16 unit. A `%` that starts no whole escape stands for itself.
    fn unescape(&mut self) -> Option<u16> {
        let character = self.unpack()?;
        if character == '%' {
            let mut ahead = *self;
            let mut text = iter::from_fn(|| ahead.unpack()).peekable();
            let length = if text.next_if_eq(&'u').is_some() { 4 } else { 2 };
            if let Some(unit) = hexadecimal(&mut text, length) {
                *self = ahead;
                return Some(unit);
            }
        }
        Some(character as u16)
    }

    fn unpack(&mut self) -> Option<char> {
        if self.taken == self.length {
            return None;
        }
        self.group = match self.taken % 4 {
            0 => self.digits.number(5).ok()?,
            _ => self.group / BASE,
        };
        self.taken += 1;
        Some(char::from(b' ' + (self.group % BASE) as u8))
    }
}

impl PartialEq for Comment<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.chars().eq(other.chars())
    }
}

impl Eq for Comment<'_> {}

impl fmt::Display for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars().try_for_each(|character| f.write_char(character))
    }
}

impl fmt::Debug for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.chars().flat_map(char::escape_debug).try_for_each(|c| f.write_char(c))?;
        f.write_char('"')
    }
}
