//! Garbage whose hole moves with every row.

use tetris_core::rand_core::Rng;
use tetris_core::{Block, Edit, Game, Phase, Xoshiro};

pub struct Cheese {
    generator: Xoshiro,
    hole: u32,
    rows: u32,
    /// How many rows of the well had cheese at the last look.
    in_the_well: u32,
}

impl Cheese {
    pub fn new(seed: u64) -> Self {
        // The seed itself deals the pieces, and the holes should not follow those.
        let mut generator = Xoshiro::new(!seed);
        Self { hole: generator.next_u32() >> 8, generator, rows: 0, in_the_well: 0 }
    }

    /// How many rows it has given.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// How many rows have gone since the last look, whether by a clear or to a bomb.
    pub fn newly_dug(&mut self, game: &Game) -> u32 {
        let is_going = |y| matches!(game.phase(), Phase::Clearing { rows, .. } if rows.contains(y));
        let is_cheese = |x, y| game.field().get(x, y) == Some(Block::Garbage);
        let is_left = |&y: &i32| !is_going(y) && (0..game.board().width()).any(|x| is_cheese(x, y));
        let left = (0..game.board().height()).filter(is_left).count() as u32;
        std::mem::replace(&mut self.in_the_well, left).saturating_sub(left)
    }

    pub fn next_row(&mut self, game: &Game) -> Edit {
        let width = game.board().width() as u32;
        self.hole = (self.hole + 1 + self.generator.next_u32() % (width - 1)) % width;
        self.rows += 1;
        Edit::RaiseGarbage { rows: 1, hole: self.hole as i32 }
    }
}
