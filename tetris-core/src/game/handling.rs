//! The player's buttons: shifts, key repeat and turns.

use super::control::Control;
use super::state::Keys;
use crate::input::{Button, Buttons, Input};
use crate::moves::{Direction, Spin, drop_distance, rotate};
use crate::pieces::{Piece, Turn};
use crate::rules::{LockDown, Rules, SoftDrop};

const SIDES: [(Button, Direction); 2] =
    [(Button::Left, Direction::Left), (Button::Right, Direction::Right)];

/// Kicks that lift a piece in mid-air could outrun gravity for ever, so they run out.
const MAX_LIFTS: u8 = 64;

impl Keys {
    /// Notes which direction repeats: the one pressed last, and the other once that is let go.
    /// Says whether it has changed.
    fn steer(&mut self, input: Input) -> bool {
        let before = self.direction;
        let (left, right) = (input.is_held(Button::Left), input.is_held(Button::Right));
        let fresh_left = left && input.is_pressed(Button::Left);
        let fresh_right = right && input.is_pressed(Button::Right);
        let left_wins = !fresh_right && (fresh_left || before == Some(Direction::Left));
        self.direction = if left && (left_wins || !right) {
            Some(Direction::Left)
        } else {
            right.then_some(Direction::Right)
        };
        fresh_left || fresh_right || self.direction != before
    }

    /// Follows left and right between two pieces.
    pub(super) fn charge(&mut self, rules: &Rules<'_>, input: Input) {
        let changed = self.steer(input);
        if rules.charge_in_delays && self.direction.is_some() {
            // A full charge is due at the end of the first tick with a piece, not at its start.
            let charged = self.repeat_in.minus(rules.tick).max(self.repeat_in.min(rules.tick));
            self.repeat_in = if changed { rules.repeat_delay } else { charged };
        }
    }
}

impl Control<'_> {
    /// Shifts, turns and drops the piece for one tick, and says whether it must lock.
    #[inline]
    pub(super) fn run(&mut self) -> bool {
        if self.input.uses(Button::Left) || self.input.uses(Button::Right) {
            self.move_sideways();
        } else {
            self.keys.direction = None;
        }
        if self.input.pressed() != Buttons::NONE {
            for (button, turn) in Button::TURNS {
                if self.input.is_pressed(button) {
                    self.turn(turn);
                }
            }
            if self.input.is_pressed(Button::HardDrop) {
                self.hard_drop();
                return true;
            } else if self.input.is_pressed(Button::SonicDrop) {
                self.sonic_drop();
            }
        }
        self.fall()
    }

    fn move_sideways(&mut self) {
        let changed = self.keys.steer(self.input);
        let exclusive = matches!(self.rules.soft_drop, SoftDrop::Exclusive(_));
        if exclusive && self.input.is_held(Button::SoftDrop) {
            return;
        }
        let direction = self.keys.direction;
        if let Some(direction) = direction {
            if changed {
                self.keys.repeat_in = self.rules.repeat_delay;
            } else if !SIDES.iter().any(|&(button, _)| self.input.is_pressed(button)) {
                self.repeat(direction);
            }
        }
        for (button, side) in SIDES {
            if self.input.is_pressed(button) {
                let blocked = !self.shift(side);
                let charged = blocked && self.rules.wall_charge;
                self.keys.repeat_in =
                    if charged { self.rules.tick } else { self.rules.repeat_delay };
            }
        }
    }

    fn repeat(&mut self, direction: Direction) {
        let (mut time, mut due) = (self.rules.tick, self.keys.repeat_in);
        while time >= due {
            if !self.shift(direction) {
                self.keys.repeat_in = self.rules.tick;
                return;
            }
            (time, due) = (time.minus(due), self.rules.repeat_interval);
        }
        self.keys.repeat_in = due.minus(time);
    }

    pub(super) fn shift(&mut self, direction: Direction) -> bool {
        let piece = self.active.piece.moved(if direction == Direction::Left { -1 } else { 1 }, 0);
        let room = drop_distance(&self.rules.pieces, self.board, piece);
        if let Some(room) = room {
            self.events.shifted = true;
            self.manoeuvre(piece, Spin::None, room as u8);
        }
        room.is_some()
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let Some(rotated) = rotate(&self.rules.pieces, self.board, self.active.piece, turn) else {
            return;
        };
        let limited = !matches!(self.rules.lock_down, LockDown::Infinite | LockDown::Never);
        if limited && rotated.piece().y() > self.active.piece.y() {
            if self.active.lifts >= MAX_LIFTS {
                return;
            }
            self.active.lifts += 1;
        }
        self.events.turned = true;
        self.manoeuvre(rotated.piece(), rotated.spin(), rotated.room);
    }

    /// Takes a shift or turn that succeeded, and lets lock down know.
    fn manoeuvre(&mut self, piece: Piece, spin: Spin, room: u8) {
        let restarts = match self.rules.lock_down {
            LockDown::Extended(resets) => {
                self.active.touched_down && self.active.resets_spent < resets
            }
            LockDown::Infinite => true,
            _ => false,
        };
        if restarts {
            self.active.resets_spent = self.active.resets_spent.saturating_add(1);
            self.restart_lock_delay();
        }
        self.arrive(piece, spin, room);
    }
}
