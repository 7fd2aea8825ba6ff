//! Gravity, drops, and deciding when a piece locks.

use super::control::Control;
use super::state::Active;
use crate::board::Board;
use crate::input::Button;
use crate::moves::Spin;
use crate::rules::{LockDown, SoftDrop};
use crate::time::Span;

/// The most rows that gravity takes a piece in one tick.
const FULL_GRAVITY: u32 = 20;
const ALL_THE_WAY: u32 = Board::HEIGHT as u32;
/// What a soft drop multiplies when there is no gravity.
const NOMINAL_GRAVITY: Span = Span::seconds(1);

impl Control<'_> {
    /// Moves the piece down by rows that are known to be free.
    #[inline]
    fn descend(&mut self, rows: u32) {
        if rows > 0 {
            self.events.rows_fallen = self.events.rows_fallen.saturating_add(rows as u8);
            let Active { piece, room, .. } = *self.active;
            self.arrive(
                piece.moved(0, -(rows as i32)),
                Spin::None,
                room.saturating_sub(rows as u8),
            );
        }
    }

    /// Moves the piece down by up to `rows`, for the points of a soft drop.
    pub(super) fn soft_drop(&mut self, rows: u32) {
        let rows = rows.min(u32::from(self.active.room));
        self.descend(rows);
        if self.rules.scoring.soft_drop_paid_at_lock {
            self.active.unpaid_rows = self.active.unpaid_rows.saturating_add(rows as u8);
        } else {
            self.tally.award(
                u64::from(rows) * u64::from(self.rules.scoring.soft_drop),
                &self.rules.scoring,
            );
        }
    }

    pub(super) fn sonic_drop(&mut self) {
        self.soft_drop(ALL_THE_WAY);
    }

    pub(super) fn hard_drop(&mut self) {
        let rows = u32::from(self.active.room);
        self.descend(rows);
        self.tally
            .award(u64::from(rows) * u64::from(self.rules.scoring.hard_drop), &self.rules.scoring);
        self.events.hard_dropped = true;
    }

    /// Gravity of more than a row a tick acts on a piece as it appears.
    pub(super) fn fall_at_spawn(&mut self) {
        let mut time = self.rules.tick;
        let per_row = self.rules.gravity.time_per_row(self.tally.level);
        let room = u32::from(self.active.room);
        let fast = per_row.filter(|&per_row| per_row < time && !self.active.hanging);
        let rows = fast.map_or(0, |per_row| time.take_whole(per_row, FULL_GRAVITY));
        self.descend(rows.min(room));
        self.active.touched_down = rows >= room;
    }

    /// Applies soft drop and gravity, and says whether the piece must lock.
    #[inline]
    pub(super) fn fall(&mut self) -> bool {
        let soft_rows = self.soft_drop_due();
        let gravity_rows = self.gravity_due(soft_rows.is_some());
        let rows = soft_rows.unwrap_or(0).max(gravity_rows);
        let room = u32::from(self.active.room);
        if soft_rows.is_some() {
            self.soft_drop(rows);
        } else {
            self.active.unpaid_rows = 0;
            self.descend(rows.min(room));
        }
        if soft_rows > Some(gravity_rows) {
            self.active.fall = Span::ZERO;
        }
        rows >= room && self.rest(room == 0 && rows > 0, soft_rows.is_some())
    }

    /// The rows that soft drop asks for besides gravity, or `None` if it is not in use.
    #[inline]
    fn soft_drop_due(&mut self) -> Option<u32> {
        let pressed = self.input.is_pressed(Button::SoftDrop);
        let held = self.input.is_held(Button::SoftDrop);
        let keys = &mut *self.keys;
        let running = keys.soft_drop.take();
        if !pressed && !held {
            return None;
        }
        let (interval, rows_on_press) = match self.rules.soft_drop {
            SoftDrop::Times(_) => return Some(pressed.into()),
            SoftDrop::Instant => return Some(ALL_THE_WAY),
            SoftDrop::Every(interval) => (interval, 1),
            SoftDrop::Exclusive(_) if keys.direction.is_some() => return None,
            SoftDrop::Exclusive(_) if !pressed && running.is_none() => return None,
            SoftDrop::Exclusive(interval) => (interval, u32::from(!held)),
        };
        let mut time = Span::ZERO;
        if !pressed {
            time = running.unwrap_or_default().plus(self.rules.tick);
        }
        let rows = if pressed { rows_on_press } else { time.take_whole(interval, ALL_THE_WAY) };
        keys.soft_drop = held.then_some(time);
        Some(rows)
    }

    /// The rows that gravity asks for, sped up by a soft drop that multiplies it.
    #[inline]
    fn gravity_due(&mut self, soft_dropping: bool) -> u32 {
        let mut per_row = self.rules.gravity.time_per_row(self.tally.level);
        let mut time = self.rules.tick;
        if self.active.hanging {
            self.active.hanging = !soft_dropping && self.elapsed < self.rules.opening_delay;
            // The wait counts towards the first row, and no further.
            self.active.fall =
                self.active.fall.plus(time).min(per_row.unwrap_or_default().minus(time));
            return 0;
        }
        if let (true, SoftDrop::Times(factor)) = (soft_dropping, self.rules.soft_drop)
            && !self.input.is_pressed(Button::SoftDrop)
        {
            per_row = per_row.or(Some(NOMINAL_GRAVITY));
            time = time.times(factor);
        }
        let Some(per_row) = per_row else { return 0 };
        self.active.fall = self.active.fall.plus(time);
        self.active.fall.take_whole(per_row, FULL_GRAVITY)
    }

    /// Runs lock down for a piece that rests on something, and says whether it must lock.
    fn rest(&mut self, fall_blocked: bool, soft_dropping: bool) -> bool {
        self.active.touched_down = true;
        if soft_dropping && self.rules.soft_drop_locks {
            return true;
        }
        match self.rules.lock_down {
            LockDown::OnBlockedFall => return fall_blocked,
            LockDown::Extended(resets) if self.active.resets_spent >= resets => return true,
            _ => self.active.fall = Span::ZERO,
        }
        if !self.lock_delay_restarted {
            self.active.rested = self.active.rested.plus(self.rules.tick);
        }
        self.rules.lock_down != LockDown::Never && self.active.rested >= self.rules.lock_delay
    }
}
