//! Which lines of a pasted text are rows.

use core::ops::RangeInclusive;

use super::alphabet::mark;
use super::error::{ParseBoardCause, ParseBoardError};
use crate::blank::is_blank;

const BORDERS: [char; 2] = ['|', '│'];

/// A place in the text. Places are in the order of reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    fn after(self, characters: usize) -> Self {
        Self { column: self.column + characters, ..self }
    }
}

/// A line of the text, or a part of one between slashes, without its margins and borders.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Where the content starts.
    start: Place,
    pub content: &'a str,
    /// Only between two borders is it clear that a space is a cell.
    pub bordered: bool,
    /// How many cells a row must have.
    pub width: usize,
}

impl<'a> Line<'a> {
    /// `None` for a blank line or a `+---+` rule, which may stand anywhere.
    fn new(place: Place, text: &'a str, width: usize) -> Option<Self> {
        let trimmed = text.trim_matches(is_blank);
        let is_rule = trimmed.starts_with('+') && trimmed.chars().all(|c| matches!(c, '+' | '-'));
        if trimmed.is_empty() || is_rule {
            return None;
        }
        // Backticks may hug a row.
        let is_outside = |c| is_blank(c) || (c == '`' && !is_fence(trimmed, width));
        let row = text.trim_matches(is_outside);
        let (opened, row) = row.strip_prefix(BORDERS).map_or((false, row), |rest| (true, rest));
        let (closed, row) = row.strip_suffix(BORDERS).map_or((false, row), |rest| (true, rest));
        let margin = text.chars().take_while(|&c| is_outside(c)).count() + usize::from(opened);
        Some(Self { start: place.after(margin), content: row, bordered: opened && closed, width })
    }

    /// An error after this many characters of the content.
    pub fn error(&self, offset: usize, cause: ParseBoardCause) -> ParseBoardError {
        let Place { line, column } = self.start.after(offset);
        ParseBoardError { line, column, cause, width: self.width }
    }

    fn is_frame(&self) -> bool {
        is_fence(self.content, self.width) || is_floor(self.content)
    }

    /// The number on solution-finder's first line. It is too short to be a row of digits.
    fn height(&self) -> Option<usize> {
        let is_height = matches!(self.content.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', _]);
        self.content.parse().ok().filter(|_| is_height)
    }
}

/// A code fence, perhaps with the name of a language. Cells after it are a row instead.
fn is_fence(line: &str, width: usize) -> bool {
    let label = line.strip_prefix("```").or(line.strip_prefix("~~~"));
    let label = label.map(|label| label.trim_start_matches(['`', '~', ' ']));
    let is_row = |label: &str| label.len() == width && label.chars().all(|c| mark(c).is_some());
    label.is_some_and(|label| !is_row(label) && label.chars().all(|c| c.is_ascii_lowercase()))
}

fn is_floor(line: &str) -> bool {
    let is_dash = |c| matches!(c, '-' | '=' | '–' | '—' | '─');
    let is_joint = |c: char| c.is_whitespace() || matches!(c, '+' | '┌' | '┐' | '└' | '┘');
    line.chars().any(is_dash) && line.chars().all(|c| is_dash(c) || is_joint(c))
}

fn lines(text: &str, width: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).flat_map(move |(line, text)| {
        let mut next = Place { line, column: 1 };
        text.split('/').filter_map(move |part| {
            let place = next;
            next = place.after(part.chars().count() + 1);
            Line::new(place, part, width)
        })
    })
}

/// The part of a text that shows the board.
pub(super) struct Picture<'a> {
    text: &'a str,
    width: usize,
    /// The first and the last place where a row can start, unless the text has only frames.
    bounds: Option<RangeInclusive<Place>>,
    height_line: Option<Line<'a>>,
}

impl<'a> Picture<'a> {
    /// Fences and floors are left out only around the rows. Between rows they may part two boards,
    /// and alone they frame nothing, so there they stay and are refused as rows.
    pub fn find(text: &'a str, width: usize) -> Self {
        let inside = lines(text, width).filter(|line| !line.is_frame());
        let top = inside.clone().next();
        let height_line = top.filter(|line| line.height().is_some());
        let first = top.map(|line| line.start.after(usize::from(height_line.is_some())));
        let bounds = first.zip(inside.last()).map(|(first, last)| first..=last.start);
        Self { text, width, bounds, height_line }
    }

    /// The top row comes first.
    pub fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone {
        lines(self.text, self.width)
            .filter(|line| self.bounds.as_ref().is_none_or(|bounds| bounds.contains(&line.start)))
    }

    pub fn characters(&self) -> impl Iterator<Item = char> + Clone {
        self.rows().flat_map(|row| row.content.chars())
    }

    /// The number is the lines to clear, so it may be more than the rows that are given, but not less.
    pub fn check_height(&self) -> Result<(), ParseBoardError> {
        match self.height_line {
            Some(line) if line.height() < Some(self.rows().count()) => {
                Err(line.error(0, ParseBoardCause::WrongHeight))
            }
            _ => Ok(()),
        }
    }
}
