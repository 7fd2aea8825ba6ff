//! Garbage whose hole moves with every row.

use rand_core::Rng;
use serde::{Deserialize, Serialize};

use crate::board::Block;
use crate::game::{Edit, Events, Game, Phase};
use crate::randomizer::Xoshiro;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cheese {
    generator: Xoshiro,
    hole: u32,
    /// How many rows it has given.
    pub rows: u32,
    /// How many of those have gone, whether by a clear or to a bomb.
    pub dug: u32,
    /// How many rows of the well had cheese at the last look.
    in_the_well: u32,
    #[serde(default, skip_serializing_if = "Race::is_usual")]
    pub race: Race,
}

/// How much cheese there is to dig through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub rows: u32,
    /// How many of them are in the well at a time.
    pub height: u32,
}

impl Default for Race {
    fn default() -> Self {
        Self { rows: 100, height: 10 }
    }
}

impl Race {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Cheese {
    fn default() -> Self {
        Self::new(0, Race::default())
    }
}

impl Cheese {
    pub fn new(seed: u64, race: Race) -> Self {
        // The seed itself deals the pieces, and the holes should not follow those.
        let mut generator = Xoshiro::new(!seed);
        Self { hole: generator.next_u32() >> 8, generator, rows: 0, dug: 0, in_the_well: 0, race }
    }

    pub fn count_dug(&mut self, game: &Game, events: &Events) {
        if events.lock().is_some() || events.garbage_entered() > 0 {
            self.look(game);
        }
    }

    /// Counts the rows that have gone since the last look.
    pub fn look(&mut self, game: &Game) {
        let is_going = |y| matches!(game.phase(), Phase::Clearing { rows, .. } if rows.contains(y));
        let is_cheese = |x, y| game.field().get(x, y) == Some(Block::Garbage);
        let is_left = |&y: &i32| !is_going(y) && (0..game.board().width()).any(|x| is_cheese(x, y));
        let left = (0..game.board().height()).filter(is_left).count() as u32;
        self.dug = self.dug.saturating_add(self.in_the_well.saturating_sub(left));
        self.in_the_well = left;
    }

    /// How many rows of its race it should have given by now.
    pub fn rows_due(&self) -> u32 {
        self.race.rows.min(self.dug.saturating_add(self.race.height))
    }

    pub fn next_row(&mut self, game: &Game) -> Edit {
        let width = game.board().width() as u32;
        self.hole = (self.hole % width + 1 + self.generator.next_u32() % (width - 1)) % width;
        self.rows = self.rows.saturating_add(1);
        Edit::RaiseGarbage { rows: 1, hole: self.hole as i32 }
    }
}
