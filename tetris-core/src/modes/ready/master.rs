//! 20G from the first piece. The pace comes from the delays, which shrink with the level.

use serde::{Deserialize, Serialize};

use crate::error::RulesError;
use crate::modes::mode::Mode;
use crate::rules::{Delays, Gravity, Levels, LockDown, Rules};
use crate::time::Span;

const TWENTY_G: Gravity<'_> = Gravity::linear(Span::ZERO, Span::ZERO, Span::ZERO);

const PACE: [(u32, Delays); 6] = [
    (0, frames(30, 20, 18)),
    (3, frames(26, 12, 14)),
    (6, frames(22, 8, 12)),
    (10, frames(18, 6, 8)),
    (15, frames(15, 5, 6)),
    (20, frames(12, 4, 4)),
];

const fn frames(lock: u32, clear: u32, entry: u32) -> Delays {
    Delays::new(Span::frames(lock), Span::frames(clear), Span::frames(entry))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Master;

impl Mode for Master {
    fn name(&self) -> &str {
        "master"
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        let rules = given.with_gravity(TWENTY_G).with_lock_down(LockDown::Extended(15));
        rules.with_levels(Levels::EveryLines(10))?.with_delays_by_level(&PACE)
    }
}
