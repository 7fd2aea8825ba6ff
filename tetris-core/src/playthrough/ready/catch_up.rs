//! The state of a ready mode for a file of version 0.2.0, which kept only the seed and the rows dug.

use super::any::{Choice, ReadyMode};
use super::dig::{Dig, GOAL, IN_THE_WELL};
use crate::game::{Events, Game};
use crate::playthrough::mode::Mode;
use crate::rules::Rules;
use crate::stats::Stats;

impl ReadyMode {
    /// The state that it would have by now, had it run since the start of this game.
    pub(crate) fn caught_up(mut self, seed: u64, dug: u32, game: &Game, stats: &Stats) -> Self {
        self.start(seed);
        match &mut self.0 {
            Choice::Dig(Dig(cheese)) => {
                cheese.look(game);
                cheese.dug = dug.min(GOAL);
                for _ in 0..GOAL.min(cheese.dug + IN_THE_WELL) {
                    cheese.next_row(game);
                }
            }
            // A file may claim any time, so this stops at the rows of about three days.
            Choice::Survival(mode) => {
                for _ in 0..1 << 20 {
                    if mode.next_edit(&Rules::GUIDELINE, game, &Events::default()).is_none() {
                        break;
                    }
                }
            }
            Choice::FourWide(mode) => {
                mode.is_set_up = true;
                mode.best_combo = stats.longest_combo();
            }
            Choice::Matrix(_) | Choice::Master(_) | Choice::Cascade(_) | Choice::Zen(_) => {}
        }
        self
    }
}
