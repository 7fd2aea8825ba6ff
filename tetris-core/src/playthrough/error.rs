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

/// Why a [`Match`](crate::Match) refuses a call. Nothing has then changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MatchError {
    /// A match cannot have this many seats.
    SeatCount(usize),
    /// It takes one input or move for each seat.
    NotOneForEachSeat {
        /// How many there were.
        given: usize,
        /// How many seats there are.
        seats: usize,
    },
    /// There is no seat with this number. They count from 0.
    NoSuchSeat(usize),
    /// This seat has lost or forfeited.
    SeatIsOut(usize),
    /// A seat cannot aim at itself.
    AimAtItself,
    /// The match is over.
    Over,
    /// The game of a seat refuses an edit.
    Edit {
        /// Which seat.
        seat: usize,
        /// Why.
        cause: EditError,
    },
    /// The mode cannot start.
    Mode(ModeError),
}

impl fmt::Display for MatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SeatCount(seats) => write!(f, "a match has 2 to 100 seats, and not {seats}"),
            Self::NotOneForEachSeat { given, seats } => {
                write!(
                    f,
                    "each of the {seats} seats needs an input or a move, but there are {given}"
                )
            }
            Self::NoSuchSeat(seat) => write!(f, "there is no seat {seat}"),
            Self::SeatIsOut(seat) => write!(f, "seat {seat} is out of the match"),
            Self::AimAtItself => f.write_str("a seat cannot aim at itself"),
            Self::Over => f.write_str("the match is over"),
            Self::Edit { seat, cause } => write!(f, "seat {seat}: {cause}"),
            Self::Mode(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for MatchError {}

impl From<ModeError> for MatchError {
    fn from(error: ModeError) -> Self {
        Self::Mode(error)
    }
}

/// Why the file of a [`Playthrough`](crate::Playthrough) or a [`Match`](crate::Match) cannot be written, or is refused.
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
    /// The file has another number of seats than the reader expects. A game alone has one.
    WrongSeats {
        /// Those of the file.
        found: usize,
        /// Those that the reader expects, if it is not just any match.
        expected: Option<usize>,
    },
    /// The file has something that a match refuses, such as a bad aim.
    Match(MatchError),
}

impl fmt::Display for PlaythroughError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(error) => error.fmt(f),
            Self::TooLarge => f.write_str("a file has at most 64 MiB"),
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
            Self::WrongSeats { found: 1, .. } => f.write_str("it is a game alone, and no match"),
            Self::WrongSeats { found, expected: Some(expected @ 2..) } => {
                write!(f, "the match has {found} seats, where {expected} are expected")
            }
            Self::WrongSeats { found, .. } => {
                write!(f, "it is a match of {found} seats, and no game alone")
            }
            Self::Match(error) => write!(f, "the match is impossible: {error}"),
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

impl From<MatchError> for PlaythroughError {
    fn from(error: MatchError) -> Self {
        match error {
            MatchError::Mode(error) => Self::Mode(error),
            other => Self::Match(other),
        }
    }
}
