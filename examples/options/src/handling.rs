//! DAS, ARR and SDF as players write them.

use tetris_core::{Handling, RulesError, SoftDrop, Span};

use crate::error::OptionError;

const LONGEST: Span = Span::seconds(5);

/// The parts of a handling that a player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OwnHandling {
    /// How long left or right is held before it repeats.
    pub das: Option<Span>,
    /// The time between two repeats.
    pub arr: Option<Span>,
    /// What the soft drop button does.
    pub soft_drop: Option<SoftDrop>,
}

impl OwnHandling {
    /// The chosen parts with the rest of `base`, for an [edit](tetris_core::Edit::Handling).
    pub fn over(self, base: Handling) -> Result<Handling, OptionError> {
        let handling = base.with_das(self.das.unwrap_or(base.das()));
        let handling = handling.with_arr(self.arr.unwrap_or(base.arr()));
        Ok(handling.with_soft_drop(self.soft_drop.unwrap_or(base.soft_drop()))?)
    }
}

/// Reads a DAS or an ARR of up to 5 seconds, as a [`Span`] is read.
pub fn parse_time(text: &str) -> Result<Span, OptionError> {
    match text.parse() {
        Ok(time) if time <= LONGEST => Ok(time),
        Ok(_) | Err(RulesError::TimeTooLong) => Err(OptionError::TimeTooLong),
        Err(cause) => Err(cause.into()),
    }
}
