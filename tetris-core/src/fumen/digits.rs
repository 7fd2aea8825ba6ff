//! The text of a diagram: a prefix, and then numbers in base 64 with the lowest digit first.

use core::fmt::{self, Write};

use super::error::ReadError;
use super::prose::{is_filler, starts_prose};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const PREFIX: &str = "v115@";
/// An editor puts a `?` after this many characters, so that the text can wrap.
const LINE_LENGTH: usize = 47;

/// What is left to read of a pasted text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Digits<'a> {
    rest: &'a str,
    /// The page that is being read, for errors.
    pub page: usize,
    /// Where the last digit would stand in an editor's line, from 1.
    column: usize,
    /// Whether digits have been taken from what looks like a word in a sentence.
    pub has_read_words: bool,
}

impl<'a> Digits<'a> {
    /// Starts after the first prefix in the text.
    pub fn after_prefix(text: &'a str) -> Result<Self, ReadError> {
        let mut digits = Self { rest: text, page: 0, column: PREFIX.len(), has_read_words: false };
        let mut window = [' '; 5];
        loop {
            let [_, a, b, c, d] = window;
            window = [a, b, c, d, digits.symbol().ok_or(ReadError::NoPrefix)?];
            // The letter only picks the view in which the editor opens.
            if let ['v' | 'm' | 'd' | 'V' | 'M' | 'D', number @ .., '@'] = window {
                match number.iter().try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?)) {
                    Some(115) => return Ok(digits),
                    Some(version) => return Err(ReadError::Version(version)),
                    None => {}
                }
            }
        }
    }

    /// The next character, with its percent-encoding undone.
    fn character(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let mut character = characters.next()?;
        // A link within a link is encoded twice.
        while character == '%' {
            let mut ahead = characters.clone();
            let Some(code @ ..128) = hexadecimal(&mut ahead, 2) else { break };
            (character, characters) = (char::from(code as u8), ahead);
        }
        self.rest = characters.as_str();
        Some(character)
    }

    /// The next character that is not a break.
    fn symbol(&mut self) -> Option<char> {
        core::iter::from_fn(|| self.character()).find(|&c| !c.is_whitespace() && !is_filler(c))
    }

    /// The characters to come.
    fn ahead(mut self) -> impl Iterator<Item = char> {
        core::iter::from_fn(move || self.character())
    }

    /// Whether the text ends here, or goes on with the rest of a URL or a closing mark.
    pub fn is_finished(mut self) -> bool {
        self.symbol().is_none_or(ends_diagram)
    }

    /// Whether words or punctuation seem to come next.
    pub fn is_before_prose(self) -> bool {
        // An editor ends a line with `?` only if there are more digits.
        let is_wrapped = self.column == LINE_LENGTH && self.ahead().next() == Some('?');
        !is_wrapped && starts_prose(self.ahead())
    }

    /// Reads a number of up to 5 digits.
    pub fn number(&mut self, length: u32) -> Result<u32, ReadError> {
        (0..length).try_fold(0, |number, place| {
            self.has_read_words |= self.ahead().next() == Some(' ') && self.is_before_prose();
            self.column = if self.column == LINE_LENGTH { 1 } else { self.column + 1 };
            let symbol = self.symbol().filter(|&symbol| !ends_diagram(symbol));
            let symbol = symbol.ok_or(ReadError::Incomplete(self.page))?;
            let digit = ALPHABET.iter().position(|&digit| char::from(digit) == symbol);
            Ok(number | (digit.ok_or(ReadError::UnknownCharacter(symbol))? as u32) << (6 * place))
        })
    }
}

fn ends_diagram(symbol: char) -> bool {
    matches!(symbol, '&' | '#' | '"' | '\'' | '”' | '’' | '`' | '<' | '>' | ')' | ']')
}

/// Reads a number of up to 4 hexadecimal digits.
pub(super) fn hexadecimal(text: &mut impl Iterator<Item = char>, length: u32) -> Option<u16> {
    (0..length).try_fold(0, |number, _| Some(number << 4 | text.next()?.to_digit(16)? as u16))
}

/// Writes the prefix, numbers and breaks.
pub(super) struct DigitWriter<W> {
    output: W,
    column: usize,
}

impl<W: Write> DigitWriter<W> {
    pub fn new(mut output: W) -> Result<Self, fmt::Error> {
        output.write_str(PREFIX)?;
        Ok(Self { output, column: PREFIX.len() })
    }

    /// Writes a number of up to 5 digits.
    pub fn number(&mut self, number: u32, length: u32) -> fmt::Result {
        (0..length).try_for_each(|place| {
            if self.column == LINE_LENGTH {
                self.output.write_char('?')?;
                self.column = 0;
            }
            self.column += 1;
            self.output.write_char(ALPHABET[(number >> (6 * place)) as usize % 64].into())
        })
    }
}
