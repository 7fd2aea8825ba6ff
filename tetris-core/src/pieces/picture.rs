//! Reading the pictures that shapes are drawn in.

use crate::bits::Patch;
use crate::error::{RulesError, const_try, require};

const MAX_SIDE: usize = 5;

/// Filled cells in a rectangle, laid out as in a [`Patch`].
#[derive(Clone, Copy)]
pub(super) struct Picture {
    pub mask: u64,
    pub width: usize,
    pub height: usize,
}

impl Picture {
    pub const BLANK: Self = Self { mask: 0, width: 0, height: 0 };

    pub const fn parse(mut text: &[u8]) -> Result<Self, RulesError> {
        let mut picture = Self::BLANK;
        let mut column = 0;
        while let [byte, rest @ ..] = without_blanks(text) {
            text = rest;
            match *byte {
                b'|' | b'/' | b'\n' | b'\r' => {
                    const_try!(picture.end_row(column));
                    column = 0;
                }
                b'#' | b'X' | b'x' | b'1' | b'.' | b'_' | b'0' => {
                    let inside = column < MAX_SIDE && picture.height < MAX_SIDE;
                    const_try!(require(inside, RulesError::ShapeTooLarge));
                    if !matches!(*byte, b'.' | b'_' | b'0') {
                        picture.mask |= Patch::bit(column, picture.height);
                    }
                    column += 1;
                }
                _ => return Err(RulesError::UnknownPictureCharacter(decode(*byte, rest))),
            }
        }
        const_try!(picture.end_row(column));
        const_try!(require(picture.mask != 0, RulesError::EmptyShape));
        Ok(picture)
    }

    const fn end_row(&mut self, length: usize) -> Result<(), RulesError> {
        if length > 0 {
            let even = self.height == 0 || length == self.width;
            const_try!(require(even, RulesError::RaggedPicture));
            self.width = length;
            self.height += 1;
        }
        Ok(())
    }

    pub const fn longer_side(self) -> usize {
        if self.width > self.height { self.width } else { self.height }
    }

    /// The picture in the middle of a square. An odd margin goes below and to the right, as in SRS.
    pub const fn squared(self) -> Self {
        let side = self.longer_side();
        let corner = Patch::bit((side - self.width) / 2, (side - self.height) / 2);
        Self { mask: self.mask * corner, width: side, height: side }
    }

    pub const fn turned_clockwise(self) -> Self {
        let mut turned = Self { mask: 0, width: self.height, height: self.width };
        let mut rest = self.mask;
        while rest != 0 {
            let bit = rest.trailing_zeros() as usize;
            turned.mask |= Patch::bit(self.height - 1 - bit % 8, bit / 8);
            rest &= rest - 1;
        }
        turned
    }
}

/// Skips spaces and tabs, and what pasting leaves unseen: in UTF-8, a no-break space, a zero-width
/// space and a byte-order mark.
const fn without_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..]
    | [0xC2, 0xA0, rest @ ..]
    | [0xE2, 0x80, 0x8B, rest @ ..]
    | [0xEF, 0xBB, 0xBF, rest @ ..] = text
    {
        text = rest;
    }
    text
}

/// The character whose UTF-8 starts with `lead`. This is by hand, since `str::chars` is not `const`.
const fn decode(lead: u8, mut rest: &[u8]) -> char {
    let mut code = lead as u32 & 0x7F >> lead.leading_ones();
    while let [byte @ 0x80..0xC0, tail @ ..] = rest {
        code = code << 6 | *byte as u32 & 0x3F;
        rest = tail;
    }
    match char::from_u32(code) {
        Some(character) => character,
        None => char::REPLACEMENT_CHARACTER,
    }
}

/// The text before the first `separator`, and what follows if there is one.
pub(super) const fn split(text: &[u8], separator: u8) -> (&[u8], Option<&[u8]>) {
    let mut index = 0;
    while let Some((head, [byte, tail @ ..])) = text.split_at_checked(index) {
        if *byte == separator {
            return (head, Some(tail));
        }
        index += 1;
    }
    (text, None)
}
