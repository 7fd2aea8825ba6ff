//! Combos in a well of 4 columns. Three blocks are left over after each clear, as in a four-wide,
//! and a piece that breaks the combo sets them up afresh.

use std::mem;

use tetris_core::{Board, Edit, Events, Game, Levels, Rules, RulesError, Well};

use crate::mode::Mode;

/// From the bottom up, with a bit for each column.
const RESIDUE: [u16; 2] = [0b0011, 0b0001];

#[derive(Default)]
pub struct FourWide {
    is_set_up: bool,
}

impl Mode for FourWide {
    /// Gravity stays slow, so a new piece is never down where the residue goes.
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        let well = Well::new(4, 20)?;
        preset.with_start_level(1).with_levels(Levels::Fixed)?.with_well(well)
    }

    fn next_edit(&mut self, game: &Game, events: &Events) -> Option<Edit> {
        let broke_the_combo = events.lock().is_some() && game.combo().is_none();
        let is_first = !mem::replace(&mut self.is_set_up, true);
        let residue = Board::from_rows(&RESIDUE).ok()?;
        (is_first || broke_the_combo).then_some(Edit::Field(residue.into()))
    }

    fn resume(&mut self, _: &Game, _: u32) {
        self.is_set_up = true;
    }
}
