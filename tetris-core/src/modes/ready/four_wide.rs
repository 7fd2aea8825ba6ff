//! Combos in a well of 4 columns. A few blocks are left over after each clear, as in a four-wide,
//! and a piece that breaks the combo sets them up afresh.

use serde::{Deserialize, Serialize};

use super::own_well::check_well;
use crate::board::{Board, Well};
use crate::constant;
use crate::error::RulesError;
use crate::game::{Edit, Events, Game};
use crate::modes::mode::{Mode, Progress};
use crate::rules::{Levels, Rules};

const WELL: Well = constant!(Well::new(4, 20));

/// The usual three blocks, and then four, five and six. From the bottom up, with a bit for each column.
const RESIDUES: [[u16; 2]; 4] = [[0b0011, 0b0001], [0b0111, 0b0001], [0b0111, 0b0011], [0b0111; 2]];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FourWide {
    pub is_set_up: bool,
    pub best_combo: u32,
    /// How many blocks it leaves beyond the usual.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub extra_residue: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Mode for FourWide {
    fn name(&self) -> &str {
        "four-wide"
    }

    fn check(&self, given: &Rules<'_>) -> Result<(), RulesError> {
        check_well(given, WELL)
    }

    fn start(&mut self, _: u64) {
        *self = Self { extra_residue: self.extra_residue, ..Self::default() };
    }

    /// Gravity stays slow, so a new piece is never down where the residue goes.
    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        given.with_start_level(1).with_levels(Levels::Fixed)?.with_well(WELL)
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        self.best_combo = self.best_combo.max(game.combo().unwrap_or(0));
        let broke_the_combo = events.lock().is_some() && game.combo().is_none();
        let is_first = !core::mem::replace(&mut self.is_set_up, true);
        let rows =
            RESIDUES.get(self.extra_residue as usize).filter(|_| is_first || broke_the_combo)?;
        Some(Edit::Field(Board::from_rows(rows).ok()?.into()))
    }

    fn progress(&self, _: &Game) -> Option<Progress> {
        Some(Progress::new("best combo", self.best_combo, None))
    }
}
