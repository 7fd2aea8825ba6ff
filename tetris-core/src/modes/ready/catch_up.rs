//! The state of a ready mode for a file of version 0.2.0, which kept only the seed and the rows dug.

use super::any::{Choice, ReadyMode};
use super::dig::Dig;
use crate::game::{Events, Game};
use crate::modes::mode::Mode;
use crate::rules::Rules;
use crate::stats::Stats;

impl ReadyMode {
    /// The state that it would have by now, had it run since the start of this game.
    pub(crate) fn caught_up(mut self, seed: u64, dug: u32, game: &Game, stats: &Stats) -> Self {
        self.start(seed);
        match &mut self.0 {
            Choice::Dig(Dig(cheese)) => {
                cheese.look(game);
                cheese.dug = dug.min(cheese.race.rows);
                for _ in 0..cheese.rows_due() {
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
            _ => {}
        }
        self
    }
}
