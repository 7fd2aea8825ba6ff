//! A well of 8 x 16, as on two LED matrices of 8 x 8. An LED has no shade for a ghost.

use tetris_core::{Rules, RulesError, Well};

use crate::mode::Mode;

pub struct Matrix;

impl Mode for Matrix {
    fn rules<'a>(&self, preset: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        preset.with_ghost(false).with_well(Well::new(8, 16)?)
    }
}
