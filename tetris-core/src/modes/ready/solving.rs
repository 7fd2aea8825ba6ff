//! Counting towards the goal of a puzzle.

use serde::{Deserialize, Serialize};

use crate::game::{Edit, Events, Game, GameOver};
use crate::modes::mode::{Mode, Progress};
use crate::modes::puzzle::PuzzleGoal;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solving {
    pub goal: Option<PuzzleGoal>,
    pub count: u32,
}

impl Mode for Solving {
    fn name(&self) -> &str {
        "puzzle"
    }

    fn start(&mut self, _: u64) {
        self.count = 0;
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        let scored = events.line_clear()?;
        self.count = self.count.saturating_add(match self.goal? {
            PuzzleGoal::PerfectClear => scored.clear.is_perfect().into(),
            PuzzleGoal::Lines(_) => scored.clear.lines(),
            PuzzleGoal::Attack(_) => scored.attack,
        });
        let is_solved = self.count >= self.progress(game)?.goal?;
        (is_solved && !game.has_met_goal()).then_some(Edit::End(GameOver::LinesCleared))
    }

    fn progress(&self, _: &Game) -> Option<Progress> {
        let (label, goal) = match self.goal? {
            PuzzleGoal::PerfectClear => ("perfect clear", 1),
            PuzzleGoal::Lines(lines) => ("lines cleared", lines),
            PuzzleGoal::Attack(rows) => ("rows of attack", rows),
        };
        Some(Progress::new(label, self.count, Some(goal)))
    }
}
