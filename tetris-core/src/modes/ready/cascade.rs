//! After a clear, each group of blocks that touch falls as one, and may clear again.

use serde::{Deserialize, Serialize};

use super::groups::landed;
use crate::error::RulesError;
use crate::game::{Edit, Events, Game};
use crate::modes::mode::Mode;
use crate::rules::Rules;
use crate::time::Span;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cascade {
    has_fallen: bool,
}

impl Mode for Cascade {
    fn name(&self) -> &str {
        "cascade"
    }

    /// With an entry delay, blocks fall while there is no piece in their way.
    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        Ok(given.with_entry_delay(given.entry_delay().max(Span::frames(6))))
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        if core::mem::take(&mut self.has_fallen) {
            return Some(Edit::ClearRows);
        }
        if events.collapsed().is_empty() || game.is_over() {
            return None;
        }
        let field = landed(game.field())?;
        self.has_fallen = true;
        Some(Edit::Field(field))
    }
}
