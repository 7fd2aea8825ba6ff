//! A row of cheese rises on a timer, whatever the piece is doing.

use std::time::Duration;

use tetris_core::{Edit, Events, Game};

use crate::{cheese::Cheese, mode::Mode};

const FIRST_WAIT: Duration = Duration::from_secs(4);
const SHORTEST_WAIT: Duration = Duration::from_millis(250);

pub struct Survival {
    cheese: Cheese,
    wait: Duration,
    due: Duration,
}

impl Survival {
    pub fn new(seed: u64) -> Self {
        Self { cheese: Cheese::new(seed), wait: FIRST_WAIT, due: FIRST_WAIT }
    }
}

impl Mode for Survival {
    fn next_edit(&mut self, game: &Game, _: &Events) -> Option<Edit> {
        if game.is_over() || game.elapsed().to_duration() < self.due {
            return None;
        }
        self.wait = SHORTEST_WAIT.max(self.wait * 97 / 100);
        self.due += self.wait;
        Some(self.cheese.next_row(game))
    }

    fn resume(&mut self, game: &Game, _: u32) {
        while self.next_edit(game, &Events::default()).is_some() {}
    }
}
