//! The misdrop guard: a hard drop that comes just after its piece has locked spares the next piece.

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

    /// Whether a hard drop is ignored now.
    pub fn is_up(self, handling: &Handling, now: Span) -> bool {
        !self.raised_at.is_zero() && now <= self.raised_at.plus(handling.misdrop_guard)
    }
}
