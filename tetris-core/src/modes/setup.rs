//! What a rules file says beside the rules: a mode, or a puzzle.

use super::mode::Mode;
use super::puzzle::Puzzle;
use super::ready::ReadyMode;
use crate::error::RulesError;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    /// As it is before a game. That of a puzzle counts towards its goal.
    pub mode: ReadyMode,
    pub puzzle: Option<Puzzle>,
}

impl Setup {
    pub fn of_puzzle(puzzle: Puzzle) -> Self {
        Self { mode: ReadyMode::of_puzzle(puzzle.goal), puzzle: Some(puzzle) }
    }

    /// Whether a game can start under these rules.
    pub fn check(&self, given: &Rules<'_>) -> Result<(), RulesError> {
        self.mode.check(given)?;
        let rules = self.mode.rules(*given)?;
        self.puzzle.iter().try_for_each(|puzzle| puzzle.check(&rules))
    }
}
