//! Nothing is lost: the level stays, and topping out empties the well.

use tetris_core::GameOver::{BlockOut, LockOut, TopOut};
use tetris_core::{Edit, Events, Field, Game, Levels, Phase, Rules, RulesError};

use crate::mode::Mode;

pub struct Zen;

impl Mode for Zen {
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        preset.with_levels(Levels::Fixed)
    }

    fn next_edit(&mut self, game: &Game, _: &Events) -> Option<Edit> {
        let Phase::Over(BlockOut | LockOut | TopOut) = game.phase() else { return None };
        Some(if game.board().is_empty() { Edit::Resume } else { Edit::Field(Field::EMPTY) })
    }
}
