//! A race through cheese, of which some rows are in the well at a time.

use serde::{Deserialize, Serialize};

use super::cheese::Cheese;
use crate::error::RulesError;
use crate::game::{Edit, Events, Game, GameOver};
use crate::modes::mode::{Mode, Progress};
use crate::rules::Rules;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dig(pub Cheese);

impl Mode for Dig {
    fn name(&self) -> &str {
        "dig"
    }

    fn start(&mut self, seed: u64) {
        self.0 = Cheese::new(seed, self.0.race);
    }

    /// A well must hold the cheese and a piece, as it would that much debris.
    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        let height = self.0.race.height.min(self.0.race.rows);
        given.with_debris(height.saturating_add(2))?.with_debris(0)
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        self.0.count_dug(game, events);
        if !game.is_over() && self.0.rows < self.0.rows_due() {
            return Some(self.0.next_row(game));
        }
        let is_done = self.0.dug >= self.0.race.rows;
        (!game.is_over() && is_done).then_some(Edit::End(GameOver::LinesCleared))
    }

    fn progress(&self, _: &Game) -> Option<Progress> {
        Some(Progress::new("rows dug", self.0.dug, Some(self.0.race.rows)))
    }
}
