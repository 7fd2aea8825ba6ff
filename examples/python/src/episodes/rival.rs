//! A match against the opponent. The learner has the first seat.

use tetris_bot::{Level, Opponent, Style};
use tetris_core::rand_core::Rng;
use tetris_core::{AnyMatch, Edit, Game, GameOver, Input, Match, OwnedRules, Xoshiro};

#[derive(Clone)]
pub struct Rival {
    pub versus: AnyMatch,
    player: Opponent,
    holes: Xoshiro,
}

impl Rival {
    pub fn new(rules: &OwnedRules, level: Level, seed: u64) -> Self {
        let versus = Match::new(rules.clone(), seed, 2).and_then(|versus| versus.with_mode(None));
        Self {
            versus: versus.expect("rules name only a mode that suits them"),
            player: Opponent::new(level, Style::Attack, seed),
            holes: Xoshiro::new(seed.rotate_left(32) ^ 1),
        }
    }

    pub fn learner(&self) -> Game {
        *self.versus.seats()[0].game()
    }

    pub fn tick(&mut self, input: Input) {
        let own = &self.versus.seats()[1];
        let answer = self.player.input(own.rules(), own.game());
        _ = self.versus.tick(&[input, answer]);
    }

    pub fn play(&mut self, edit: Option<Edit>) {
        let own = &self.versus.seats()[1];
        let answer = self.player.choose(own.rules(), own.game());
        _ = self.versus.play(&[edit, answer.or(Some(Edit::End(GameOver::TopOut)))]);
    }

    /// The garbage of the task, for the learner. A match has none from outside, so it is an edit.
    pub fn add_garbage(&mut self, rows: u32) {
        if rows > 0 {
            let width = self.versus.seats()[0].rules().well().width() as u32;
            let hole = (self.holes.next_u32() % width) as i32;
            // This is refused once the match is over, or more rows wait than any well holds.
            _ = self.versus.edit(0, Edit::QueueGarbage { rows, hole });
        }
    }
}
