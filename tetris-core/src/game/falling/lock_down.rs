//! Lock down: the lock delay, its move resets and step resets, and the limit on floor kicks.

use crate::rules::{LockDown, Rules};
use crate::time::Span;

/// Kicks that lift a piece in mid-air could outrun gravity for ever, so they run out.
const MAX_LIFTS: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LockTimer {
    /// Time that the lock delay has run.
    pub rested: Span,
    /// The lowest row that a cell of the piece has been on.
    pub lowest: i8,
    /// Moves spend no resets until the piece has first rested on something.
    pub touched_down: bool,
    pub resets_spent: u8,
    /// How often a kick has moved the piece up.
    pub lifts: u8,
}

/// What else has happened in a tick that ends with the piece at rest.
#[derive(Clone, Copy)]
pub(super) struct Resting {
    /// Gravity or soft drop tried to move the piece down, and could not.
    pub fall_blocked: bool,
    pub soft_dropping: bool,
    /// The lock delay was reset, so this tick does not count against it.
    pub just_reset: bool,
}

impl LockTimer {
    /// For a piece that spawns with its lowest cell on this row.
    pub fn new(bottom: i8) -> Self {
        Self { rested: Span::ZERO, lowest: bottom, touched_down: false, resets_spent: 0, lifts: 0 }
    }

    /// Step reset: getting lower than ever restarts the delay and gives back every move reset.
    /// Says whether it did.
    #[inline]
    pub fn step_reset(&mut self, bottom: i8) -> bool {
        let is_lower = bottom < self.lowest;
        if is_lower {
            (self.lowest, self.resets_spent, self.rested) = (bottom, 0, Span::ZERO);
        }
        is_lower
    }

    /// Move reset: a shift or turn restarts the delay, if the rules allow. Says whether it did.
    pub fn move_reset(&mut self, rules: &Rules<'_>) -> bool {
        let resets = match rules.lock_down {
            LockDown::Extended(limit) => self.touched_down && self.resets_spent < limit,
            LockDown::Infinite => true,
            _ => false,
        };
        if resets {
            (self.resets_spent, self.rested) = (self.resets_spent.saturating_add(1), Span::ZERO);
        }
        resets
    }

    /// Counts a kick that would move the piece up, and says whether it may.
    pub fn allow_lift(&mut self, rules: &Rules<'_>) -> bool {
        if matches!(rules.lock_down, LockDown::Infinite | LockDown::Never) {
            return true;
        }
        let allowed = self.lifts < MAX_LIFTS;
        self.lifts += u8::from(allowed);
        allowed
    }

    /// How much of the lock delay has run.
    pub fn percent(&self, rules: &Rules<'_>, level: u32) -> u32 {
        let runs_out = rules.lock_down != LockDown::Never;
        if runs_out { self.rested.percent_of(rules.delays_at(level).lock) } else { 0 }
    }

    pub fn resets_left(&self, rules: &Rules<'_>) -> Option<u32> {
        let LockDown::Extended(limit) = rules.lock_down else { return None };
        Some(limit.saturating_sub(self.resets_spent).into())
    }

    /// One tick at rest. Says whether the piece must lock.
    #[inline]
    pub(super) fn rest(&mut self, rules: &Rules<'_>, level: u32, tick: Resting) -> bool {
        self.touched_down = true;
        match rules.lock_down {
            _ if tick.soft_dropping && rules.soft_drop_locks => true,
            LockDown::OnBlockedFall => tick.fall_blocked,
            LockDown::Extended(limit) if self.resets_spent >= limit => true,
            lock_down => {
                if !tick.just_reset {
                    self.rested = self.rested.plus(rules.tick);
                }
                lock_down != LockDown::Never && self.rested >= rules.delays_at(level).lock
            }
        }
    }
}

/// Without a lock delay, it is gravity's next row that locks a resting piece, so gravity runs on.
pub(super) fn gravity_runs_at_rest(rules: &Rules<'_>) -> bool {
    rules.lock_down == LockDown::OnBlockedFall
}
