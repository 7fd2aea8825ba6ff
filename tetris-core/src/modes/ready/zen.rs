//! Nothing is lost: the level stays, and topping out empties the well.

use serde::{Deserialize, Serialize};

use crate::board::Field;
use crate::error::RulesError;
use crate::game::GameOver::{BlockOut, LockOut, TopOut};
use crate::game::{Edit, Events, Game, Phase};
use crate::modes::mode::Mode;
use crate::pieces::Kind;
use crate::rules::{Levels, Rules};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Zen {
    blocked_out: Option<Kind>,
}

impl Mode for Zen {
    fn name(&self) -> &str {
        "zen"
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        given.with_levels(Levels::Fixed)
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        let Phase::Over(BlockOut | LockOut | TopOut) = game.phase() else { return None };
        self.blocked_out = events.blocked_out().or(self.blocked_out);
        if !game.board().is_empty() {
            return Some(Edit::Field(Field::EMPTY));
        }
        Some(self.blocked_out.take().map_or(Edit::Resume, Edit::ResumeWith))
    }
}
