//! How a row divides into its cells.

use super::alphabet::{Alphabet, Cell};
use super::error::ParseBoardCause::{self, RowTooLong, RowTooShort, UnevenCells};
use super::error::ParseBoardError;
use super::picture::{Line, Picture};
use crate::board::bitboard::Board;

const WIDTH: usize = Board::WIDTH as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// `##..`
    Tight,
    /// `# # . .`
    Spaced,
    /// `[][]....`: two characters to a cell, and these for an empty one.
    Wide(&'static str),
}

impl Layout {
    /// The layouts that a picture may have, the plainest first.
    pub fn candidates(picture: &Picture<'_>) -> impl Iterator<Item = Self> {
        // Twenty of `#` and `.` are likelier two rows that have lost their line break.
        let may_be_wide = picture.characters().any(|c| matches!(c, '[' | '█'));
        let wide = ["..", "__", " .", ". ", "  "].map(Self::Wide);
        [Self::Tight, Self::Spaced].into_iter().chain(wide.into_iter().filter(move |_| may_be_wide))
    }

    pub fn read(
        self,
        row: &Line<'_>,
        alphabet: Alphabet,
    ) -> Result<[Cell; WIDTH], ParseBoardError> {
        let error_at = |rest: &str, cause| {
            row.error(row.content.chars().count() - rest.chars().count(), cause)
        };
        let mut cells = [Cell::Empty; WIDTH];
        let (mut rest, mut first_gap) = (self.split_gap(row.content).1, None);
        for (x, cell) in cells.iter_mut().enumerate().take(row.width) {
            let found = self.cell(rest, x, row, alphabet);
            let (found, after) = found.map_err(|cause| error_at(rest, cause))?;
            let (gap, next) = self.split_gap(after);
            (*cell, rest) = (found, next);
            // A longer gap may hide a blank cell.
            let is_even = gap > 0 && gap == *first_gap.get_or_insert(gap);
            if self == Self::Spaced && !rest.is_empty() && !is_even {
                return Err(error_at(after, UnevenCells));
            }
        }
        if rest.is_empty() {
            return Ok(cells);
        }
        Err(error_at(rest, self.cell(rest, row.width, row, alphabet).err().unwrap_or(RowTooLong)))
    }

    /// The cell in column `x`, which the text starts with, and the text after it.
    fn cell<'a>(
        self,
        text: &'a str,
        x: usize,
        row: &Line<'_>,
        alphabet: Alphabet,
    ) -> Result<(Cell, &'a str), ParseBoardCause> {
        let mut characters = text.chars();
        let (first, rest) = (characters.next().ok_or(RowTooShort)?, characters.as_str());
        let spaces_are_cells = row.bordered && alphabet == Alphabet::Marks;
        match self {
            Self::Tight if spaces_are_cells && matches!(first, ' ' | '\u{a0}') => {
                Ok((Cell::Empty, rest))
            }
            Self::Tight | Self::Spaced => alphabet.cell(first, rest),
            Self::Wide(empty) => match wide_cell(text, x, row.width, empty) {
                Some(found) => Ok(found),
                None => alphabet.cell(first, rest).and(Err(UnevenCells)),
            },
        }
    }

    /// The length of the gap that the text starts with, and the text after it.
    fn split_gap(self, text: &str) -> (usize, &str) {
        let is_gap = |c: char| self == Self::Spaced && c.is_whitespace();
        (text.chars().take_while(|&c| is_gap(c)).count(), text.trim_start_matches(is_gap))
    }
}

fn wide_cell<'a>(text: &'a str, x: usize, width: usize, empty: &str) -> Option<(Cell, &'a str)> {
    if let Some(rest) = text.strip_prefix("[]").or(text.strip_prefix("██")) {
        return Some((Cell::Filled(None), rest));
    }
    // At either end of a row, the space beside a dot has gone with the margin.
    let may_be_trimmed = (x == 0 && empty == " .") || (x + 1 == width && empty == ". ");
    let rest = text.strip_prefix(empty).or(text.strip_prefix('.').filter(|_| may_be_trimmed))?;
    Some((Cell::Empty, rest))
}
