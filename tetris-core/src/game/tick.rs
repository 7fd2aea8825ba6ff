//! What every part of a step works on.

use super::events::Events;
use super::phase::GameOver;
use super::state::{Game, Stage};
use crate::input::Input;
use crate::piece::Piece;
use crate::rotation::drop_distance;
use crate::rules::Rules;

/// A game during one step. The other files of this module each add their part of the work.
pub(super) struct Tick<'a, R> {
    pub rules: &'a Rules<'a>,
    pub game: &'a mut Game<R>,
    pub input: Input,
    pub events: &'a mut Events,
    /// The lock delay has started afresh in this step, so the step does not count against it.
    pub lock_delay_restarted: bool,
}

impl<'a, R> Tick<'a, R> {
    #[inline]
    pub fn new(
        rules: &'a Rules<'a>,
        game: &'a mut Game<R>,
        input: Input,
        events: &'a mut Events,
    ) -> Self {
        Self { rules, game, input: input.only(rules.buttons), events, lock_delay_restarted: false }
    }

    /// How many rows the piece can fall.
    #[inline]
    pub fn room_below(&self, piece: Piece) -> u32 {
        drop_distance(&self.rules.pieces, self.game.board(), piece).unwrap_or(0) as u32
    }

    pub fn award(&mut self, points: u64) {
        let score = &mut self.game.tally.score;
        *score = score.saturating_add(points).min(self.rules.scoring.limit);
    }

    pub fn end(&mut self, reason: GameOver) {
        self.game.stage = Stage::Over(reason);
        self.events.game_over = Some(reason);
    }
}
