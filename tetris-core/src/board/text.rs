//! Boards as pictures.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::bitboard::Board;
use crate::pieces::Kind;

/// Why a picture is not a board, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseBoardError {
    line: usize,
    column: usize,
    cause: ParseBoardCause,
}

/// What is wrong in a [`ParseBoardError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseBoardCause {
    /// This character is not a cell.
    UnknownCharacter(char),
    /// The row has fewer than 10 cells.
    RowTooShort,
    /// The row has more than 10 cells.
    RowTooLong,
    /// There are more than 40 rows.
    TooManyRows,
}

impl ParseBoardError {
    /// The line of the text, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The character within that line, from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// What is wrong there.
    pub const fn cause(&self) -> ParseBoardCause {
        self.cause
    }
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.cause {
            ParseBoardCause::UnknownCharacter(character) => write!(
                f,
                "{character:?} is not a cell (. or _ is empty; #, X or a piece letter is filled)"
            ),
            ParseBoardCause::RowTooShort => f.write_str("the row has fewer than 10 cells"),
            ParseBoardCause::RowTooLong => f.write_str("the row has more than 10 cells"),
            ParseBoardCause::TooManyRows => f.write_str("the board has more than 40 rows"),
        }
    }
}

impl core::error::Error for ParseBoardError {}

/// A line of the text that holds a row, without its margins.
struct Row<'a> {
    line: usize,
    /// The number of characters before the first cell.
    margin: usize,
    cells: &'a str,
    /// Only between two borders is it clear that a space is a cell.
    bordered: bool,
}

fn is_margin(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter_map(|(line, text)| {
        let row = text.trim_matches(is_margin);
        let is_rule = row.starts_with('+') && row.chars().all(|c| matches!(c, '+' | '-'));
        if row.is_empty() || is_rule {
            return None;
        }
        let (opened, cells) = row.strip_prefix('|').map_or((false, row), |rest| (true, rest));
        let (closed, cells) = cells.strip_suffix('|').map_or((false, cells), |rest| (true, rest));
        let margin = text.chars().take_while(|&c| is_margin(c)).count() + usize::from(opened);
        Some(Row { line, margin, cells, bordered: opened && closed })
    })
}

/// Calls `fill` with the position of each filled cell, and its kind if it has a letter.
pub(crate) fn read_picture(
    text: &str,
    mut fill: impl FnMut(i32, i32, Option<Kind>),
) -> Result<(), ParseBoardError> {
    let mut y = rows(text).take(Board::HEIGHT as usize).count() as i32;
    for row in rows(text) {
        let fail = |x: i32, cause| {
            Err(ParseBoardError { line: row.line, column: row.margin + x as usize + 1, cause })
        };
        y -= 1;
        if y < 0 {
            return fail(0, ParseBoardCause::TooManyRows);
        }
        let mut x = 0;
        for character in row.cells.chars() {
            let kind = Kind::from_letter(character);
            let filled = kind.is_some() || matches!(character, '#' | 'X' | 'x');
            let empty = matches!(character, '.' | '_')
                || (row.bordered && matches!(character, ' ' | '\u{a0}'));
            if !filled && !empty {
                return fail(x, ParseBoardCause::UnknownCharacter(character));
            } else if x == Board::WIDTH {
                return fail(x, ParseBoardCause::RowTooLong);
            } else if filled {
                fill(x, y, kind);
            }
            x += 1;
        }
        if x < Board::WIDTH {
            return fail(x, ParseBoardCause::RowTooShort);
        }
    }
    Ok(())
}

/// Writes `height` rows, top first, with a line break between them.
pub(crate) fn write_picture(
    f: &mut fmt::Formatter<'_>,
    height: i32,
    symbol: impl Fn(i32, i32) -> char,
) -> fmt::Result {
    for y in (0..height).rev() {
        (0..Board::WIDTH).try_for_each(|x| f.write_char(symbol(x, y)))?;
        if y > 0 {
            f.write_char('\n')?;
        }
    }
    Ok(())
}

/// Reads up to 40 rows of 10 cells, top row first. The last row is row 0.
///
/// `.` and `_` are empty; `#`, `X` and piece letters, in either case, are filled. Indentation,
/// blank lines, a byte-order mark, `|` borders and a `+---+` rule are ignored, and lines may end in
/// LF, CRLF or CR. Between two borders, a space is an empty cell.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut board = Self::EMPTY;
        read_picture(text, |x, y, _| _ = board.set(x, y, true))?;
        Ok(board)
    }
}

/// Prints the rows of the stack in `#` and `.`. An empty board prints nothing.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_picture(f, self.height(), |x, y| if self.is_filled(x, y) { '#' } else { '.' })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self}\n)")
    }
}
