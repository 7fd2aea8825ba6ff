use crate::error::{RulesError, const_try, require};
use crate::rules::levels::Levels;
use crate::rules::options::Goal;
use crate::rules::settings::Rules;
use crate::scoring::Scoring;
use crate::time::Span;

/// Score, levels and goals.
impl<'a> Rules<'a> {
    /// Sets the scoring table.
    #[must_use]
    pub const fn with_scoring(self, scoring: Scoring<'a>) -> Self {
        Self { scoring, ..self }
    }

    /// Sets when the level rises.
    ///
    /// # Errors
    /// If a level lasts zero lines.
    pub const fn with_levels(self, levels: Levels) -> Result<Self, RulesError> {
        const_try!(require(
            !matches!(levels, Levels::EveryLines(0)),
            RulesError::ZeroLinesPerLevel
        ));
        Ok(Self { levels, ..self })
    }

    /// Sets the level that a game starts at.
    #[must_use]
    pub const fn with_start_level(self, level: u32) -> Self {
        Self { start_level: level, ..self }
    }

    /// Sets what ends a game that is not lost.
    ///
    /// # Errors
    /// If it is no lines or no time.
    pub const fn with_goal(self, goal: Goal) -> Result<Self, RulesError> {
        const_try!(require(
            !matches!(goal, Goal::Lines(0) | Goal::Time(Span::ZERO)),
            RulesError::EmptyGoal
        ));
        Ok(Self { goal, ..self })
    }

    /// Sets whether a piece that locks wholly above the visible rows ends the game.
    #[must_use]
    pub const fn with_lock_out(self, on: bool) -> Self {
        Self { lock_out: on, ..self }
    }

    /// Sets whether, after a lock that cleared lines, a new piece that overlaps a block is raised
    /// until it fits. [`Game::search_after_hold`](crate::Game::search_after_hold) knows of that.
    #[must_use]
    pub const fn with_clutch(self, on: bool) -> Self {
        Self { clutch: on, ..self }
    }
}
