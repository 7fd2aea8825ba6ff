use crate::error::{RulesError, const_try, require};
use crate::rules::levels::Levels;
use crate::rules::options::Goal;
use crate::rules::settings::Rules;
use crate::scoring::Scoring;
use crate::time::Span;

/// Score, levels and goals.
impl<'a> Rules<'a> {
    /// Sets the scoring table.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Kind, Rules, Scoring, Sequence, Spin};
    /// let rules = Rules::GUIDELINE.with_scoring(Scoring::NONE.with_lines(Spin::None, &[0, 7]));
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, Sequence::new(&[Kind::I])?);
    /// game.advance(&rules, Button::HardDrop.into());
    /// assert_eq!(game.score(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_scoring(self, scoring: Scoring<'a>) -> Self {
        Self { scoring, ..self }
    }

    /// Sets when the level rises.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Kind, Levels, Rules, Sequence};
    /// let rules = Rules::GUIDELINE.with_levels(Levels::EveryLines(1))?;
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, Sequence::new(&[Kind::I])?);
    /// game.advance(&rules, Button::HardDrop.into());
    /// assert_eq!(game.level(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use tetris_core::{Game, Input, Rules, Span};
    /// // The NES falls a row in every tick from level 29 on.
    /// let rules = Rules::NES.with_start_level(29).with_opening_delay(Span::ZERO);
    /// let mut game = Game::new(&rules, 7);
    /// assert!((0..10).all(|_| game.advance(&rules, Input::NONE).rows_fallen() == 1));
    /// ```
    #[must_use]
    pub const fn with_start_level(self, level: u32) -> Self {
        Self { start_level: level, ..self }
    }

    /// Sets what ends a game that is not lost.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, GameOver, Goal, Phase, Rules, Sequence};
    /// let rules = Rules::MODERN.with_goal(Goal::Lines(1))?;
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// game.advance(&rules, Button::HardDrop.into());
    /// assert_eq!(game.phase(), Phase::Over(GameOver::LinesCleared));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use tetris_core::{Button, Deal, Game, GameOver, Kind, Phase, Rules, Well};
    /// // Four flat I pieces fill the height of this well, so the fifth locks above it. Without
    /// // lock out, the game lasts until the sixth cannot spawn.
    /// let low = Rules::MODERN.with_well(Well::new(10, 4)?)?.with_deal(Deal::BagOf(&[Kind::I]))?;
    /// for (on, end) in [(true, GameOver::LockOut), (false, GameOver::BlockOut)] {
    ///     let rules = low.with_lock_out(on);
    ///     let mut game = Game::new(&rules, 7);
    ///     for _ in 0..5 {
    ///         game.advance(&rules, Button::HardDrop.into());
    ///     }
    ///     assert_eq!(game.phase(), Phase::Over(end));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_lock_out(self, on: bool) -> Self {
        Self { lock_out: on, ..self }
    }

    /// Sets whether, after a lock that cleared lines, a new piece that overlaps a block is raised
    /// until it fits. [`Game::search_after_hold`](crate::Game::search_after_hold) knows of that.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, GameOver, Rules, Sequence, Well};
    /// // The O clears a line, and leaves these two towers where the I spawns.
    /// let field = "
    ///     |...#..#...|
    ///     |...#..#...|
    ///     |...#..#...|
    ///     |...#..#...|
    ///     |...#..#...|
    ///     |####..####|";
    /// for on in [false, true] {
    ///     let rules = Rules::MODERN.with_well(Well::new(10, 4)?)?.with_clutch(on);
    ///     let mut game = Game::from_position(&rules, field.parse()?, "OI".parse::<Sequence>()?);
    ///     let end = game.advance(&rules, Button::HardDrop.into()).game_over();
    ///     assert_eq!(end, if on { None } else { Some(GameOver::BlockOut) });
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_clutch(self, on: bool) -> Self {
        Self { clutch: on, ..self }
    }
}
