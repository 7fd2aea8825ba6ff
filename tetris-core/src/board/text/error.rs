//! Why a picture cannot be read.

use core::fmt;

/// Why a picture is not a board, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseBoardError {
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) cause: ParseBoardCause,
    pub(super) width: usize,
}

/// What is wrong in a [`ParseBoardError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseBoardCause {
    /// This character is not a cell.
    UnknownCharacter(char),
    /// The row has fewer cells than the well is wide, which is usually 10.
    RowTooShort,
    /// The row has more cells than that.
    RowTooLong,
    /// There are more than 40 rows.
    TooManyRows,
    /// The cells change in width, or the gaps between them do.
    UnevenCells,
    /// A black or white square emoji may be an empty cell or a filled one.
    AmbiguousSquare,
    /// The number above the rows is less than how many there are.
    WrongHeight,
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
    ///
    /// ```
    /// # use tetris_core::{Board, ParseBoardCause};
    /// let error = "####..####\n###?..####".parse::<Board>().unwrap_err();
    /// assert_eq!(error.cause(), ParseBoardCause::UnknownCharacter('?'));
    /// assert_eq!((error.line(), error.column()), (2, 4));
    /// ```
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
            ParseBoardCause::RowTooShort => {
                write!(f, "the row has fewer than {} cells", self.width)
            }
            ParseBoardCause::RowTooLong => write!(f, "the row has more than {} cells", self.width),
            ParseBoardCause::TooManyRows => f.write_str("the board has more than 40 rows"),
            ParseBoardCause::UnevenCells => f.write_str("the cells are not evenly spaced"),
            ParseBoardCause::AmbiguousSquare => f.write_str(
                "black and white squares may be empty or filled here: write . and # for them",
            ),
            ParseBoardCause::WrongHeight => f.write_str(
                "this height is less than the number of rows below it: correct it, or leave it out",
            ),
        }
    }
}

impl core::error::Error for ParseBoardError {}
