//! Gravity, from a row in many ticks up to 20G, and the opening delay that holds it back.

use crate::rules::{Correction, Rules, TWENTY_G};
use crate::time::Span;

/// What the SDF multiplies when gravity is off.
const NOMINAL_TIME_PER_ROW: Span = Span::seconds(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fall {
    /// Time towards the next row.
    pub progress: Span,
    /// The piece is the first of the game, and hangs in the opening delay.
    pub hanging: bool,
}

impl Fall {
    pub fn new(rules: &Rules<'_>, pieces_locked: u32, elapsed: Span) -> Self {
        Self { progress: Span::ZERO, hanging: pieces_locked == 0 && elapsed < rules.opening_delay }
    }

    /// Gravity above 1G acts on a piece as it appears, so that at 20G it is never seen in the air.
    pub fn rows_at_spawn(self, rules: &Rules<'_>, level: u32) -> u32 {
        let mut time = rules.tick;
        match rules.gravity.time_per_row(level) {
            Some(per_row) if per_row < time && !self.hanging => {
                take_rows(rules, &mut time, per_row)
            }
            _ => 0,
        }
    }

    /// 20G keeps a piece on the stack even while an ARR of zero takes it to the wall.
    pub fn rows_between_shifts(self, rules: &Rules<'_>, level: u32) -> u32 {
        let rows = self.rows_at_spawn(rules, level);
        if rows >= TWENTY_G && rules.has(Correction::FallBetweenShifts) { rows } else { 0 }
    }

    /// A tick of the opening delay, which a soft drop ends early.
    pub fn hang(&mut self, rules: &Rules<'_>, level: u32, elapsed: Span, soft_dropping: bool) {
        self.hanging = !soft_dropping && elapsed < rules.opening_delay;
        // The wait counts towards the first row, up to one tick short of it.
        let per_row = rules.gravity.time_per_row(level).unwrap_or_default();
        self.progress = self.progress.plus(rules.tick).min(per_row.minus(rules.tick));
    }

    /// The rows to fall in this tick. With an `sdf`, time passes that many times as fast.
    #[inline]
    pub fn rows_due(&mut self, rules: &Rules<'_>, level: u32, sdf: Option<u32>) -> u32 {
        let (per_row, time) = match (rules.gravity.time_per_row(level), sdf) {
            (per_row, Some(sdf)) => {
                (per_row.unwrap_or(NOMINAL_TIME_PER_ROW), rules.tick.times(sdf))
            }
            (Some(per_row), None) => (per_row, rules.tick),
            (None, None) => return 0,
        };
        self.progress = self.progress.plus(time);
        take_rows(rules, &mut self.progress, per_row)
    }

    /// One tick later, if gravity is on and no row is due in that tick.
    #[inline]
    pub fn within_a_row(self, rules: &Rules<'_>, level: u32) -> Option<Self> {
        let progress = self.progress.plus(rules.tick);
        let within = !self.hanging && progress < rules.gravity.time_per_row(level)?;
        within.then_some(Self { progress, ..self })
    }

    /// How much of the way to the next row has passed.
    pub fn percent(self, rules: &Rules<'_>, level: u32) -> u32 {
        let per_row = rules.gravity.time_per_row(level).filter(|_| !self.hanging);
        per_row.map_or(0, |per_row| self.progress.percent_of(per_row))
    }

    /// Makes the next row take its whole time.
    #[inline]
    pub fn restart(&mut self) {
        self.progress = Span::ZERO;
    }
}

/// Takes the time of whole rows out of `time`. 20G goes through a well of any height.
#[inline]
fn take_rows(rules: &Rules<'_>, time: &mut Span, per_row: Span) -> u32 {
    match time.take_whole(per_row, TWENTY_G) {
        TWENTY_G => TWENTY_G.max(rules.well.height() as u32),
        rows => rows,
    }
}
