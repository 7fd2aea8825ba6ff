//! From key events to the `Input` of each tick.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, Instant};

use tetris_core::{Button, Input};

/// How long systems wait before a held key repeats.
const REPEAT_DELAY: Range<Duration> = Duration::from_millis(180)..Duration::from_millis(750);
/// Their repeats come quicker than this, and a finger's taps do not.
const REPEAT_INTERVAL: Duration = Duration::from_millis(95);
/// Half a second's worth: more can only be a paste.
const MOST_WAITING_TAPS: usize = 30;

/// Until a release has been seen each key is a tap, and the system does the repeating. From then on
/// the engine knows what is held, and does it. What a terminal says about itself is no guide: some
/// claim the kitty protocol and send no releases.
#[derive(Default)]
pub struct Keyboard {
    held: Option<Input>,
    taps: Taps,
}

impl Keyboard {
    pub fn press(&mut self, button: Button, time: Instant) {
        match &mut self.held {
            Some(held) => held.set(button, true),
            None => self.taps.push(button, time),
        }
    }

    /// Any key's release counts as proof of releases, whether it is a button or not.
    pub fn release(&mut self, button: Option<Button>) {
        let held = self.held.get_or_insert(Input::NONE);
        if let Some(button) = button {
            held.set(button, false);
        }
    }

    pub fn release_all(&mut self) {
        *self = Self { held: self.held.map(|_| Input::NONE), taps: Taps::default() };
    }

    /// The input for one tick. Taps from before the first release still act, and act first.
    pub fn take(&mut self, has_piece: bool) -> Input {
        match &mut self.held {
            Some(held) if self.taps.waiting.is_empty() => held.take(),
            _ => self.taps.take(has_piece),
        }
    }
}

/// Whether holding a button's key goes on acting.
pub fn repeats(button: Button) -> bool {
    matches!(button, Button::Left | Button::Right | Button::SoftDrop)
}

/// Taps act one to a tick, so that keys which arrive together keep their number and their order.
#[derive(Default)]
struct Taps {
    waiting: VecDeque<Button>,
    last: Option<Tap>,
    /// A turn that was tapped between two pieces is held for the next, as initial rotation needs.
    early_turn: Option<Button>,
}

struct Tap {
    button: Button,
    time: Instant,
    /// It came after the system's delay, or in the quick run that follows.
    may_be_held: bool,
}

impl Taps {
    fn push(&mut self, button: Button, time: Instant) {
        let last = self.last.as_ref().filter(|last| last.button == button);
        let is_repeat = last.is_some_and(|l| l.may_be_held && time - l.time < REPEAT_INTERVAL);
        let follows_delay = last.is_some_and(|last| REPEAT_DELAY.contains(&(time - last.time)));
        self.last = Some(Tap { button, time, may_be_held: is_repeat || follows_delay });

        // Only moves repeat, and they must not pile up and go on after the key is let go.
        let room = if is_repeat { 2 * usize::from(repeats(button)) } else { MOST_WAITING_TAPS };
        if self.waiting.len() < room {
            self.waiting.push_back(button);
        }
    }

    fn take(&mut self, has_piece: bool) -> Input {
        let tap = self.waiting.pop_front();
        let turn = tap.filter(|tap| matches!(tap, Button::Clockwise | Button::CounterClockwise));
        self.early_turn = turn.or(self.early_turn).filter(|_| !has_piece);

        let mut input = Input::NONE;
        if let Some(turn) = self.early_turn {
            input.set(turn, true);
            _ = input.take();
        }
        if let Some(tap) = tap {
            input.tap(tap);
        }
        input
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::{Game, Orientation, Rules};

    use super::*;

    /// How often a button acts if its key arrives at these milliseconds, with a tick after each.
    fn presses(button: Button, times: &[u64]) -> usize {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        let acts = |&&time: &&u64| {
            keyboard.press(button, start + Duration::from_millis(time));
            keyboard.take(true).is_pressed(button)
        };
        times.iter().filter(acts).count()
    }

    #[test]
    fn the_systems_repeats_move_but_do_not_drop() {
        let held = [0, 400, 433, 466, 500, 533];
        assert_eq!(presses(Button::Left, &held), 6);
        assert_eq!(presses(Button::HardDrop, &held), 2);
        assert_eq!(presses(Button::HardDrop, &[0, 400, 520, 640]), 4);
    }

    #[test]
    fn keys_that_arrive_together_all_act_in_order() {
        let (mut keyboard, now) = (Keyboard::default(), Instant::now());
        let keys = [Button::Clockwise, Button::Clockwise, Button::Left, Button::HardDrop];
        keys.iter().for_each(|&button| keyboard.press(button, now));
        assert_eq!(keys.map(|_| keyboard.take(true)), keys.map(Input::from));
        assert_eq!(keyboard.take(true), Input::NONE);
    }

    #[test]
    fn a_tap_between_two_pieces_is_an_initial_rotation() {
        let rules = Rules::ARCADE;
        let (mut keyboard, mut game) = (Keyboard::default(), Game::new(&rules, 1));
        while game.piece().is_some() {
            game.advance(&rules, Button::SoftDrop.into());
        }
        keyboard.press(Button::Clockwise, Instant::now());
        while !game.advance(&rules, keyboard.take(game.piece().is_some())).spawned() {}
        assert_eq!(game.piece().unwrap().orientation(), Orientation::East);
        assert_eq!(keyboard.take(true), Input::NONE);
    }

    #[test]
    fn with_releases_a_key_is_held_until_it_is_let_go() {
        let mut keyboard = Keyboard::default();
        keyboard.release(None);
        keyboard.press(Button::Left, Instant::now());
        assert!(keyboard.take(true).is_pressed(Button::Left));
        assert!(keyboard.take(true).is_held(Button::Left));
        keyboard.release(Some(Button::Left));
        assert_eq!(keyboard.take(true), Input::NONE);
    }
}
