//! The score, lines and level.

use crate::rules::{Counted, Levels, Rules, Streak};
use crate::scoring::{Clear, Multiplier, Scoring};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub level: u32,
    /// Towards the next level, under the variable goal.
    pub awarded_lines: u32,
    pub streak: Streak,
}

impl Tally {
    #[inline]
    pub fn award(&mut self, points: u64, scoring: &Scoring<'_>) {
        self.score = self.score.saturating_add(points).min(scoring.limit);
    }

    /// Counts a lock, or a clear without a piece, towards all the totals, and gives its points.
    pub fn count(&mut self, rules: &Rules<'_>, clear: Clear, has_piece: bool) -> u64 {
        let Self { lines, level, .. } = *self;
        let scoring = if has_piece { &rules.scoring } else { &rules.scoring.with_piece(0) };
        self.pieces = self.pieces.saturating_add(has_piece.into());
        self.lines = lines.saturating_add(clear.lines());
        let is_variable = rules.levels == Levels::VariableGoal;
        let action_points = if is_variable { scoring.action_points(clear) } else { 0 };
        let counted = Counted { has_piece, lines: (lines, self.lines), action_points };
        self.level = rules.levels.next(level, &mut self.awarded_lines, counted);

        let by_new_level = scoring.multiplier == Multiplier::NewLevelPlusOne;
        let points = scoring.points(clear, if by_new_level { self.level } else { level });
        self.award(points, scoring);
        points
    }
}
