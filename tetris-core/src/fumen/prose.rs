//! Telling the words after a diagram from more of its digits. Both are letters, and both may come
//! after a line break.

/// Longer runs of letters are taken for digits.
const LONGEST_WORD: usize = 20;

/// Whether the text starts with white space or punctuation, and then has a word or nothing.
pub(super) fn starts_prose(text: impl Iterator<Item = char>) -> bool {
    let mut text = text.peekable();
    let mut is_apart = false;
    while let Some(character) = text.next_if(|&c| !is_digit(c)) {
        match character {
            // The next column of a table may hold anything.
            ',' => return true,
            // What is left of a percent-encoded digit.
            '%' if !is_apart => return false,
            _ => is_apart |= !is_filler(character),
        }
    }
    is_apart && is_word(text.take_while(|&c| is_digit(c)))
}

/// What editors and browsers put between the digits of one line.
pub(super) fn is_filler(character: char) -> bool {
    matches!(character, '?' | '\u{200b}' | '\u{feff}')
}

fn is_digit(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '+' | '/')
}

/// Digits give themselves away by a capital after a small letter, as in `AgH`. So does `vh`, which
/// starts most pages, and either half of it alone.
fn is_word(mut letters: impl Iterator<Item = char>) -> bool {
    let mut word = heapless::Vec::<u8, LONGEST_WORD>::new();
    letters.all(|letter| word.push(letter as u8).is_ok())
        && !matches!(*word, [b'v'] | [b'h'] | [b'v', b'h', ..])
        && !word.windows(2).any(|pair| matches!(pair, [b'a'..=b'z', b'A'..=b'Z']))
}
