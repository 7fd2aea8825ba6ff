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
        let mut spacing = Spacing::NONE;
        let mut column = 0;
        while let ([byte, rest @ ..], spaces) = without_blanks(text) {
            text = rest;
            match *byte {
                b'|' | b'/' | b'\n' | b'\r' => {
                    const_try!(picture.end_row(column));
                    spacing.note_end_of_row(*byte);
                    column = 0;
                }
                b'#' | b'X' | b'x' | b'1' | b'.' | b'_' | b'0' => {
                    let inside = column < MAX_SIDE && picture.height < MAX_SIDE;
                    const_try!(require(inside, RulesError::ShapeTooLarge));
                    if !matches!(*byte, b'.' | b'_' | b'0') {
                        picture.mask |= Patch::bit(column, picture.height);
                    }
                    spacing.note_cell(*byte, column, spaces);
                    column += 1;
                }
                _ => return Err(RulesError::UnknownPictureCharacter(decode(*byte, rest))),
            }
        }
        const_try!(picture.end_row(column));
        const_try!(require(picture.mask != 0, RulesError::EmptyShape));
        const_try!(require(!spacing.may_mean_cells(picture.width), RulesError::SpaceInPicture));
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

/// Where a picture has spaces. They don't count, but people also draw empty cells with them.
struct Spacing {
    /// The picture has another sign for an empty cell, or is in digits, where that would be 0.
    has_own_empty_cell: bool,
    has_spaced_cells: bool,
    has_adjacent_cells: bool,
    /// One row has both.
    has_uneven_row: bool,
    was_spaced: bool,
    /// Rows share a line, so the spaces before a row are no indent.
    has_separator: bool,
    least_indent: usize,
    most_indent: usize,
}

impl Spacing {
    const NONE: Self = Self {
        has_own_empty_cell: false,
        has_spaced_cells: false,
        has_adjacent_cells: false,
        has_uneven_row: false,
        was_spaced: false,
        has_separator: false,
        least_indent: usize::MAX,
        most_indent: 0,
    };

    const fn note_cell(&mut self, cell: u8, column: usize, spaces_before: usize) {
        self.has_own_empty_cell |= matches!(cell, b'.' | b'_' | b'0' | b'1');
        if column > 0 {
            let is_spaced = spaces_before > 0;
            self.has_spaced_cells |= is_spaced;
            self.has_adjacent_cells |= !is_spaced;
            self.has_uneven_row |= column > 1 && is_spaced != self.was_spaced;
            self.was_spaced = is_spaced;
            return;
        }
        if spaces_before < self.least_indent {
            self.least_indent = spaces_before;
        }
        if spaces_before > self.most_indent {
            self.most_indent = spaces_before;
        }
    }

    const fn note_end_of_row(&mut self, end: u8) {
        self.has_separator |= matches!(end, b'|' | b'/');
    }

    /// Whether the spaces are uneven or, taken for empty cells, would draw a shape that is small enough.
    const fn may_mean_cells(&self, width: usize) -> bool {
        if self.has_own_empty_cell {
            return self.has_uneven_row;
        }
        if self.has_spaced_cells && self.has_adjacent_cells {
            return true;
        }
        let has_gap = self.has_spaced_cells && 2 * width <= MAX_SIDE + 1;
        let stagger = self.most_indent.saturating_sub(self.least_indent);
        let is_staggered = !self.has_separator && stagger > 0 && stagger + width <= MAX_SIDE;
        has_gap || is_staggered
    }
}

/// Skips and counts spaces, tabs and no-break spaces. It also skips what pasting leaves unseen: in
/// UTF-8, a zero-width space and a byte-order mark.
const fn without_blanks(mut text: &[u8]) -> (&[u8], usize) {
    let mut spaces = 0;
    loop {
        match text {
            [b' ' | b'\t', rest @ ..] | [0xC2, 0xA0, rest @ ..] => {
                text = rest;
                spaces += 1;
            }
            [0xE2, 0x80, 0x8B, rest @ ..] | [0xEF, 0xBB, 0xBF, rest @ ..] => text = rest,
            _ => return (text, spaces),
        }
    }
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
