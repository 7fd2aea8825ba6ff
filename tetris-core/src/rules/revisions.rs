//! Corrections to the rules, and what each changed.
//!
//! A correction changes how a replay unfolds, so a replay plays under the revision that it was
//! recorded under. The way to that revision is to undo corrections, newest first, until the
//! fingerprint matches. That serves rules that a user has built from a preset as well.

use super::handling::Handling;
use super::options::{LockDown, SoftDrop};
use super::settings::Rules;
use crate::time::Span;

/// The revision with this number has this correction and all before it. Version 0.1.0 has
/// revision 0. Never renumber them.
#[derive(Clone, Copy)]
pub(crate) enum Correction {
    /// At 20G a piece falls between the repeated shifts of one tick, and so cannot fly over a gap.
    FallBetweenShifts = 1,
    /// The soft drop of `casual`, `basic` and `bomb` waits before it repeats.
    SoftDropWaits = 2,
    /// Before a clear that ends on a beat, the delay by row passes first.
    RowDelayBeforeClear = 3,
    /// A soft drop of the NES kind lets gravity act in the tick in which it ends the opening delay.
    FallOnOpeningPress = 4,
    /// `nes` has button priority and the console's soft drop points, and `arcade` turns before it
    /// shifts.
    OriginalInput = 5,
    /// With clutch, a lock that clears lines is no lock out.
    ClutchClear = 6,
    /// Where soft drop locks a piece, one press with an SDF locks one piece at most.
    OnePressOneLock = 7,
    /// An attack sets out at once, however many are on their way.
    NoWaitToTravel = 8,
    /// An attack never arrives before its time, however many are on their way.
    NoEarlyArrival = 9,
}

pub(super) const CURRENT_REVISION: u8 = Correction::NoEarlyArrival as u8;

pub(super) const CASUAL_SOFT_DROP: SoftDrop =
    SoftDrop::Repeat { delay: Span::millis(180), interval: Span::millis(75) };

impl Rules<'_> {
    /// How many [corrections](crate::manual::specification#revisions) are in force. That is all of them,
    /// except in the rules of a replay from before a correction that can affect it.
    pub const fn revision(&self) -> u32 {
        self.revision as u32
    }

    /// Whether a soft drop locks a piece that has landed, without a lock delay.
    #[inline]
    pub(crate) fn soft_drop_can_lock(&self) -> bool {
        self.soft_drop_locks || self.lock_down == LockDown::OnBlockedFall
    }

    #[inline]
    pub(crate) fn has(&self, correction: Correction) -> bool {
        self.revision >= correction as u8
    }

    /// These rules without their latest correction.
    pub(crate) fn earlier(&self) -> Option<Self> {
        let mut rules = Self { revision: self.revision.checked_sub(1)?, ..*self };
        if !rules.has(Correction::SoftDropWaits) && rules.handling.soft_drop == CASUAL_SOFT_DROP {
            rules.handling.soft_drop = SoftDrop::Every(Span::millis(75));
        }
        if !rules.has(Correction::OriginalInput) {
            rules.scoring.nes_soft_drop_points = false;
            if rules.has_corrected_input {
                (rules.button_priority, rules.turn_before_shift) = (false, false);
            }
        }
        Some(rules)
    }

    /// These rules without the corrections after this revision.
    #[cfg(feature = "playthrough")]
    pub(crate) fn at_revision(&self, revision: u32) -> Self {
        let mut revisions = core::iter::successors(Some(*self), Self::earlier);
        revisions.find(|rules| rules.revision() <= revision).unwrap_or(*self)
    }

    /// The corrections to the tick itself that are in force and can make a difference under these
    /// rules. A correction to a preset's settings shows in the fingerprint without this.
    pub(crate) fn corrections(&self) -> impl Iterator<Item = Correction> {
        let Handling { das, arr, soft_drop, .. } = self.handling;
        let shifts_twice_a_tick = arr < self.tick || (arr == self.tick && das.is_zero());
        let flies = shifts_twice_a_tick && self.gravity.reaches_twenty_g(self.tick);
        let waits_by_row =
            !self.clear_beat.is_zero() && self.are_by_row.iter().any(|extra| !extra.is_zero());
        let hangs = !self.opening_delay.is_zero() && matches!(soft_drop, SoftDrop::Exclusive(_));
        // One attack sets out in a tick, and twelve have a time of their own.
        let can_crowd = self.garbage_travel.units() > self.tick.units().saturating_mul(12);
        let corrections = [
            (Correction::FallBetweenShifts, flies),
            (Correction::RowDelayBeforeClear, waits_by_row),
            (Correction::FallOnOpeningPress, hangs),
            (Correction::ClutchClear, self.clutch && self.lock_out),
            (Correction::OnePressOneLock, self.soft_drop_can_lock()),
            (Correction::NoWaitToTravel, !self.garbage_travel.is_zero()),
            (Correction::NoEarlyArrival, can_crowd),
        ];
        corrections.into_iter().filter_map(|(correction, matters)| {
            (matters && self.has(correction)).then_some(correction)
        })
    }
}
