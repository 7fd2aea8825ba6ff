//! The choice of a mode.

use std::{fmt, str::FromStr};

use tetris_modes::{MODES, NamedMode};

use crate::error::OptionError;
use crate::text::tidy;

/// The name of one of the [`MODES`]. It is read in either case, and `four wide` is `four-wide`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeName(&'static str);

impl ModeName {
    /// The mode, for a new game.
    pub fn mode(self) -> NamedMode {
        tetris_modes::named(self.0).expect("each name in MODES has a mode")
    }

    /// The name as [`MODES`] spells it.
    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl FromStr for ModeName {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let text = tidy(text).replace([' ', '_', '\u{a0}', '\u{2011}', '\u{2013}'], "-");
        let mode = MODES.iter().find(|(name, _)| *name == text);
        mode.map(|(name, _)| Self(name)).ok_or(OptionError::UnknownMode)
    }
}

impl fmt::Display for ModeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
