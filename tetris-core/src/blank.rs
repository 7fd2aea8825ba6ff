//! What every reader of pasted text passes over.

/// Whether a character shows nothing: a space, a byte-order mark or a zero-width space.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}
