//! The example bot as the other side of a versus match.

use tetris_bot::Bot;
use tetris_core::{Game, Rules};

pub struct Opponent {
    bot: Bot,
    pub game: Game,
    /// Rows of garbage, after cancelling.
    pub sent: u32,
    pub received: u32,
}

impl Opponent {
    pub fn new(game: Game) -> Self {
        Self { bot: Bot::new(), game, sent: 0, received: 0 }
    }

    /// Takes an attack, plays until one piece has locked, and gives the rows that this sends back.
    pub fn answer(&mut self, rules: &Rules<'_>, attack: u32) -> u32 {
        self.game.receive_garbage(attack);
        self.received += attack;
        while !self.game.is_over() {
            let input = self.bot.input(rules, &self.game);
            if let Some(lock) = self.game.advance(rules, input).lock() {
                self.sent += lock.sent();
                return lock.sent();
            }
        }
        0
    }
}
