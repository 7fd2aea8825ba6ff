//! How far the timers of a game have run, for a frontend that shows them.

use super::state::{Game, Stage};
use crate::rules::Rules;

impl<R> Game<R> {
    /// How much of its lock delay the piece has used, from 0 to 99, for letting it fade.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules};
    /// let rules = Rules::GUIDELINE;
    /// let mut game = Game::new(&rules, 7);
    /// game.advance(&rules, Button::SonicDrop.into());
    /// (0..15).for_each(|_| _ = game.advance(&rules, Input::NONE));
    /// assert_eq!((game.lock_percent(&rules), game.resets_left(&rules)), (50, Some(15)));
    /// ```
    pub fn lock_percent(&self, rules: &Rules<'_>) -> u32 {
        let Stage::Falling(active) = &self.stage else { return 0 };
        active.lock_timer.percent(rules, self.tally.level)
    }

    /// How many move resets the piece has left. `None` without a piece, or unless lock down is
    /// [extended](crate::LockDown::Extended).
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let rules = Rules::GUIDELINE;
    /// let mut game = Game::new(&rules, 7);
    /// for button in [Button::SonicDrop, Button::Left, Button::Right] {
    ///     game.advance(&rules, button.into());
    /// }
    /// assert_eq!(game.resets_left(&rules), Some(15 - 2));
    /// ```
    pub fn resets_left(&self, rules: &Rules<'_>) -> Option<u32> {
        let Stage::Falling(active) = &self.stage else { return None };
        active.lock_timer.resets_left(rules)
    }

    /// How far gravity has taken the piece towards the next row, from 0 to 99, for a smooth fall.
    /// It is 0 for a piece that rests.
    ///
    /// ```
    /// # use tetris_core::{Game, Input, Rules};
    /// let rules = Rules::GUIDELINE; // One row in 60 ticks.
    /// let mut game = Game::new(&rules, 7);
    /// for _ in 0..15 {
    ///     game.advance(&rules, Input::NONE);
    /// }
    /// assert_eq!(game.fall_percent(&rules), 25);
    /// ```
    pub fn fall_percent(&self, rules: &Rules<'_>) -> u32 {
        match &self.stage {
            Stage::Falling(active) if active.room > 0 => {
                active.fall.percent(rules, self.tally.level)
            }
            _ => 0,
        }
    }

    /// How many lines the next level is away, if the rules count in that way. Under the
    /// [variable goal](crate::Levels::VariableGoal) these are awarded lines.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// assert_eq!(Game::new(&Rules::GUIDELINE, 7).lines_to_level_up(&Rules::GUIDELINE), Some(10));
    /// ```
    pub fn lines_to_level_up(&self, rules: &Rules<'_>) -> Option<u32> {
        rules.levels.lines_to_go(self.tally.level, self.tally.lines, self.tally.awarded_lines)
    }
}
