//! Why a choice is refused.

use std::{error::Error, fmt};

use tetris_core::{ModeError, RulesError, Well};

/// Why a choice is refused. It prints as a message for the player, without the text that was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionError {
    /// A time is longer than 5 seconds.
    TimeTooLong,
    /// The shape with this number, counted from 1, is refused.
    Shape(usize, RulesError),
    /// A piece spawns with this many columns, which the well lacks.
    PieceTooWide(i32, Well),
    /// The rules start at this level, and a lower one was chosen.
    LevelTooLow(u32),
    /// The mode has this well, and another was chosen.
    WellOfMode(Well),
    /// The mode starts at this level, and another was chosen.
    LevelOfMode(u32),
    /// The mode refuses the other choices.
    Mode(RulesError),
    /// The library refuses a setting.
    Rules(RulesError),
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TimeTooLong => f.write_str("a time is at most 5 seconds"),
            Self::Shape(number, cause) => write!(f, "shape {number}: {cause}"),
            Self::PieceTooWide(columns, well) => {
                write!(f, "a piece is {columns} columns wide, too wide for a well of {well}")
            }
            Self::LevelTooLow(first) => write!(f, "these rules start at level {first}"),
            Self::WellOfMode(well) => write!(f, "the mode has a well of its own, {well}"),
            Self::LevelOfMode(level) => write!(f, "the mode always starts at level {level}"),
            Self::Mode(cause) => ModeError::Rules(*cause).fmt(f),
            Self::Rules(cause) => cause.fmt(f),
        }
    }
}

impl Error for OptionError {}

impl From<RulesError> for OptionError {
    fn from(cause: RulesError) -> Self {
        Self::Rules(cause)
    }
}
