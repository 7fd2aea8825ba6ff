//! The score, lines and level, and the combo and B2B that run from lock to lock.

use crate::moves::Spin;
use crate::rules::Rules;
use crate::scoring::{Clear, Multiplier, Scoring};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub level: u32,
    /// How many pieces in a row have cleared lines: one more than the combo.
    pub streak: u32,
    /// The last clear was a difficult one, so B2B is alive.
    pub back_to_back: bool,
}

impl Tally {
    #[inline]
    pub fn award(&mut self, points: u64, scoring: &Scoring<'_>) {
        self.score = self.score.saturating_add(points).min(scoring.limit);
    }

    /// Gives a lock its combo and B2B, and carries both on.
    pub fn judge(&mut self, scoring: &Scoring<'_>, lines: u32, spin: Spin, perfect: bool) -> Clear {
        let (before, clear) = (*self, Clear::new(lines, spin));
        if lines == 0 {
            self.streak = 0;
            return clear;
        }
        self.streak = before.streak.saturating_add(1);
        self.back_to_back = clear.is_difficult() && scoring.back_to_back_percent.is_some();
        clear
            .with_combo(before.streak)
            .with_back_to_back(before.back_to_back && self.back_to_back)
            .with_perfect(perfect)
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
