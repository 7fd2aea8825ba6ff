//! Keeping the order of presses that come within one tick.

use heapless::Deque;

use crate::input::{Button, Input};
use crate::rules::Rules;

const CAPACITY: usize = 32;

/// An [`Input`] that keeps the order of presses.
///
/// Within a tick the buttons act in an order of their own, so a hard drop and then Left would drop
/// one column to the left. This holds such a press back for the next tick, with all that follows
/// it. Presses that the tick takes in their order anyway are not delayed.
///
/// ```
/// # use tetris_core::{Button, InputQueue, Rules};
/// let mut keys = InputQueue::new();
/// keys.tap(Button::HardDrop);
/// keys.tap(Button::Left);
/// assert_eq!(keys.take(&Rules::MODERN), Button::HardDrop.into());
/// assert_eq!(keys.take(&Rules::MODERN), Button::Left.into());
/// ```
///
/// Up to 32 presses and releases can wait. Beyond that the oldest join the next tick.
#[derive(Clone, Debug, Default)]
pub struct InputQueue {
    /// The next tick's input so far.
    next: Input,
    waiting: Deque<(Button, Change), CAPACITY>,
    /// The keys as they are now, after all that waits.
    latest: Input,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Down,
    Up,
    Tap,
}

impl InputQueue {
    /// Nothing is held or pressed.
    pub const fn new() -> Self {
        Self { next: Input::NONE, waiting: Deque::new(), latest: Input::NONE }
    }

    /// As [`Input::set`].
    pub fn set(&mut self, button: Button, down: bool) {
        if down != self.latest.is_held(button) {
            self.latest.set(button, down);
            self.push(button, if down { Change::Down } else { Change::Up });
        }
    }

    /// As [`Input::tap`].
    pub fn tap(&mut self, button: Button) {
        self.push(button, Change::Tap);
    }

    /// The input for one tick: as many of the presses as it takes in the order in which they came.
    ///
    /// ```
    /// # use tetris_core::{Button, InputQueue, Rules};
    /// let mut keys = InputQueue::new();
    /// for button in [Button::Left, Button::Left, Button::HardDrop] {
    ///     keys.tap(button);
    /// }
    /// assert_eq!(keys.take(&Rules::MODERN), Button::Left.into());
    /// let second = keys.take(&Rules::MODERN);
    /// assert!(second.is_pressed(Button::Left) && second.is_pressed(Button::HardDrop));
    /// ```
    #[must_use = "the presses are gone unless the result is stepped"]
    pub fn take(&mut self, rules: &Rules<'_>) -> Input {
        while let Some(&(button, change)) = self.waiting.front()
            && (change == Change::Up || self.acts_last(rules, button))
        {
            self.apply_oldest();
        }
        self.next.take()
    }

    /// Whether the button would act after every press that the next tick has.
    fn acts_last(&self, rules: &Rules<'_>, button: Button) -> bool {
        let mut pressed =
            Button::ALL.iter().filter(|&&other| self.next.only(rules.buttons).is_pressed(other));
        pressed.all(|&other| other != Button::HardDrop && rank(rules, other) < rank(rules, button))
    }

    fn push(&mut self, button: Button, change: Change) {
        if self.waiting.is_full() {
            self.apply_oldest();
        }
        _ = self.waiting.push_back((button, change));
    }

    fn apply_oldest(&mut self) {
        match self.waiting.pop_front() {
            Some((button, Change::Tap)) => self.next.tap(button),
            Some((button, change)) => self.next.set(button, change == Change::Down),
            None => {}
        }
    }
}

/// When a button acts within a tick, as the manual lists it. Of two with the same rank,
/// only one would act.
fn rank(rules: &Rules<'_>, button: Button) -> u8 {
    let (shifts, turns) = if rules.turn_before_shift { (4, 1) } else { (1, 4) };
    let second = u8::from(!rules.button_priority);
    match button {
        Button::Hold => 0,
        Button::Left => shifts,
        Button::Right => shifts + second,
        Button::Clockwise => turns,
        Button::CounterClockwise => turns + second,
        Button::HalfTurn => turns + 2,
        Button::SonicDrop | Button::HardDrop => 7,
        Button::SoftDrop => 8,
    }
}
