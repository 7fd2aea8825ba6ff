//! Soft drop: by an SDF, at an interval, instant, or as on the NES. And its points.
//!
//! The NES kind is `SoftDrop::Exclusive`. It shuts out shifts and is ended by them, must be pressed
//! anew for each piece, and usually goes with points that are paid at the lock.

use crate::board::Board;
use crate::divide::divide;
use crate::input::{Button, Input};
use crate::rules::{Correction, Handling, Rules, SoftDrop};
use crate::scoring::Scoring;
use crate::time::Span;

pub(super) const ALL_THE_WAY: u32 = Board::HEIGHT as u32;

/// What a soft drop asks for in one tick.
#[derive(Clone, Copy)]
pub(super) enum SoftFall {
    /// This many rows, or as many as gravity takes the piece if those are more.
    Rows(u32),
    /// Gravity times this soft drop factor.
    Sdf(u32),
}

/// While a soft drop with an interval of its own is held: the time since its last row, or under
/// `SoftDrop::Repeat` the time until its next. A soft drop that [locks once](locks_once) has no timer,
/// and here `Some` says that its press has locked a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SoftDropTimer(pub Option<Span>);

impl SoftDropTimer {
    /// `None` if the piece is not being soft dropped. `sideways` is whether left or right is held.
    #[inline]
    pub(super) fn run(
        &mut self,
        rules: &Rules<'_>,
        handling: &Handling,
        input: Input,
        sideways: bool,
    ) -> Option<SoftFall> {
        let (pressed, held) = (input.is_pressed(Button::SoftDrop), input.is_held(Button::SoftDrop));
        let (running, tick) = (self.0.take(), rules.tick);
        if !pressed && !held {
            return None;
        }
        if !pressed && running.is_some() && locks_once(rules, handling) {
            self.0 = running;
            return None;
        }
        let (interval, rows_on_press) = match handling.soft_drop {
            SoftDrop::Times(_) if pressed => return Some(SoftFall::Rows(1)),
            SoftDrop::Times(sdf) => return Some(SoftFall::Sdf(sdf)),
            SoftDrop::Instant => return Some(SoftFall::Rows(ALL_THE_WAY)),
            SoftDrop::Every(interval) => (interval, 1),
            SoftDrop::Repeat { delay, interval } => {
                let (rows, due_in) = if pressed {
                    (1, delay)
                } else {
                    count_down(running.unwrap_or(delay), tick, interval)
                };
                self.0 = held.then_some(due_in);
                return Some(SoftFall::Rows(rows));
            }
            SoftDrop::Exclusive(_) if sideways || (!pressed && running.is_none()) => return None,
            // A tap is over before the first interval is, so its row comes at once.
            SoftDrop::Exclusive(interval) => (interval, u32::from(!held)),
        };
        let (mut time, mut rows) = (Span::ZERO, rows_on_press);
        if !pressed {
            time = running.unwrap_or_default().plus(tick);
            rows = time.take_whole(interval, ALL_THE_WAY);
        }
        self.0 = held.then_some(time);
        Some(SoftFall::Rows(rows))
    }

    /// On the NES, a soft drop does not carry over to the next piece.
    #[inline]
    pub fn piece_locked(&mut self, rules: &Rules<'_>, handling: &Handling) {
        if matches!(handling.soft_drop, SoftDrop::Exclusive(_)) {
            self.0 = None;
        } else if locks_once(rules, handling) {
            self.0 = Some(Span::ZERO);
        }
    }

    /// One tick between two pieces. A new press is for the next piece.
    #[inline]
    pub fn wait(&mut self, rules: &Rules<'_>, handling: &Handling, input: Input) {
        if locks_once(rules, handling) && input.is_pressed(Button::SoftDrop) {
            self.0 = None;
        }
    }
}

/// Where a soft drop locks the piece, a high SDF would lock the next ones before the player can let go.
/// So there an SDF must be pressed anew for each piece.
#[inline]
fn locks_once(rules: &Rules<'_>, handling: &Handling) -> bool {
    rules.soft_drop_can_lock()
        && matches!(handling.soft_drop, SoftDrop::Times(_) | SoftDrop::Instant)
        && rules.has(Correction::OnePressOneLock)
}

/// The rows that come due within a tick, and the time from its end to the next one.
fn count_down(due_in: Span, tick: Span, interval: Span) -> (u32, Span) {
    if due_in > tick {
        return (0, due_in.minus(tick));
    }
    let mut since_row = tick.minus(due_in);
    (1 + since_row.take_whole(interval, ALL_THE_WAY), interval.minus(since_row))
}

/// On the NES, nothing shifts while soft drop is held.
pub(super) fn suspends_shifts(handling: &Handling, input: Input) -> bool {
    matches!(handling.soft_drop, SoftDrop::Exclusive(_)) && input.is_held(Button::SoftDrop)
}

/// On the NES, a press ends the opening delay before gravity is asked, even with left or right held.
pub(super) fn ends_opening_at_once(rules: &Rules<'_>, handling: &Handling, input: Input) -> bool {
    matches!(handling.soft_drop, SoftDrop::Exclusive(_))
        && input.is_pressed(Button::SoftDrop)
        && rules.has(Correction::FallOnOpeningPress)
}

/// The rows of an unbroken soft drop, under a scoring table that pays for them at the lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SoftDropPoints {
    pub unpaid_rows: u8,
}

impl SoftDropPoints {
    /// Notes rows of soft drop, and gives the points that are due at once. The NES counts the
    /// button's own `steps` instead, of which one may have been blocked.
    pub fn earn(&mut self, scoring: &Scoring<'_>, rows: u8, steps: Option<u32>) -> u64 {
        if scoring.soft_drop_paid_at_lock {
            let steps = steps.filter(|_| scoring.nes_soft_drop_points);
            let counted = steps.map_or(rows, |steps| steps.min(u32::from(rows) + 1) as u8);
            self.unpaid_rows = self.unpaid_rows.saturating_add(counted);
            return 0;
        }
        u64::from(rows) * u64::from(scoring.soft_drop)
    }

    /// Letting go of soft drop before the lock loses the points.
    #[inline]
    pub fn forfeit(&mut self) {
        self.unpaid_rows = 0;
    }

    pub fn due_at_lock(self, scoring: &Scoring<'_>, score: u64) -> u64 {
        let paid_rows = self.unpaid_rows.saturating_sub(scoring.nes_soft_drop_points.into());
        let points = u64::from(paid_rows) * u64::from(scoring.soft_drop);
        if scoring.nes_soft_drop_points && points > 0 {
            gain_on_the_nes(score, points)
        } else {
            points
        }
    }
}

/// The console keeps two decimal digits in the halves of a byte, and adds the points to the lowest
/// byte as if that were binary. A carry into the hundreds then wipes out the last digit.
fn gain_on_the_nes(score: u64, points: u64) -> u64 {
    let before = divide(score, 100).map_or(0, |(_, rest)| rest as u32);
    let sum = before / 10 * 16 + before % 10 + points.min(u16::MAX.into()) as u32;
    let after = sum / 16 * 10 + sum % 16;
    let after = if after >= 100 { after - after % 10 } else { after };
    after.saturating_sub(before).into()
}
