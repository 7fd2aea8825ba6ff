use crate::error::{RulesError, const_try};
use crate::input::Button;
use crate::rules::handling::Handling;
use crate::rules::options::{EarlyInput, SoftDrop};
use crate::rules::settings::Rules;
use crate::time::Span;

/// Handling.
impl Rules<'_> {
    /// Switches a button on or off, such as hold or hard drop.
    #[must_use]
    pub const fn with_button(self, button: Button, allowed: bool) -> Self {
        Self { buttons: self.buttons.with(button, allowed), ..self }
    }

    /// Sets the handling of every game that has none of its own. It is then part of the
    /// [fingerprint](Self::fingerprint), so a player's own belongs in an [edit](crate::Edit::Handling).
    #[must_use]
    pub const fn with_handling(self, handling: Handling) -> Self {
        Self { handling, ..self }
    }

    /// Makes a held left or right repeat after `delay` (DAS), then at every `interval` (ARR). An
    /// interval of zero goes to the wall at once.
    #[must_use]
    #[doc(alias("DAS", "ARR", "auto_shift"))]
    pub const fn with_repeat(self, delay: Span, interval: Span) -> Self {
        self.with_handling(self.handling.with_das(delay).with_arr(interval))
    }

    /// Sets whether a turn acts before a shift that comes in the same tick, as in the arcade. At 20G
    /// that lets a synchro move carry a piece over a gap.
    #[must_use]
    #[doc(alias = "synchro")]
    pub const fn with_turn_before_shift(self, on: bool) -> Self {
        Self { turn_before_shift: on, ..self }
    }

    /// Sets whether right wins over left, and clockwise over counter-clockwise, as on the NES. Only
    /// a press then starts DAS over. Otherwise every press acts, and the later direction repeats.
    #[must_use]
    #[doc(alias = "SOCD")]
    pub const fn with_button_priority(self, on: bool) -> Self {
        Self { button_priority: on, ..self }
    }

    /// Sets whether a press against a wall or block charges DAS fully.
    #[must_use]
    #[doc(alias = "DAS")]
    pub const fn with_wall_charge(self, on: bool) -> Self {
        Self { wall_charge: on, ..self }
    }

    /// Sets whether DAS charges between two pieces, or is frozen.
    #[must_use]
    #[doc(alias = "DAS")]
    pub const fn with_charge_in_delays(self, on: bool) -> Self {
        Self { charge_in_delays: on, ..self }
    }

    /// Sets what the soft drop button does.
    ///
    /// # Errors
    /// If it is zero times gravity.
    #[doc(alias = "SDF")]
    pub const fn with_soft_drop(self, soft_drop: SoftDrop) -> Result<Self, RulesError> {
        Ok(self.with_handling(const_try!(self.handling.with_soft_drop(soft_drop))))
    }

    /// Sets whether soft drop locks a piece on contact.
    #[must_use]
    pub const fn with_soft_drop_lock(self, on: bool) -> Self {
        Self { soft_drop_locks: on, ..self }
    }

    /// Sets what turn and hold do before a piece has spawned (IRS and IHS).
    #[must_use]
    #[doc(alias("IRS", "IHS"))]
    pub const fn with_early_input(self, early_input: EarlyInput) -> Self {
        Self { early_input, ..self }
    }
}
