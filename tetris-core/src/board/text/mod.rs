//! Boards as pictures.

// Each module imports only from those above it.
mod error;

mod alphabet;
mod picture;

mod layout;

use core::fmt::{self, Write};
use core::str::FromStr;

use super::bitboard::Board;
use crate::pieces::Kind;
use alphabet::{Alphabet, Cell};
pub use error::{ParseBoardCause, ParseBoardError};
use layout::Layout;
use picture::Picture;

/// Calls `fill` with the position of each filled cell, and its kind if it has a letter.
pub(crate) fn read_picture(
    text: &str,
    width: usize,
    mut fill: impl FnMut(i32, i32, Option<Kind>),
) -> Result<(), ParseBoardError> {
    let picture = Picture::find(text, width);
    let alphabet = Alphabet::of(picture.characters());
    let layout = choose_layout(&picture, alphabet);
    read_rows(&picture, alphabet, layout, &mut fill)?;
    picture.check_height()
}

/// The first layout that reads every row. Failing that, the one that gets furthest, since its error
/// is the likeliest to point at the slip.
fn choose_layout(picture: &Picture<'_>, alphabet: Alphabet) -> Layout {
    let (mut best, mut furthest) = (Layout::Tight, (0, 0));
    for layout in Layout::candidates(picture) {
        let Err(error) = read_rows(picture, alphabet, layout, &mut |_, _, _| {}) else {
            return layout;
        };
        if (error.line, error.column) > furthest {
            (best, furthest) = (layout, (error.line, error.column));
        }
    }
    best
}

fn read_rows(
    picture: &Picture<'_>,
    alphabet: Alphabet,
    layout: Layout,
    fill: &mut dyn FnMut(i32, i32, Option<Kind>),
) -> Result<(), ParseBoardError> {
    let mut y = picture.rows().take(Board::HEIGHT as usize).count() as i32;
    for row in picture.rows() {
        y -= 1;
        if y < 0 {
            return Err(row.error(0, ParseBoardCause::TooManyRows));
        }
        for (x, cell) in (0..).zip(layout.read(&row, alphabet)?) {
            if let Cell::Filled(kind) = cell {
                fill(x, y, kind);
            }
        }
    }
    Ok(())
}

/// Writes `height` rows, top first, with a line break between them.
pub(crate) fn write_picture(
    f: &mut fmt::Formatter<'_>,
    (width, height): (i32, i32),
    symbol: impl Fn(i32, i32) -> char,
) -> fmt::Result {
    for y in (0..height).rev() {
        (0..width).try_for_each(|x| f.write_char(symbol(x, y)))?;
        if y > 0 {
            f.write_char('\n')?;
        }
    }
    Ok(())
}

/// Reads up to 40 rows of 10 cells, top row first. The last row is row 0.
///
/// | Part | Forms |
/// |---|---|
/// | an empty cell | `.`, `_`, `·`, `□`, or a space between two borders |
/// | a filled cell | `#`, `█`, `■`, `[]`, a coloured square emoji; `X`, `G` or a piece letter, in either case |
/// | digits | `0` is empty and `1` is filled, in a picture without the marks above |
/// | `⬛` or `⬜` | empty, in a picture of that square and coloured ones alone |
/// | spacing | none; even gaps of spaces or tabs; or two characters to a cell, with `[]` or `██` filled |
/// | the height | solution-finder's number above the rows, which must be at least how many there are |
/// | ignored | indentation, blank lines, a byte-order mark, `\|` borders and a `+---+` rule; a code fence or a line of dashes above or below the rows |
///
/// One spacing holds for the whole picture. Rows may end in LF, CRLF, CR or `/`. A text without rows
/// is the empty board. [`Field::from_picture`](crate::Field::from_picture) reads narrower rows.
///
/// ```
/// # use tetris_core::Board;
/// let board: Board = "1 1 1 0 0 0 0 1 1 1".parse()?;
/// assert_eq!(board.to_string(), "###....###");
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut board = Self::EMPTY;
        read_picture(text, Self::WIDTH as usize, |x, y, _| _ = board.set(x, y, true))?;
        Ok(board)
    }
}

/// Prints the rows of the stack in `#` and `.`. An empty board prints nothing.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = (self.width(), self.height());
        write_picture(f, size, |x, y| if self.is_filled(x, y) { '#' } else { '.' })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self}\n)")
    }
}
