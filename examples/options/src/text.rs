//! Text as it is typed and pasted.

/// Whether a character shows nothing: a space, a byte-order mark or a zero-width space.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Without its margins, and in lower case.
pub fn tidy(text: &str) -> String {
    text.trim_matches(is_blank).to_ascii_lowercase()
}
