//! What every reader of pasted text passes over.

/// Whether a character shows nothing: a space, a byte-order mark or a zero-width space.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// Whether two texts are the same name. Case does not matter, nor do spaces, `-` and `_`.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let is_gap = |c: char| is_blank(c) || "-_–\u{2011}".contains(c);
        text.chars().filter(move |&c| !is_gap(c)).map(|c| c.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}
