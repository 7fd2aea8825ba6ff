//! A race through 100 rows of cheese, of which 10 are in the well at a time.

use tetris_core::{Edit, Events, Game, GameOver, Rules, RulesError};

use crate::{cheese::Cheese, mode::Mode};

const IN_THE_WELL: u32 = 10;
const GOAL: u32 = 100;

pub struct Dig {
    cheese: Cheese,
    raised: u32,
    dug: u32,
}

impl Dig {
    pub fn new(seed: u64) -> Self {
        Self { cheese: Cheese::new(seed), raised: 0, dug: 0 }
    }
}

impl Mode for Dig {
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        preset.with_debris(0)
    }

    fn next_edit(&mut self, game: &Game, events: &Events) -> Option<Edit> {
        self.dug += events.line_clear().map_or(0, |clear| clear.garbage_rows);
        if game.is_over() {
            None
        } else if self.raised < GOAL.min(self.dug + IN_THE_WELL) {
            self.raised += 1;
            Some(self.cheese.next_row(game))
        } else {
            (self.dug >= GOAL).then_some(Edit::End(GameOver::LinesCleared))
        }
    }
}
