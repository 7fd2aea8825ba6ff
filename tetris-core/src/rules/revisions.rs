//! Corrections to the rules, and what each changed.
//!
//! A correction changes how a replay unfolds, so a replay plays under the revision that it was
//! recorded under. The way to that revision is to undo corrections, newest first, until the
//! fingerprint matches. That serves rules that a user has built from a preset as well.

use super::handling::Handling;
use super::options::SoftDrop;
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
}

pub(super) const CURRENT_REVISION: u8 = Correction::SoftDropWaits as u8;

pub(super) const CASUAL_SOFT_DROP: SoftDrop =
    SoftDrop::Repeat { delay: Span::millis(180), interval: Span::millis(75) };

impl Rules<'_> {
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
        Some(rules)
    }

    /// The corrections to the tick itself that are in force and can make a difference under these
    /// rules. A correction to a preset's settings shows in the fingerprint without this.
    pub(crate) fn corrections(&self) -> impl Iterator<Item = Correction> {
        let Handling { das, arr, .. } = self.handling;
        let shifts_twice_a_tick = arr < self.tick || (arr == self.tick && das.is_zero());
        let flies = shifts_twice_a_tick && self.gravity.reaches_twenty_g(self.tick);
        [(Correction::FallBetweenShifts, flies)].into_iter().filter_map(|(correction, matters)| {
            (matters && self.has(correction)).then_some(correction)
        })
    }
}
