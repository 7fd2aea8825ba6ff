//! The other side of a match.

use tetris_bot::{Level, Style};
use tetris_core::{Game, Mode, Playthrough, Rules};

use crate::scoreboard::Scoreboard;

pub struct Opponent {
    pub game: Game,
    pub scoreboard: Scoreboard,
    player: tetris_bot::Opponent,
}

impl Opponent {
    /// It gets the same start as its rival. Levels count from 1.
    pub fn new(level: u8, rival: &Playthrough<impl Mode>) -> Self {
        let (level, seed) = (Level::ALL[usize::from(level) - 1], rival.seed().unwrap_or(0));
        let player = tetris_bot::Opponent::new(level, Style::Attack, seed);
        Self { game: *rival.game(), scoreboard: Scoreboard::default(), player }
    }

    /// Plays one tick, takes an attack, and gives the rows that it sends itself.
    pub fn tick(&mut self, rules: &Rules<'_>, attack: u32) -> u32 {
        let events = self.game.advance(rules, self.player.input(rules, &self.game));
        self.scoreboard.note(&events);
        self.game.receive_garbage(attack);
        events.lock().map_or(0, |lock| lock.sent())
    }
}
