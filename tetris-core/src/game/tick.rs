//! What every part of a step works on.

use super::control::Control;
use super::events::Events;
use super::phase::GameOver;
use super::state::{Game, Stage};
use crate::input::Input;
use crate::rules::Rules;

/// A game during one step. `step`, `spawning`, `locking` and `play` each add their part of the work.
pub(super) struct Tick<'a, R> {
    pub rules: &'a Rules<'a>,
    pub game: &'a mut Game<R>,
    pub input: Input,
    pub events: &'a mut Events,
}

impl<'a, R> Tick<'a, R> {
    #[inline]
    pub fn new(
        rules: &'a Rules<'a>,
        game: &'a mut Game<R>,
        input: Input,
        events: &'a mut Events,
    ) -> Self {
        Self { rules, game, input: input.only(rules.buttons), events }
    }

    /// The falling piece, if there is one.
    #[inline]
    pub fn control(&mut self) -> Option<Control<'_>> {
        Control::new(self.rules, self.game, self.input, self.events)
    }

    pub fn end(&mut self, reason: GameOver) {
        self.game.stage = Stage::Over(reason);
        self.events.game_over = Some(reason);
    }
}
