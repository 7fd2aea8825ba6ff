//! A race through 100 rows of cheese, of which 10 are in the well at a time.

use serde::{Deserialize, Serialize};

use super::cheese::Cheese;
use crate::error::RulesError;
use crate::game::{Edit, Events, Game, GameOver};
use crate::playthrough::mode::{Mode, Progress};
use crate::rules::Rules;

pub const IN_THE_WELL: u32 = 10;
pub const GOAL: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dig(pub Cheese);

impl Mode for Dig {
    fn name(&self) -> &str {
        "dig"
    }

    fn start(&mut self, seed: u64) {
        self.0 = Cheese::new(seed);
    }

    /// A well must hold the cheese and a piece, as it would that much debris.
    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        given.with_debris(IN_THE_WELL + 2)?.with_debris(0)
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        self.0.count_dug(game, events);
        if !game.is_over() && self.0.rows < GOAL.min(self.0.dug.saturating_add(IN_THE_WELL)) {
            return Some(self.0.next_row(game));
        }
        (!game.is_over() && self.0.dug >= GOAL).then_some(Edit::End(GameOver::LinesCleared))
    }

    fn progress(&self, _: &Game) -> Option<Progress> {
        Some(Progress::new("rows dug", self.0.dug, Some(GOAL)))
    }
}
