//! Showing what a bot wrote.

const EXCERPT_CHARS: usize = 120;

/// The text without control characters, which could command the terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

/// As much of the text as a message has room for.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}
