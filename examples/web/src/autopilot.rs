//! Self-play, slowed to a pace that the eye can follow.

use std::time::Duration;

use tetris_bot::Bot;
use tetris_core::{Game, Input, Rules, Span};

const LONGEST_REST: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Autopilot {
    bot: Bot,
    rested: Duration,
}

impl Autopilot {
    /// The bot's keys for one tick. It rests between taps, and less as gravity grows.
    pub fn input(&mut self, rules: &Rules<'_>, game: &Game) -> Input {
        let per_row = rules.gravity().time_per_row(game.level());
        let rest = per_row.map_or(Duration::MAX, Span::to_duration) / 4;
        self.rested += rules.tick().to_duration();
        if game.piece().is_some() && self.rested < rest.min(LONGEST_REST) {
            return Input::NONE;
        }
        self.rested = Duration::ZERO;
        self.bot.input(rules, game)
    }
}
