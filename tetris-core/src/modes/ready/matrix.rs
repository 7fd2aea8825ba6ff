//! A well of 8 x 16, as on two LED matrices of 8 x 8. An LED has no shade for a ghost.

use serde::{Deserialize, Serialize};

use super::own_well::check_well;
use crate::board::Well;
use crate::constant;
use crate::error::RulesError;
use crate::modes::mode::Mode;
use crate::rules::Rules;

const WELL: Well = constant!(Well::new(8, 16));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix;

impl Mode for Matrix {
    fn name(&self) -> &str {
        "matrix"
    }

    fn check(&self, given: &Rules<'_>) -> Result<(), RulesError> {
        check_well(given, WELL)
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        given.with_ghost(false).with_well(WELL)
    }
}
