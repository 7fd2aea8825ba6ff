use crate::error::{RulesError, const_try, require};
use crate::rules::by_level::rises;
use crate::rules::delays::Delays;
use crate::rules::gravity::Gravity;
use crate::rules::options::LockDown;
use crate::rules::settings::Rules;
use crate::time::Span;

/// Falling, locking and delays.
impl<'a> Rules<'a> {
    /// Sets the gravity curve.
    ///
    /// ```
    /// # use tetris_core::{Game, Gravity, Rules, Span};
    /// let twenty_g = [(1, Span::ZERO)];
    /// let rules = Rules::GUIDELINE.with_gravity(Gravity::steps(&twenty_g)?);
    /// let game = Game::new(&rules, 7);
    /// assert_eq!(game.piece(), game.ghost(&rules));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "20G")]
    pub const fn with_gravity(self, gravity: Gravity<'a>) -> Self {
        Self { gravity, ..self }
    }

    /// Makes the first piece of a game hang this long, or until soft drop is pressed. The wait
    /// counts towards its first row of gravity.
    ///
    /// ```
    /// # use tetris_core::{Game, Input, Rules, Span};
    /// let rules = Rules::GUIDELINE.with_opening_delay(Span::seconds(3));
    /// let mut game = Game::new(&rules, 7);
    /// let first_fall = (0..999).find(|_| game.advance(&rules, Input::NONE).rows_fallen() > 0);
    /// assert_eq!(first_fall, Some(180));
    /// ```
    #[must_use]
    pub const fn with_opening_delay(self, delay: Span) -> Self {
        Self { opening_delay: delay, ..self }
    }

    /// Sets when a resting piece locks.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, LockDown, Rules};
    /// let rules = Rules::GUIDELINE.with_lock_down(LockDown::Extended(2));
    /// let mut game = Game::new(&rules, 7);
    /// game.advance(&rules, Button::SonicDrop.into());
    /// assert!(game.advance(&rules, Button::Left.into()).lock().is_none());
    /// assert!(game.advance(&rules, Button::Right.into()).lock().is_some());
    /// ```
    #[must_use]
    #[doc(alias("move_reset", "step_reset"))]
    pub const fn with_lock_down(self, lock_down: LockDown) -> Self {
        Self { lock_down, ..self }
    }

    /// Sets how long a piece may rest before it locks.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let rules = Rules::GUIDELINE.with_lock_delay(Span::frames(12));
    /// let mut game = Game::new(&rules, 7);
    /// game.advance(&rules, Button::SonicDrop.into());
    /// let ticks = (1..99).find(|_| game.advance(&rules, Input::NONE).lock().is_some());
    /// assert_eq!(ticks, Some(12));
    /// ```
    #[must_use]
    pub const fn with_lock_delay(self, delay: Span) -> Self {
        Self { delays: Delays { lock: delay, ..self.delays }, ..self }
    }

    /// Sets whether a lock clears the full rows. If not, every lock counts as one without lines, and
    /// the rows stand until an [`Edit::ClearRows`](crate::Edit::ClearRows).
    ///
    /// ```
    /// # use tetris_core::{Button, Edit, Game, Rules, Sequence};
    /// let rules = Rules::MODERN.with_clear_at_lock(false);
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// assert_eq!(game.advance(&rules, Button::HardDrop.into()).line_clear(), None);
    /// game.edit(&rules, Edit::ClearRows)?;
    /// assert_eq!(game.lines(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_clear_at_lock(self, on: bool) -> Self {
        Self { clear_at_lock: on, ..self }
    }

    /// Sets how long full rows stay before they go.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Sequence, Span};
    /// let rules = Rules::GUIDELINE.with_clear_delay(Span::frames(12));
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// game.advance(&rules, Button::HardDrop.into());
    /// let ticks = (1..99).find(|_| !game.advance(&rules, Input::NONE).collapsed().is_empty());
    /// assert_eq!(ticks, Some(12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "LCD")]
    pub const fn with_clear_delay(self, delay: Span) -> Self {
        Self { delays: Delays { clear: delay, ..self.delays }, ..self }
    }

    /// Lengthens each line clear until the game's time is a multiple of `beat`. Zero means no beat.
    ///
    /// As on the NES, the [delay by row](Self::with_entry_delay_by_row) then passes before the clear.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Sequence, Span};
    /// let rules = Rules::GUIDELINE.with_clear_beat(Span::seconds(1));
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// game.advance(&rules, Button::HardDrop.into());
    /// while game.piece().is_none() {
    ///     game.advance(&rules, Input::NONE);
    /// }
    /// assert_eq!(game.elapsed(), Span::seconds(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_clear_beat(self, beat: Span) -> Self {
        Self { clear_beat: beat, ..self }
    }

    /// Sets how long the next piece waits before it spawns (ARE).
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let rules = Rules::GUIDELINE.with_entry_delay(Span::frames(6));
    /// let mut game = Game::new(&rules, 7);
    /// game.advance(&rules, Button::HardDrop.into());
    /// assert_eq!((1..99).find(|_| game.advance(&rules, Input::NONE).spawned()), Some(6));
    /// ```
    #[must_use]
    #[doc(alias = "ARE")]
    pub const fn with_entry_delay(self, delay: Span) -> Self {
        Self { delays: Delays { entry: delay, ..self.delays }, ..self }
    }

    /// Adds to the entry delay by how high the last piece locked. The index is its
    /// [`y`](crate::Piece::y) plus 1, which on the NES is the row that it turns about. The last entry
    /// stands for all higher rows.
    ///
    /// ```
    /// # use tetris_core::{Button, Field, Game, Input, Rules, Sequence, Span};
    /// let extra = [0, 2, 4, 6].map(Span::frames);
    /// let rules = Rules::GUIDELINE.with_entry_delay_by_row(&extra);
    /// let mut game = Game::from_position(&rules, Field::EMPTY, "OOO".parse::<Sequence>()?);
    /// // The boxes of two stacked squares have their bottoms in rows 0 and 2.
    /// for ticks in [2, 6] {
    ///     game.advance(&rules, Button::HardDrop.into());
    ///     assert_eq!((1..99).find(|_| game.advance(&rules, Input::NONE).spawned()), Some(ticks));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "ARE")]
    pub const fn with_entry_delay_by_row(self, extra: &'a [Span]) -> Self {
        Self { are_by_row: extra, ..self }
    }

    /// Sets pairs of a level and the delays from that level on. Below the first of them, the plain
    /// lock, line clear and entry delays hold.
    ///
    /// ```
    /// # use tetris_core::{Button, Delays, Game, Input, Rules, Span};
    /// let brisk = [(10, Delays::new(Span::frames(18), Span::ZERO, Span::ZERO))];
    /// for (level, lock_delay) in [(9, 30), (10, 18)] {
    ///     let rules = Rules::GUIDELINE.with_delays_by_level(&brisk)?.with_start_level(level);
    ///     let mut game = Game::new(&rules, 7);
    ///     game.advance(&rules, Button::SonicDrop.into());
    ///     let ticks = (1..99).find(|_| game.advance(&rules, Input::NONE).lock().is_some());
    ///     assert_eq!(ticks, Some(lock_delay));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the levels do not rise.
    pub const fn with_delays_by_level(
        self,
        table: &'a [(u32, Delays)],
    ) -> Result<Self, RulesError> {
        const_try!(require(rises(table), RulesError::DelayLevels));
        Ok(Self { delays_by_level: table, ..self })
    }
}
