//! DAS and ARR: a held left or right shifts once, waits for the DAS, then repeats at the ARR.
//! And the DAS cut, which holds back a key that has run into a wall.

use crate::input::{Button, Buttons, Input};
use crate::moves::Direction;
use crate::rules::{Handling, Rules};
use crate::time::Span;

const SIDES: [(Button, Direction); 2] =
    [(Button::Left, Direction::Left), (Button::Right, Direction::Right)];

/// One column to the side.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub direction: Direction,
    /// The key has repeated in this tick already.
    pub follows_a_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AutoShift {
    /// Left or right: the one that repeats.
    pub direction: Option<Direction>,
    /// Time until it does. DAS is fully charged when this is one tick or less.
    pub due_in: Span,
    /// Its last shift was blocked. This is noted only under a DAS cut.
    pub blocked: bool,
}

impl AutoShift {
    pub fn new(rules: &Rules<'_>) -> Self {
        Self { direction: None, due_in: rules.handling.das, blocked: false }
    }

    /// After a tick without left or right.
    #[inline]
    pub fn released(self) -> Self {
        Self { direction: None, blocked: false, ..self }
    }

    /// One tick later, if no button acts in it: none matters, or just the one that waits to repeat.
    #[inline(always)]
    pub fn without_a_shift(self, rules: &Rules<'_>, input: Input) -> Option<Self> {
        if input.is_idle() {
            return Some(self.released());
        }
        let button = if self.direction? == Direction::Left { Button::Left } else { Button::Right };
        let waits = input.only(rules.buttons)
            == Input::new(Buttons::NONE.with(button, true), Buttons::NONE);
        (waits && self.due_in > rules.tick)
            .then(|| Self { due_in: self.due_in.minus(rules.tick), ..self })
    }

    /// Notes which direction repeats: the one pressed last, and the other once that is let go.
    /// Says whether DAS must start over.
    pub fn follow_keys(&mut self, rules: &Rules<'_>, input: Input) -> bool {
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
        let (is_fresh, has_changed) = (fresh_left || fresh_right, self.direction != before);
        self.blocked &= !is_fresh && !has_changed;
        is_fresh || (has_changed && !rules.button_priority)
    }

    /// After a spawn or a turn.
    #[inline]
    pub fn cut(&mut self, handling: &Handling) {
        if self.blocked {
            self.due_in = self.due_in.max(handling.das_cut);
        }
    }

    /// A key that is down as the handling changes waits no longer than the new one would make it.
    pub fn adopt(&mut self, handling: &Handling) {
        if self.direction.is_some() {
            self.due_in = self.due_in.min(handling.das.max(handling.arr).max(handling.das_cut));
        }
    }

    /// One tick between two pieces, where DAS may charge though there is nothing to shift.
    pub fn charge(&mut self, rules: &Rules<'_>, handling: &Handling, input: Input) {
        let starts_over = self.follow_keys(rules, input);
        if rules.charge_in_delays && self.direction.is_some() {
            // Stopping a tick short makes the next piece's first tick shift it once, not twice.
            let full_charge = self.due_in.min(rules.tick);
            let charged = self.due_in.minus(rules.tick).max(full_charge);
            self.due_in = if starts_over { handling.das } else { charged };
        }
    }

    /// One tick with a piece. `shift` moves it by one column, and says whether it could.
    pub(super) fn run(
        &mut self,
        rules: &Rules<'_>,
        handling: &Handling,
        input: Input,
        mut shift: impl FnMut(Shift) -> bool,
    ) {
        let starts_over = self.follow_keys(rules, input);
        if let Some(direction) = self.direction {
            if starts_over {
                self.due_in = handling.das;
            } else if !SIDES.iter().any(|&(button, _)| input.is_pressed(button)) {
                return self.repeat(rules, handling, direction, shift);
            }
        }
        for (button, side) in SIDES {
            if input.is_pressed(button) {
                let blocked = !shift(Shift { direction: side, follows_a_repeat: false });
                self.note_blocked(handling, blocked && self.direction == Some(side));
                self.due_in = if blocked && rules.wall_charge { rules.tick } else { handling.das };
            }
        }
    }

    /// Shifts as often as is due within the tick: with an ARR of zero, until the piece is blocked.
    fn repeat(
        &mut self,
        rules: &Rules<'_>,
        handling: &Handling,
        direction: Direction,
        mut shift: impl FnMut(Shift) -> bool,
    ) {
        let (mut time_left, mut follows_a_repeat) = (rules.tick, false);
        while time_left >= self.due_in {
            let blocked = !shift(Shift { direction, follows_a_repeat });
            self.note_blocked(handling, blocked);
            if blocked {
                // DAS stays charged against a wall, and tries again in the next tick.
                self.due_in = rules.tick;
                return;
            }
            (time_left, self.due_in) = (time_left.minus(self.due_in), handling.arr);
            follows_a_repeat = true;
        }
        self.due_in = self.due_in.minus(time_left);
    }

    fn note_blocked(&mut self, handling: &Handling, blocked: bool) {
        self.blocked = blocked && !handling.das_cut.is_zero();
    }
}
