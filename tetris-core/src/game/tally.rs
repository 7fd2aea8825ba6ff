//! The score, lines and level.

use crate::rules::Rules;
use crate::scoring::{Clear, Multiplier, Scoring, Streak};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub level: u32,
    pub streak: Streak,
}

impl Tally {
    #[inline]
    pub fn award(&mut self, points: u64, scoring: &Scoring<'_>) {
        self.score = self.score.saturating_add(points).min(scoring.limit);
    }

    /// Counts a lock towards the pieces, lines, level and score, and gives its points.
    pub fn count(&mut self, rules: &Rules<'_>, clear: Clear) -> u64 {
        let Self { lines, level, .. } = *self;
        self.pieces = self.pieces.saturating_add(1);
        self.lines = lines.saturating_add(clear.lines());
        self.level = rules.levels.next(level, lines, self.lines);

        let by_new_level = rules.scoring.multiplier == Multiplier::NewLevelPlusOne;
        let points = rules.scoring.points(clear, if by_new_level { self.level } else { level });
        self.award(points, &rules.scoring);
        points
    }
}
