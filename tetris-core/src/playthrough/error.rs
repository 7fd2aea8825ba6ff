use alloc::string::String;
use core::fmt;

use crate::error::RulesError;
use crate::formats::{FormatError, ReplayError};
use crate::game::EditError;
use crate::rules_file::RulesFileError;

/// Why a [`Mode`](crate::Mode) cannot start, or cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ModeError {
    /// It refuses the rules, or a builder refuses its change to them.
    Rules(RulesError),
    /// The game refuses its edit. Or its new rules have no room for the piece in play, as an overlap.
    Edit(EditError),
    /// It makes more than 1,000 edits in a row.
    TooManyEdits,
}

impl fmt::Display for ModeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(RulesError::SpawnOutsideBoard) => {
                f.write_str("a piece is too wide for the well of the mode")
            }
            Self::Rules(RulesError::TooMuchDebris) => {
                f.write_str("the well is too low for the garbage of the mode")
            }
            Self::Rules(error) => write!(f, "the mode does not suit these rules: {error}"),
            Self::Edit(error) => write!(f, "the mode's edit is refused: {error}"),
            Self::TooManyEdits => f.write_str("the mode makes more than 1,000 edits in a row"),
        }
    }
}

impl core::error::Error for ModeError {}

/// Why the file of a [`Playthrough`](crate::Playthrough) cannot be written, or is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlaythroughError {
    /// What can be wrong with any replay.
    Format(FormatError),
    /// The file would have, or has, more than 64 MiB.
    TooLarge,
    /// The rules in the file are refused, or are too large to go into one.
    Rules(RulesFileError),
    /// The file is of the mode with this name, and the reader's type is not that mode or cannot
    /// read its state. The name is empty if the file has no mode.
    OtherMode(String),
    /// The mode cannot start, or cannot go on from the state in the file.
    Mode(ModeError),
    /// The state of the mode cannot be saved, for this reason.
    UnsavedMode(String),
    /// After this many ticks, the mode makes an edit that the file lacks.
    MissingEdit(u64),
    /// The game receives another number of rows of garbage than the verifier was told.
    WrongGarbage {
        /// The rows in the file.
        received: u64,
        /// The rows that were given to [`with_garbage`](crate::Verifier::with_garbage).
        expected: u64,
    },
}

impl fmt::Display for PlaythroughError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(error) => error.fmt(f),
            Self::TooLarge => f.write_str("the file of a playthrough has at most 64 MiB"),
            Self::Rules(error) => write!(f, "the rules in the file: {error}"),
            Self::OtherMode(name) if name.is_empty() => {
                f.write_str("the game has no mode, but one is expected")
            }
            Self::OtherMode(name) => {
                write!(f, "the game has the mode {name:?}, which is not expected or cannot be read")
            }
            Self::Mode(error) => error.fmt(f),
            Self::UnsavedMode(reason) => write!(f, "the mode cannot be saved: {reason}"),
            Self::MissingEdit(ticks) => {
                write!(f, "the replay lacks an edit of its mode after {ticks} ticks")
            }
            Self::WrongGarbage { received, expected } => {
                write!(
                    f,
                    "the replay receives garbage of {received} rows, where the verifier expects {expected}"
                )
            }
        }
    }
}

impl core::error::Error for PlaythroughError {}

impl From<FormatError> for PlaythroughError {
    fn from(error: FormatError) -> Self {
        Self::Format(error)
    }
}

impl From<ReplayError> for PlaythroughError {
    fn from(error: ReplayError) -> Self {
        Self::Format(error.into_cause())
    }
}

impl From<ModeError> for PlaythroughError {
    fn from(error: ModeError) -> Self {
        Self::Mode(error)
    }
}
