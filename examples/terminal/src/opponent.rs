//! The bot as the other side of a match, slowed to a person's pace.

use tetris_bot::Bot;
use tetris_core::{Game, Input, Rules};

use crate::scoreboard::Scoreboard;

/// It looks at each piece for this many ticks, and then presses a key in every few. That comes to
/// about 0.8 pieces a second.
const THINKING: u32 = 42;
const BETWEEN_KEYS: u32 = 6;

pub struct Opponent {
    pub game: Game,
    pub scoreboard: Scoreboard,
    bot: Bot,
    /// The ticks until its next key.
    wait: u32,
}

impl Opponent {
    pub fn new(game: Game) -> Self {
        Self { game, scoreboard: Scoreboard::default(), bot: Bot::new(), wait: THINKING }
    }

    /// Plays one tick, takes an attack, and gives the rows that it sends itself.
    pub fn tick(&mut self, rules: &Rules<'_>, attack: u32) -> u32 {
        self.wait = self.wait.checked_sub(1).unwrap_or(BETWEEN_KEYS - 1);
        let input = if self.wait == 0 { self.bot.input(rules, &self.game) } else { Input::NONE };
        let events = self.game.advance(rules, input);
        if events.lock().is_some() || self.game.piece().is_none() {
            (self.bot, self.wait) = (Bot::new(), THINKING);
        }
        self.scoreboard.note(&events);
        self.game.receive_garbage(attack);
        events.lock().map_or(0, |lock| lock.sent())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_plays_well_at_less_than_a_piece_a_second() {
        let rules = Rules::GUIDELINE;
        let mut opponent = Opponent::new(Game::new(&rules, 1));
        (0..100 * 60).for_each(|_| _ = opponent.tick(&rules, 0));
        let game = opponent.game;
        assert!((70..100).contains(&game.pieces()), "{}", game.pieces());
        assert!(game.board().height() < 8, "{}", game.board());
    }
}
