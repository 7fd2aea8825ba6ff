//! A row of cheese rises on a timer, whatever the piece is doing.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::cheese::Cheese;
use crate::game::{Edit, Events, Game};
use crate::playthrough::mode::{Mode, Progress};
use crate::rules::Rules;
use crate::time::Span;

const FIRST_WAIT: Duration = Duration::from_secs(4);
const SHORTEST_WAIT: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survival {
    cheese: Cheese,
    wait: Duration,
    due: Duration,
}

impl Mode for Survival {
    fn name(&self) -> &str {
        "survival"
    }

    fn start(&mut self, seed: u64) {
        *self = Self { cheese: Cheese::new(seed), wait: FIRST_WAIT, due: FIRST_WAIT }
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, _: &Events) -> Option<Edit> {
        if game.is_over() || game.elapsed().to_duration() < self.due {
            return None;
        }
        self.wait = SHORTEST_WAIT.max(self.wait.saturating_mul(97) / 100);
        self.due = self.due.saturating_add(self.wait);
        Some(self.cheese.next_row(game))
    }

    fn progress(&self, game: &Game) -> Option<Progress> {
        let left = Span::from_duration(self.due.saturating_sub(game.elapsed().to_duration()));
        Some(Progress::new("rows risen", self.cheese.rows, None).with_next_in(left))
    }
}
