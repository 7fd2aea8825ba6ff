use crate::error::{RulesError, const_try};
use crate::input::Button;
use crate::rules::handling::Handling;
use crate::rules::options::{EarlyInput, SoftDrop};
use crate::rules::settings::Rules;
use crate::time::Span;

/// Handling.
impl Rules<'_> {
    /// Switches a button on or off, such as hold or hard drop.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let rules = Rules::GUIDELINE.with_button(Button::Hold, false);
    /// let mut game = Game::new(&rules, 7);
    /// game.advance(&rules, Button::Hold.into());
    /// assert_eq!(game.held(), None);
    /// ```
    #[must_use]
    pub const fn with_button(self, button: Button, allowed: bool) -> Self {
        Self { buttons: self.buttons.with(button, allowed), ..self }
    }

    /// Sets the handling of every game that has none of its own. It is then part of the
    /// [fingerprint](Self::fingerprint), so a player's own belongs in an [edit](crate::Edit::Handling).
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules};
    /// let rules = Rules::GUIDELINE.with_handling(Rules::NES.handling());
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::Left, true);
    /// let shifts = (0..25).filter(|_| game.advance(&rules, keys.take()).shifted());
    /// assert!(shifts.eq([0, 16, 22]));
    /// ```
    #[must_use]
    pub const fn with_handling(self, handling: Handling) -> Self {
        Self { handling, ..self }
    }

    /// Makes a held left or right repeat after `delay` (DAS), then at every `interval` (ARR). An
    /// interval of zero goes to the wall at once.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let rules = Rules::GUIDELINE.with_repeat(Span::frames(8), Span::frames(3));
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::Left, true);
    /// let shifts = (0..12).filter(|_| game.advance(&rules, keys.take()).shifted());
    /// assert!(shifts.eq([0, 8, 11]));
    /// ```
    #[must_use]
    #[doc(alias("DAS", "ARR", "auto_shift"))]
    pub const fn with_repeat(self, delay: Span, interval: Span) -> Self {
        self.with_handling(self.handling.with_das(delay).with_arr(interval))
    }

    /// Sets whether a turn acts before a shift that comes in the same tick, as in the arcade. At 20G
    /// that lets a synchro move carry a piece over a gap.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Kind, Rules, Sequence, Well};
    /// // The I spawns in the top row. Flat, it cannot shift left. Upright, it can.
    /// let field = "
    ///     |..#.......|
    ///     |..#.......|
    ///     |..#.......|
    ///     |..#.......|";
    /// let mut both = Input::from(Button::Left);
    /// both.tap(Button::Clockwise);
    /// for on in [false, true] {
    ///     let rules = Rules::MODERN.with_well(Well::new(10, 4)?)?.with_turn_before_shift(on);
    ///     let mut game = Game::from_position(&rules, field.parse()?, Sequence::new(&[Kind::I])?);
    ///     assert_eq!(game.advance(&rules, both).shifted(), on);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "synchro")]
    pub const fn with_turn_before_shift(self, on: bool) -> Self {
        Self { turn_before_shift: on, ..self }
    }

    /// Sets whether right wins over left, and clockwise over counter-clockwise, as on the NES. Only
    /// a press then starts DAS over. Otherwise every press acts, and the later direction repeats.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Orientation, Rules};
    /// let rules = Rules::GUIDELINE.with_button_priority(true);
    /// let mut game = Game::new(&rules, 7);
    /// let mut both = Input::from(Button::Clockwise);
    /// both.tap(Button::CounterClockwise);
    /// game.advance(&rules, both);
    /// assert_eq!(game.piece().unwrap().orientation(), Orientation::East);
    /// ```
    #[must_use]
    #[doc(alias = "SOCD")]
    pub const fn with_button_priority(self, on: bool) -> Self {
        Self { button_priority: on, ..self }
    }

    /// Sets whether a press against a wall or block charges DAS fully.
    ///
    /// ```
    /// # use tetris_core::{Button, Deal, Game, Input, Kind, Rules, Well};
    /// // An O fills this well but for one column on each side.
    /// let narrow =
    ///     Rules::MODERN.with_well(Well::new(4, 20)?)?.with_deal(Deal::BagOf(&[Kind::O]))?;
    /// for on in [false, true] {
    ///     let rules = narrow.with_wall_charge(on);
    ///     let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    ///     game.advance(&rules, Button::Left.into());
    ///     keys.set(Button::Left, true); // Against the wall.
    ///     game.advance(&rules, keys.take());
    ///     keys.tap(Button::HardDrop);
    ///     game.advance(&rules, keys.take());
    ///     // With DAS charged, the next piece shifts in its first tick.
    ///     assert_eq!(game.advance(&rules, keys.take()).shifted(), on);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "DAS")]
    pub const fn with_wall_charge(self, on: bool) -> Self {
        Self { wall_charge: on, ..self }
    }

    /// Sets whether DAS charges between two pieces, or is frozen.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// for on in [false, true] {
    ///     let rules = Rules::MODERN.with_entry_delay(Span::frames(20)).with_charge_in_delays(on);
    ///     let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    ///     game.advance(&rules, Button::HardDrop.into());
    ///     keys.set(Button::Left, true);
    ///     while game.piece().is_none() {
    ///         game.advance(&rules, keys.take());
    ///     }
    ///     assert_eq!(game.advance(&rules, keys.take()).shifted(), on);
    /// }
    /// ```
    #[must_use]
    #[doc(alias = "DAS")]
    pub const fn with_charge_in_delays(self, on: bool) -> Self {
        Self { charge_in_delays: on, ..self }
    }

    /// Sets what the soft drop button does.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules, SoftDrop};
    /// let rules = Rules::GUIDELINE.with_soft_drop(SoftDrop::Instant)?;
    /// let mut game = Game::new(&rules, 7);
    /// assert_eq!(game.advance(&rules, Button::SoftDrop.into()).rows_fallen(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is zero times gravity.
    #[doc(alias = "SDF")]
    pub const fn with_soft_drop(self, soft_drop: SoftDrop) -> Result<Self, RulesError> {
        Ok(self.with_handling(const_try!(self.handling.with_soft_drop(soft_drop))))
    }

    /// Sets whether soft drop locks a piece on contact.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let rules = Rules::GUIDELINE.with_soft_drop_lock(true);
    /// let mut game = Game::new(&rules, 7);
    /// assert!(game.advance(&rules, Button::SonicDrop.into()).lock().is_none());
    /// assert!(game.advance(&rules, Button::SoftDrop.into()).lock().is_some());
    /// ```
    #[must_use]
    pub const fn with_soft_drop_lock(self, on: bool) -> Self {
        Self { soft_drop_locks: on, ..self }
    }

    /// Sets what turn and hold do before a piece has spawned (IRS and IHS).
    ///
    /// ```
    /// # use tetris_core::{Button, EarlyInput, Game, Input, Orientation, Rules};
    /// let rules = Rules::MODERN.with_early_input(EarlyInput::Held);
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::Clockwise, true);
    /// keys.tap(Button::HardDrop);
    /// game.advance(&rules, keys.take());
    /// // The button is still down, so the next piece has spawned turned.
    /// assert_eq!(game.piece().unwrap().orientation(), Orientation::East);
    /// ```
    #[must_use]
    #[doc(alias("IRS", "IHS"))]
    pub const fn with_early_input(self, early_input: EarlyInput) -> Self {
        Self { early_input, ..self }
    }
}
