//! A race through 100 rows of cheese, of which 10 are in the well at a time.

use tetris_core::{Edit, Events, Game, GameOver, Rules, RulesError};

use crate::{cheese::Cheese, mode::Mode};

const IN_THE_WELL: u32 = 10;
const GOAL: u32 = 100;

pub struct Dig {
    pub cheese: Cheese,
    pub dug: u32,
}

impl Mode for Dig {
    /// A well must hold the cheese and a piece, as it would that much debris.
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        preset.with_debris(IN_THE_WELL + 2)?.with_debris(0)
    }

    fn next_edit(&mut self, game: &Game, events: &Events) -> Option<Edit> {
        if events.lock().is_some() || events.garbage_entered() > 0 {
            self.dug += self.cheese.newly_dug(game);
        }
        if !game.is_over() && self.cheese.rows() < GOAL.min(self.dug + IN_THE_WELL) {
            return Some(self.cheese.next_row(game));
        }
        (!game.is_over() && self.dug >= GOAL).then_some(Edit::End(GameOver::LinesCleared))
    }

    fn race(&self) -> Option<(u32, u32)> {
        Some((self.dug, GOAL))
    }

    fn resume(&mut self, game: &Game, done: u32) {
        self.dug = done.min(GOAL);
        self.cheese.newly_dug(game);
        (0..GOAL.min(self.dug + IN_THE_WELL)).for_each(|_| _ = self.cheese.next_row(game));
    }
}
