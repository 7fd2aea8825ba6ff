//! A well of 8 x 16, as on two LED matrices of 8 x 8. An LED has no shade for a ghost.

use serde::{Deserialize, Serialize};
use tetris_core::{Mode, Rules, RulesError, Well};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix;

impl Mode for Matrix {
    fn name(&self) -> &str {
        "matrix"
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        given.with_ghost(false).with_well(Well::new(8, 16)?)
    }
}
