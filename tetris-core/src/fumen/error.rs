//! Why a diagram cannot be read or written.

use core::fmt;

use crate::board::{ParseBoardError, Well};

/// Why a text is not a fumen diagram. Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadError {
    /// The text has no prefix such as `v115@`.
    NoPrefix,
    /// The prefix names this version, which is not 115.
    Version(u32),
    /// This character is not a digit of the format.
    UnknownCharacter(char),
    /// The text ends within this page.
    Incomplete(usize),
    /// The field of this page has too many cells, or an unknown colour.
    DamagedField(usize),
    /// This page has unknown flags, or its piece is outside the field.
    DamagedPiece(usize),
    /// The comment of this page holds a code that is no character.
    DamagedComment(usize),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPrefix => f.write_str("a fumen starts with v115@, and this text has none"),
            Self::Version(version @ ..115) => write!(
                f,
                "this is an older fumen, v{version:03}: open it in a fumen editor and export v115"
            ),
            Self::Version(version) => write!(f, "this is a newer fumen, v{version}, and not v115"),
            Self::UnknownCharacter(character) => {
                write!(f, "{character:?} cannot be part of a fumen")
            }
            Self::Incomplete(page) => write!(f, "the fumen is cut short in page {page}"),
            Self::DamagedField(page) => write!(f, "page {page} of the fumen has a damaged field"),
            Self::DamagedPiece(page) => write!(f, "page {page} of the fumen has a damaged piece"),
            Self::DamagedComment(page) => {
                write!(f, "page {page} of the fumen has a damaged comment")
            }
        }
    }
}

impl core::error::Error for ReadError {}

/// Why pages cannot be written as a fumen diagram. Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WriteError {
    /// There are no pages.
    NoPages,
    /// The field of this page has a block above the 23 rows of the format.
    FieldTooHigh(usize),
    /// The piece of this page is no tetromino, or is outside those rows.
    UnfitPiece(usize),
    /// The comment of this page takes more than 4,095 characters when escaped.
    CommentTooLong(usize),
    /// The output took no more text.
    Output,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPages => f.write_str("a fumen has at least one page"),
            Self::FieldTooHigh(page) => write!(f, "page {page}: a fumen has only 23 rows"),
            Self::UnfitPiece(page) => {
                write!(f, "page {page}: the piece must be a tetromino within a fumen's 23 rows")
            }
            Self::CommentTooLong(page) => {
                write!(f, "page {page}: the comment takes more than 4095 characters when escaped")
            }
            Self::Output => f.write_str("the output took no more text"),
        }
    }
}

impl core::error::Error for WriteError {}

impl From<fmt::Error> for WriteError {
    fn from(_: fmt::Error) -> Self {
        Self::Output
    }
}

/// Why [`parse_field`](super::parse_field) found no field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseFieldError {
    /// The text is a faulty picture of a board.
    Board(ParseBoardError),
    /// The text is a faulty fumen.
    Fumen(ReadError),
    /// The text is a link with no fumen in it, such as a shortened one.
    LinkWithoutFumen,
    /// A block is to the right of this well.
    WiderThan(Well),
}

impl fmt::Display for ParseFieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(error) => error.fmt(f),
            Self::Fumen(error) => error.fmt(f),
            Self::LinkWithoutFumen => f.write_str(
                "the link has no fumen in it: open it, and copy the text that starts with v115@",
            ),
            Self::WiderThan(well) => write!(f, "it is wider than the well of {well}"),
        }
    }
}

impl core::error::Error for ParseFieldError {}
