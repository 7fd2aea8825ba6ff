//! Records that add nothing to a game. No recorder writes them, and a verifier refuses them.

use super::record::{Action, Record};
use super::value::Coded;

const FIRST_FLIP_PRESS: u32 = 16;
const CHECKSUM: u32 = 32;
const NOTHING: u32 = 33;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Padding {
    /// A bit for each action that has come since the last step.
    seen: u64,
    is_found: bool,
}

impl Padding {
    /// Between two steps, a recorder takes no action twice.
    pub fn note(&mut self, record: &Record) {
        if record.ticks > 0 {
            self.seen = 0;
        }
        match record.action {
            Action::Flip(button) => self.see(button.code().into()),
            Action::FlipPress(button) => self.see(FIRST_FLIP_PRESS | u32::from(button.code())),
            Action::Checksum => self.see(CHECKSUM),
            Action::Nothing if record.ticks > 0 => {}
            // A checksum that falls due takes the ticks of the record that follows it.
            Action::Nothing if self.seen == 1 << CHECKSUM => self.see(NOTHING),
            Action::Nothing | Action::Garbage(0) => self.is_found = true,
            Action::Garbage(_) | Action::Extended | Action::End { .. } => self.seen = 0,
        }
    }

    fn see(&mut self, action: u32) {
        let bit = 1_u64.wrapping_shl(action);
        self.is_found |= self.seen & bit != 0;
        self.seen |= bit;
    }

    pub fn is_found(&self) -> bool {
        self.is_found
    }
}
