//! Which characters are cells.

use super::error::ParseBoardCause;
use crate::pieces::Kind;

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Empty,
    /// With its kind, if it has a letter.
    Filled(Option<Kind>),
}

/// The characters that a picture is drawn in. Some have a sure meaning only among their own sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// Letters, `#`, `.` and the like. Among these a `0` may be meant as an `O`.
    Marks,
    /// `0` and `1`.
    Digits,
    /// Coloured squares on this background. It is black or white, as the theme of a chat is, and
    /// the other of the two then often stands for garbage.
    Squares(char),
}

impl Alphabet {
    pub fn of(mut characters: impl Iterator<Item = char> + Clone) -> Self {
        if characters.clone().any(|character| mark(character).is_some()) {
            return Self::Marks;
        }
        let other = characters.find_map(|character| match character {
            '0' | '1' => Some(Self::Digits),
            '⬛' | '⬜' => Some(Self::Squares(character)),
            _ => None,
        });
        other.unwrap_or(Self::Marks)
    }

    /// The cell that starts with this character, and the text after it.
    pub fn cell(self, character: char, rest: &str) -> Result<(Cell, &str), ParseBoardCause> {
        if let ('[', Some(rest)) = (character, rest.strip_prefix(']')) {
            return Ok((Cell::Filled(None), rest));
        }
        let cell = match (self, character) {
            (Self::Digits, '0') => Cell::Empty,
            (Self::Digits, '1') => Cell::Filled(None),
            (Self::Squares(background), _) if character == background => Cell::Empty,
            (_, '⬛' | '⬜') => return Err(ParseBoardCause::AmbiguousSquare),
            // A colour names no kind: there is one blue square for both I and J.
            (_, '🟥' | '🟧' | '🟨' | '🟩' | '🟦' | '🟪' | '🟫') => Cell::Filled(None),
            _ => mark(character).ok_or(ParseBoardCause::UnknownCharacter(character))?,
        };
        // An invisible variation selector may follow, which asks for the look of text or of emoji.
        Ok((cell, rest.trim_start_matches(['\u{fe0e}', '\u{fe0f}'])))
    }
}

pub(super) fn mark(character: char) -> Option<Cell> {
    match character {
        '.' | '_' | '·' | '□' => Some(Cell::Empty),
        '#' | 'X' | 'x' | 'G' | 'g' | '█' | '■' => Some(Cell::Filled(None)),
        _ => Kind::from_letter(character).map(|kind| Cell::Filled(Some(kind))),
    }
}
