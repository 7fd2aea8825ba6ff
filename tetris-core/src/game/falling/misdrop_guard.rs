//! The misdrop guard: a hard drop that comes just after its piece has locked spares the next piece.

use crate::input::{Button, Buttons, Input};
use crate::rules::Handling;
use crate::time::Span;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MisdropGuard {
    /// The game time of the last lock without a hard drop. Zero if there was none under a guard.
    pub raised_at: Span,
}

impl MisdropGuard {
    pub fn raise(&mut self, handling: &Handling, now: Span) {
        if !handling.misdrop_guard.is_zero() {
            self.raised_at = now;
        }
    }

    /// The input without a hard drop that is to be ignored.
    #[inline]
    pub fn filter(self, handling: &Handling, now: Span, input: Input) -> Input {
        let is_up = !self.raised_at.is_zero() && now <= self.raised_at.plus(handling.misdrop_guard);
        if is_up { input.only(Buttons::ALL.with(Button::HardDrop, false)) } else { input }
    }
}
