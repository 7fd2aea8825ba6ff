//! Hold: one swap for each lock.

use crate::input::Button;
use crate::pieces::Kind;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hold {
    pub kind: Option<Kind>,
    /// It has been used since the last lock.
    pub spent: bool,
}

impl Hold {
    pub const fn is_ready(self, rules: &Rules<'_>) -> bool {
        rules.buttons.contains(Button::Hold) && !self.spent
    }

    /// Takes `kind` and gives the piece that comes instead: the held one, or else one from `draw`.
    /// Without such a piece, or if hold is not ready, nothing changes.
    pub fn swap(
        &mut self,
        rules: &Rules<'_>,
        kind: Kind,
        draw: impl FnOnce() -> Option<Kind>,
    ) -> Option<Kind> {
        if !self.is_ready(rules) {
            return None;
        }
        let incoming = self.kind.or_else(draw)?;
        *self = Self { kind: Some(kind), spent: true };
        Some(incoming)
    }

    pub fn piece_locked(&mut self) {
        self.spent = false;
    }
}
