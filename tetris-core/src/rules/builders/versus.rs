use crate::error::{RulesError, const_try, require};
use crate::rules::settings::Rules;
use crate::scoring::Attack;
use crate::time::Span;

/// Versus.
impl<'a> Rules<'a> {
    /// Sets the attack table.
    #[must_use]
    pub const fn with_attack(self, attack: Attack<'a>) -> Self {
        Self { attack, ..self }
    }

    /// Sets how many rows of garbage enter after one lock. The rest waits.
    ///
    /// # Errors
    /// If that is zero.
    pub const fn with_garbage_cap(self, rows: u32) -> Result<Self, RulesError> {
        const_try!(require(rows > 0, RulesError::ZeroGarbageCap));
        Ok(Self { garbage_cap: rows, ..self })
    }

    /// Sets whether garbage enters after any lock, or only after one that clears nothing.
    #[must_use]
    pub const fn with_garbage_after_clears(self, on: bool) -> Self {
        Self { garbage_after_clears: on, ..self }
    }

    /// Sets the chance, in percent, that the hole moves to another column between two rows of an
    /// attack. At 100 the garbage is cheese. Each attack starts with a hole of its own in any case.
    ///
    /// # Errors
    /// If that is above 100.
    #[doc(alias = "cheese")]
    pub const fn with_garbage_messiness(self, percent: u32) -> Result<Self, RulesError> {
        const_try!(require(percent <= 100, RulesError::ChanceTooHigh));
        Ok(Self { garbage_messiness: percent as u8, ..self })
    }

    /// Sets how long an attack travels before it may enter. It can be cancelled meanwhile. Under
    /// [`Game::play`](crate::Game::play), where no time passes, it does not travel.
    ///
    /// Four attacks can be on their way at once, and those of one tick count as one. Any more set out
    /// when one has arrived.
    ///
    /// # Errors
    /// If that is more than a minute.
    pub const fn with_garbage_travel(self, time: Span) -> Result<Self, RulesError> {
        const_try!(require(time.0 <= Span::seconds(60).0, RulesError::TravelTooLong));
        Ok(Self { garbage_travel: time, ..self })
    }
}
