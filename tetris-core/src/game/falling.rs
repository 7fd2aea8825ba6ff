//! Gravity, drops, and deciding when a piece locks.

use super::state::Active;
use super::tick::Tick;
use crate::board::Board;
use crate::input::Button;
use crate::piece::Piece;
use crate::rotation::Spin;
use crate::rules::{LockDown, SoftDrop};
use crate::time::Span;

/// The most rows that gravity takes a piece in one tick.
const FULL_GRAVITY: u32 = 20;
const ALL_THE_WAY: u32 = Board::HEIGHT as u32;
/// What a soft drop multiplies when there is no gravity.
const NOMINAL_GRAVITY: Span = Span::seconds(1);

impl<R> Tick<'_, R> {
    /// Moves the piece. Getting lower than ever starts lock down afresh.
    pub(super) fn relocate(&mut self, active: &mut Active, piece: Piece, spin: Spin) {
        (active.piece, active.spin) = (piece, spin);
        let bottom = self.rules.pieces.patch(piece).map_or(0, |patch| patch.bottom() as i8);
        if bottom < active.lowest {
            (active.lowest, active.resets_spent) = (bottom, 0);
            self.restart_lock_delay(active);
        }
    }

    pub(super) fn restart_lock_delay(&mut self, active: &mut Active) {
        active.rested = Span::ZERO;
        self.lock_delay_restarted = true;
    }

    /// Moves the piece down by rows that are known to be free.
    fn descend(&mut self, active: &mut Active, rows: u32) {
        if rows > 0 {
            self.events.rows_fallen = self.events.rows_fallen.saturating_add(rows as u8);
            self.relocate(active, active.piece.moved(0, -(rows as i32)), Spin::None);
        }
    }

    /// Moves the piece down by up to `rows`, for the points of a soft drop.
    pub(super) fn soft_drop(&mut self, active: &mut Active, rows: u32) {
        let rows = rows.min(self.room_below(active.piece));
        self.descend(active, rows);
        if self.rules.scoring.soft_drop_paid_at_lock {
            active.unpaid_rows = active.unpaid_rows.saturating_add(rows as u8);
        } else {
            self.award(u64::from(rows) * u64::from(self.rules.scoring.soft_drop));
        }
    }

    pub(super) fn sonic_drop(&mut self, active: &mut Active) {
        self.soft_drop(active, ALL_THE_WAY);
    }

    pub(super) fn hard_drop(&mut self, active: &mut Active) {
        let rows = self.room_below(active.piece);
        self.descend(active, rows);
        self.award(u64::from(rows) * u64::from(self.rules.scoring.hard_drop));
        self.events.hard_dropped = true;
    }

    /// Gravity of more than a row a tick acts on a piece as it appears.
    pub(super) fn fall_at_spawn(&mut self, active: &mut Active) {
        let mut time = self.rules.tick;
        let per_row = self.rules.gravity.time_per_row(self.game.tally.level);
        let room = self.room_below(active.piece);
        let fast = per_row.filter(|&per_row| per_row < time && !active.hanging);
        let rows = fast.map_or(0, |per_row| time.take_whole(per_row, FULL_GRAVITY));
        self.descend(active, rows.min(room));
        active.touched_down = rows >= room;
    }

    /// Applies soft drop and gravity, and says whether the piece must lock.
    #[inline]
    pub(super) fn fall(&mut self, active: &mut Active) -> bool {
        let soft_rows = self.soft_drop_due();
        let gravity_rows = self.gravity_due(active, soft_rows.is_some());
        let rows = soft_rows.unwrap_or(0).max(gravity_rows);
        let room = self.room_below(active.piece);
        if soft_rows.is_some() {
            self.soft_drop(active, rows);
        } else {
            active.unpaid_rows = 0;
            self.descend(active, rows.min(room));
        }
        if soft_rows > Some(gravity_rows) {
            active.fall = Span::ZERO;
        }
        rows >= room && self.rest(active, room == 0 && rows > 0, soft_rows.is_some())
    }

    /// The rows that soft drop asks for besides gravity, or `None` if it is not in use.
    #[inline]
    fn soft_drop_due(&mut self) -> Option<u32> {
        let pressed = self.input.is_pressed(Button::SoftDrop);
        let held = self.input.is_held(Button::SoftDrop);
        let keys = &mut self.game.keys;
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
    fn gravity_due(&mut self, active: &mut Active, soft_dropping: bool) -> u32 {
        let mut per_row = self.rules.gravity.time_per_row(self.game.tally.level);
        let mut time = self.rules.tick;
        if active.hanging {
            active.hanging = !soft_dropping && self.game.elapsed < self.rules.opening_delay;
            // The wait counts towards the first row, and no further.
            active.fall = active.fall.plus(time).min(per_row.unwrap_or_default().minus(time));
            return 0;
        }
        if let (true, SoftDrop::Times(factor)) = (soft_dropping, self.rules.soft_drop)
            && !self.input.is_pressed(Button::SoftDrop)
        {
            per_row = per_row.or(Some(NOMINAL_GRAVITY));
            time = time.times(factor);
        }
        let Some(per_row) = per_row else { return 0 };
        active.fall = active.fall.plus(time);
        active.fall.take_whole(per_row, FULL_GRAVITY)
    }

    /// Runs lock down for a piece that rests on something, and says whether it must lock.
    fn rest(&mut self, active: &mut Active, fall_blocked: bool, soft_dropping: bool) -> bool {
        active.touched_down = true;
        if soft_dropping && self.rules.soft_drop_locks {
            return true;
        }
        match self.rules.lock_down {
            LockDown::OnBlockedFall => return fall_blocked,
            LockDown::Extended(resets) if active.resets_spent >= resets => return true,
            _ => active.fall = Span::ZERO,
        }
        if !self.lock_delay_restarted {
            active.rested = active.rested.plus(self.rules.tick);
        }
        self.rules.lock_down != LockDown::Never && active.rested >= self.rules.lock_delay
    }
}
