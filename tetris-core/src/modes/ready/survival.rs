//! A row of cheese rises on a timer, whatever the piece is doing.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::cheese::Cheese;
use crate::game::{Edit, Events, Game};
use crate::modes::mode::{Mode, Progress};
use crate::rules::Rules;
use crate::time::Span;

/// How soon the rows rise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub first_wait: Duration,
    pub shortest_wait: Duration,
    /// Of the wait before.
    pub wait_percent: u32,
}

impl Default for Pace {
    fn default() -> Self {
        let shortest_wait = Duration::from_millis(250);
        Self { first_wait: Duration::from_secs(4), shortest_wait, wait_percent: 97 }
    }
}

impl Pace {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survival {
    cheese: Cheese,
    wait: Duration,
    due: Duration,
    #[serde(default, skip_serializing_if = "Pace::is_usual")]
    pub pace: Pace,
}

impl Mode for Survival {
    fn name(&self) -> &str {
        "survival"
    }

    fn start(&mut self, seed: u64) {
        self.cheese = Cheese::new(seed, self.cheese.race);
        self.wait = self.pace.first_wait;
        self.due = self.wait;
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, _: &Events) -> Option<Edit> {
        if game.is_over() || game.elapsed().to_duration() < self.due {
            return None;
        }
        let shorter = self.wait.saturating_mul(self.pace.wait_percent) / 100;
        self.wait = shorter.max(self.pace.shortest_wait);
        self.due = self.due.saturating_add(self.wait);
        Some(self.cheese.next_row(game))
    }

    fn progress(&self, game: &Game) -> Option<Progress> {
        let left = Span::from_duration(self.due.saturating_sub(game.elapsed().to_duration()));
        Some(Progress::new("rows risen", self.cheese.rows, None).with_next_in(left))
    }
}
