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
    #[must_use]
    #[doc(alias = "20G")]
    pub const fn with_gravity(self, gravity: Gravity<'a>) -> Self {
        Self { gravity, ..self }
    }

    /// Makes the first piece of a game hang this long, or until soft drop is pressed. The wait
    /// counts towards its first row of gravity.
    #[must_use]
    pub const fn with_opening_delay(self, delay: Span) -> Self {
        Self { opening_delay: delay, ..self }
    }

    /// Sets when a resting piece locks.
    #[must_use]
    #[doc(alias("move_reset", "step_reset"))]
    pub const fn with_lock_down(self, lock_down: LockDown) -> Self {
        Self { lock_down, ..self }
    }

    /// Sets how long a piece may rest before it locks.
    #[must_use]
    pub const fn with_lock_delay(self, delay: Span) -> Self {
        Self { delays: Delays { lock: delay, ..self.delays }, ..self }
    }

    /// Sets how long full rows stay before they go.
    #[must_use]
    #[doc(alias = "LCD")]
    pub const fn with_clear_delay(self, delay: Span) -> Self {
        Self { delays: Delays { clear: delay, ..self.delays }, ..self }
    }

    /// Lengthens each line clear until the game's time is a multiple of `beat`. Zero means no beat.
    ///
    /// As on the NES, the [delay by row](Self::with_entry_delay_by_row) then passes before the clear.
    #[must_use]
    pub const fn with_clear_beat(self, beat: Span) -> Self {
        Self { clear_beat: beat, ..self }
    }

    /// Sets how long the next piece waits before it spawns (ARE).
    #[must_use]
    #[doc(alias = "ARE")]
    pub const fn with_entry_delay(self, delay: Span) -> Self {
        Self { delays: Delays { entry: delay, ..self.delays }, ..self }
    }

    /// Adds to the entry delay by how high the last piece locked. The index is the row above the
    /// bottom of its box, and the last entry stands for all higher rows.
    #[must_use]
    #[doc(alias = "ARE")]
    pub const fn with_entry_delay_by_row(self, extra: &'a [Span]) -> Self {
        Self { are_by_row: extra, ..self }
    }

    /// Sets pairs of a level and the delays from that level on. Below the first of them, the plain
    /// lock, line clear and entry delays hold.
    ///
    /// ```
    /// # use tetris_core::{Delays, Rules, Span};
    /// let brisk = [(10, Delays::new(Span::millis(300), Span::ZERO, Span::ZERO))];
    /// let rules = Rules::GUIDELINE.with_delays_by_level(&brisk)?;
    /// assert_eq!([9, 10].map(|level| rules.delays_at(level).lock), [500, 300].map(Span::millis));
    /// # Ok::<(), tetris_core::RulesError>(())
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
