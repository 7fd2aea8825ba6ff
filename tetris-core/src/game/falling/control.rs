//! Moving the piece as the buttons and the rules ask.

use super::active::Active;
use super::auto_shift::{AutoShift, Shift};
use super::lock_down::{Resting, gravity_runs_at_rest};
use super::misdrop_guard::MisdropGuard;
use super::soft_drop::{
    ALL_THE_WAY, SoftDropTimer, SoftFall, ends_opening_at_once, suspends_shifts,
};
use crate::board::Board;
use crate::game::events::Events;
use crate::game::tally::Tally;
use crate::input::{Button, Buttons, Input};
use crate::moves::{Direction, Moved, Spin, rotate, shifted};
use crate::pieces::Turn;
use crate::rules::{Handling, Rules};
use crate::time::Span;

/// The piece during one tick, with all that moving it reads and changes.
pub(in crate::game) struct Control<'a> {
    pub rules: &'a Rules<'a>,
    pub handling: &'a Handling,
    pub guard: &'a MisdropGuard,
    pub board: &'a Board,
    pub active: &'a mut Active,
    pub tally: &'a mut Tally,
    pub events: &'a mut Events,
    pub elapsed: Span,
    /// The lock delay has started afresh in this tick.
    pub just_reset: bool,
}

impl Control<'_> {
    /// Shifts, turns and drops the piece for one tick, and says whether it must lock.
    #[inline]
    pub fn run(
        &mut self,
        input: Input,
        das: &mut AutoShift,
        soft_drop: &mut SoftDropTimer,
    ) -> bool {
        let (rules, handling) = (self.rules, self.handling);
        let turns = Button::TURNS.iter().any(|&(button, _)| input.is_pressed(button));
        if turns && rules.turn_before_shift {
            self.turns(input, das);
        }
        if !input.uses(Button::Left) && !input.uses(Button::Right) {
            *das = das.released();
        } else if suspends_shifts(handling, input) {
            das.follow_keys(rules, input);
        } else {
            das.run(rules, handling, input, |shift| self.auto_shift(shift));
        }
        if input.pressed() != Buttons::NONE {
            if turns && !rules.turn_before_shift {
                self.turns(input, das);
            }
            if input.is_pressed(Button::HardDrop) && !self.guard.is_up(handling, self.elapsed) {
                self.hard_drop();
                return true;
            } else if input.is_pressed(Button::SonicDrop) {
                self.soft_drop(ALL_THE_WAY, None);
            }
            if self.active.fall.hanging && ends_opening_at_once(rules, handling, input) {
                self.active.fall.hanging = false;
            }
        }
        self.fall(soft_drop.run(rules, handling, input, das.direction.is_some()))
    }

    fn turns(&mut self, input: Input, das: &mut AutoShift) {
        for &(button, turn) in &Button::TURNS {
            if input.is_pressed(button) {
                if self.turn(turn) {
                    self.events.facts.answer(button);
                }
                if self.events.turned() {
                    das.cut(self.handling);
                }
            }
        }
    }

    /// One tap of a button, with its points. A hard drop leaves the lock to the caller.
    pub fn tap(&mut self, button: Button) {
        match button {
            Button::SoftDrop => self.soft_drop(1, None),
            Button::SonicDrop => self.soft_drop(ALL_THE_WAY, None),
            Button::HardDrop => self.hard_drop(),
            Button::Left => _ = self.shift(Direction::Left),
            Button::Right => _ = self.shift(Direction::Right),
            _ => _ = button.turn().map(|turn| self.turn(turn)),
        }
    }

    /// Lets the piece fall a row by itself, which earns nothing.
    pub fn wait_a_row(&mut self) {
        self.descend(1);
    }

    /// Turns the piece, unless it is blocked or lock down forbids the kick. Says if it did.
    pub fn turn(&mut self, turn: Turn) -> bool {
        let Active { piece, lock_timer, .. } = self.active;
        let Some(rotated) = rotate(&self.rules.pieces, self.board, *piece, turn) else {
            return false;
        };
        if rotated.piece().y() > piece.y() && !lock_timer.allow_lift(self.rules) {
            return false;
        }
        self.events.facts.rotation = Some(rotated);
        self.steer(rotated.moved);
        true
    }

    pub fn fall_at_spawn(&mut self) {
        self.descend(self.active.fall.rows_at_spawn(self.rules, self.tally.level));
        self.active.lock_timer.touched_down = self.active.room == 0;
    }

    fn auto_shift(&mut self, Shift { direction, follows_a_repeat }: Shift) -> bool {
        if follows_a_repeat {
            self.descend(self.active.fall.rows_between_shifts(self.rules, self.tally.level));
        }
        self.shift(direction)
    }

    fn shift(&mut self, direction: Direction) -> bool {
        let Some(moved) = shifted(&self.rules.pieces, self.board, self.active.piece, direction)
        else {
            return false;
        };
        let facts = &mut self.events.facts;
        facts.shift = Some(direction);
        facts.answer(if direction == Direction::Left { Button::Left } else { Button::Right });
        self.steer(moved);
        true
    }

    fn steer(&mut self, moved: Moved) {
        self.just_reset |= self.active.lock_timer.move_reset(self.rules);
        self.arrive(moved);
    }

    /// Applies soft drop and gravity, and says whether the piece must lock.
    #[inline]
    fn fall(&mut self, soft_fall: Option<SoftFall>) -> bool {
        let (rules, level, soft_dropping) = (self.rules, self.tally.level, soft_fall.is_some());
        let (soft_rows, sdf) = match soft_fall {
            None => (0, None),
            Some(SoftFall::Rows(rows)) => (rows, None),
            Some(SoftFall::Sdf(sdf)) => (0, Some(sdf)),
        };
        let mut rows = 0;
        if self.active.fall.hanging {
            self.active.fall.hang(rules, level, self.elapsed, soft_dropping);
        } else {
            rows = self.active.fall.rows_due(rules, level, sdf);
        }
        // The faster of the two wins. They don't add up.
        if soft_rows > rows {
            rows = soft_rows;
            self.active.fall.restart();
        }

        let fall_blocked = rows > 0 && self.active.room == 0;
        if soft_dropping {
            self.soft_drop(rows, sdf.is_none().then_some(soft_rows));
        } else {
            self.active.soft_drop.forfeit();
            self.descend(rows);
        }
        if self.active.room > 0 {
            return false;
        }
        if !gravity_runs_at_rest(rules) {
            self.active.fall.restart();
        }
        let tick = Resting { fall_blocked, soft_dropping, just_reset: self.just_reset };
        self.active.lock_timer.rest(rules, level, tick)
    }

    /// `steps` are the rows that the button asked for by its own timer.
    fn soft_drop(&mut self, rows: u32, steps: Option<u32>) {
        let (rows, scoring) = (self.descend(rows), &self.rules.scoring);
        self.tally.award(self.active.soft_drop.earn(scoring, rows, steps), scoring);
    }

    fn hard_drop(&mut self) {
        self.events.facts.hard_drop_start = Some(self.active.piece);
        self.events.facts.answer(Button::HardDrop);
        let (rows, scoring) = (self.descend(ALL_THE_WAY), &self.rules.scoring);
        self.tally.award(u64::from(rows) * u64::from(scoring.hard_drop), scoring);
    }

    /// Moves the piece down by up to `rows`, and says by how many.
    #[inline]
    fn descend(&mut self, rows: u32) -> u8 {
        let Active { piece, room, .. } = *self.active;
        let rows = rows.min(room.into()) as u8;
        if rows > 0 {
            self.events.facts.rows_fallen = self.events.facts.rows_fallen.saturating_add(rows);
            let piece = piece.moved(0, -i32::from(rows));
            self.arrive(Moved { piece, spin: Spin::None, room: room - rows });
        }
        rows
    }

    #[inline]
    fn arrive(&mut self, Moved { piece, spin, room }: Moved) {
        self.events.facts.landed |= room == 0 && self.active.room > 0;
        (self.active.piece, self.active.spin, self.active.room) = (piece, spin, room);
        if let Some(def) = self.rules.pieces.get(piece.kind()) {
            self.active.shape = def.shape.signature(piece.orientation());
            self.just_reset |= self.active.lock_timer.step_reset(def.patch(piece).bottom() as i8);
        }
    }
}
