//! Garbage whose hole moves with every row.

use tetris_core::rand_core::Rng;
use tetris_core::{Edit, Game, Xoshiro};

pub struct Cheese {
    generator: Xoshiro,
    hole: u32,
    rows: u32,
}

impl Cheese {
    pub fn new(seed: u64) -> Self {
        // The seed itself deals the pieces, and the holes should not follow those.
        let mut generator = Xoshiro::new(!seed);
        Self { hole: generator.next_u32() >> 8, generator, rows: 0 }
    }

    /// How many rows it has given.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn next_row(&mut self, game: &Game) -> Edit {
        let width = game.board().width() as u32;
        self.hole = (self.hole + 1 + self.generator.next_u32() % (width - 1)) % width;
        self.rows += 1;
        Edit::RaiseGarbage { rows: 1, hole: self.hole as i32 }
    }
}
