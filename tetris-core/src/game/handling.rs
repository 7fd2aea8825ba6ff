//! Shifts, key repeat and turns.

use super::state::Active;
use super::tick::Tick;
use crate::input::Button;
use crate::piece::{Piece, Turn};
use crate::rotation::{Direction, Spin, rotate, shift};
use crate::rules::{LockDown, SoftDrop};

const SIDES: [(Button, Direction); 2] =
    [(Button::Left, Direction::Left), (Button::Right, Direction::Right)];

/// Kicks that lift a piece in mid-air could outrun gravity for ever, so they run out.
const MAX_LIFTS: u8 = 64;

impl<R> Tick<'_, R> {
    /// Notes which direction repeats: the one pressed last, and the other once that is let go.
    /// Says whether it has changed.
    #[inline]
    fn steer(&mut self) -> bool {
        let before = self.game.keys.direction;
        let held = SIDES.iter().copied().rev().filter(|&(button, _)| self.input.is_held(button));
        let fresh = held.clone().find(|&(button, _)| self.input.is_pressed(button));
        let kept = held.clone().find(|&(_, direction)| Some(direction) == before);
        let direction = fresh.or(kept).or(held.clone().next()).map(|(_, direction)| direction);
        self.game.keys.direction = direction;
        fresh.is_some() || direction != before
    }

    /// Follows left and right between two pieces.
    pub(super) fn charge(&mut self) {
        let changed = self.steer();
        let (rules, keys) = (self.rules, &mut self.game.keys);
        if !rules.charge_in_delays || keys.direction.is_none() {
            return;
        }
        // A full charge is due at the end of the first tick with a piece, not at its start.
        let charged = keys.repeat_in.minus(rules.tick).max(keys.repeat_in.min(rules.tick));
        keys.repeat_in = if changed { rules.repeat_delay } else { charged };
    }

    #[inline]
    pub(super) fn move_sideways(&mut self, active: &mut Active) {
        let changed = self.steer();
        let exclusive = matches!(self.rules.soft_drop, SoftDrop::Exclusive(_));
        if exclusive && self.input.is_held(Button::SoftDrop) {
            return;
        }
        let direction = self.game.keys.direction;
        if let Some(direction) = direction {
            if changed {
                self.game.keys.repeat_in = self.rules.repeat_delay;
            } else if !SIDES.iter().any(|&(button, _)| self.input.is_pressed(button)) {
                self.repeat(active, direction);
            }
        }
        for (button, side) in SIDES {
            if self.input.is_pressed(button) {
                let blocked = !self.shift(active, side);
                let charged = blocked && self.rules.wall_charge;
                self.game.keys.repeat_in =
                    if charged { self.rules.tick } else { self.rules.repeat_delay };
            }
        }
    }

    fn repeat(&mut self, active: &mut Active, direction: Direction) {
        let (mut time, mut due) = (self.rules.tick, self.game.keys.repeat_in);
        while time >= due {
            if !self.shift(active, direction) {
                self.game.keys.repeat_in = self.rules.tick;
                return;
            }
            (time, due) = (time.minus(due), self.rules.repeat_interval);
        }
        self.game.keys.repeat_in = due.minus(time);
    }

    pub(super) fn shift(&mut self, active: &mut Active, direction: Direction) -> bool {
        let moved = shift(&self.rules.pieces, self.game.board(), active.piece, direction);
        if let Some(piece) = moved {
            self.events.shifted = true;
            self.manoeuvre(active, piece, Spin::None);
        }
        moved.is_some()
    }

    pub(super) fn turn(&mut self, active: &mut Active, turn: Turn) {
        let Some(rotated) = rotate(&self.rules.pieces, self.game.board(), active.piece, turn)
        else {
            return;
        };
        let limited = !matches!(self.rules.lock_down, LockDown::Infinite | LockDown::Never);
        if limited && rotated.piece().y() > active.piece.y() {
            if active.lifts >= MAX_LIFTS {
                return;
            }
            active.lifts += 1;
        }
        self.events.turned = true;
        self.manoeuvre(active, rotated.piece(), rotated.spin());
    }

    /// Takes a shift or turn that succeeded, and lets lock down know.
    fn manoeuvre(&mut self, active: &mut Active, piece: Piece, spin: Spin) {
        let restarts = match self.rules.lock_down {
            LockDown::Extended(resets) => active.touched_down && active.resets_spent < resets,
            LockDown::Infinite => true,
            _ => false,
        };
        if restarts {
            active.resets_spent = active.resets_spent.saturating_add(1);
            self.restart_lock_delay(active);
        }
        self.relocate(active, piece, spin);
    }
}
