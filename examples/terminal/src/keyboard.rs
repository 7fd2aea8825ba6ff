//! From key events to the `Input` of each tick.

use std::ops::Range;
use std::time::{Duration, Instant};

use tetris_core::{Button, Input, InputQueue, Rules};

/// How long systems wait before a held key repeats.
const REPEAT_DELAY: Range<Duration> = Duration::from_millis(180)..Duration::from_millis(750);
/// Their repeats come quicker than this, and a finger's taps do not.
const REPEAT_INTERVAL: Duration = Duration::from_millis(95);

/// Until a release has been seen each key is a tap, and the system does the repeating. From then on
/// the engine knows what is held, and does it. What a terminal says about itself is no guide: some
/// claim the kitty protocol and send no releases.
#[derive(Default)]
pub struct Keyboard {
    queue: InputQueue,
    has_releases: bool,
    /// Whether the system has been seen to repeat a key, with no release so far.
    has_repeated: bool,
    last_tap: Option<Tap>,
    /// At most this many taps are still in the queue.
    backlog: u8,
    /// A turn that was tapped between two pieces is held for the next, as initial rotation needs.
    early_turn: Option<Button>,
}

struct Tap {
    button: Button,
    time: Instant,
    /// It came after the system's delay, or in the quick run that follows.
    may_be_held: bool,
}

impl Keyboard {
    pub fn press(&mut self, button: Button, time: Instant) {
        if self.has_releases {
            return self.queue.set(button, true);
        }
        let last = self.last_tap.as_ref().filter(|last| last.button == button);
        let is_repeat = last.is_some_and(|l| l.may_be_held && time - l.time < REPEAT_INTERVAL);
        let follows_delay = last.is_some_and(|last| REPEAT_DELAY.contains(&(time - last.time)));
        self.last_tap = Some(Tap { button, time, may_be_held: is_repeat || follows_delay });
        self.has_repeated |= is_repeat;

        // Only moves repeat, and they must not pile up and go on after the key is let go.
        if !is_repeat || (repeats(button) && self.backlog < 2) {
            self.queue.tap(button);
            self.backlog = self.backlog.saturating_add(1);
        }
    }

    /// Any key's release counts as proof of releases, whether it is a button or not.
    pub fn release(&mut self, button: Option<Button>) {
        self.has_releases = true;
        if let Some(button) = button {
            self.queue.set(button, false);
        }
    }

    pub fn release_all(&mut self) {
        let Self { has_releases, has_repeated, .. } = *self;
        *self = Self { has_releases, has_repeated, ..Self::default() };
    }

    /// Whether held keys repeat at the system's pace, and not by DAS and ARR.
    pub fn is_repeated_by_system(&self) -> bool {
        self.has_repeated && !self.has_releases
    }

    /// The input for one tick.
    pub fn take(&mut self, rules: &Rules<'_>, has_piece: bool) -> Input {
        let input = self.queue.take(rules);
        self.backlog = self.backlog.saturating_sub(1);

        let turns = [Button::CounterClockwise, Button::Clockwise];
        let turn = turns.into_iter().find(|&turn| input.is_pressed(turn));
        self.early_turn = turn.or(self.early_turn).filter(|_| !has_piece && !self.has_releases);
        let Some(turn) = self.early_turn else { return input };
        // Holding a button presses it too, so the hold comes first and that press is used up.
        let mut holding = Input::NONE;
        holding.set(turn, true);
        _ = holding.take();
        Button::ALL.iter().filter(|&&tap| input.is_pressed(tap)).for_each(|&tap| holding.tap(tap));
        holding
    }
}

/// Whether holding a button's key goes on acting.
pub fn repeats(button: Button) -> bool {
    matches!(button, Button::Left | Button::Right | Button::SoftDrop)
}

#[cfg(test)]
mod tests {
    use tetris_core::{Game, Orientation};

    use super::*;

    const RULES: &Rules<'_> = &Rules::GUIDELINE;

    /// How often a button acts if its key arrives at these milliseconds, with a tick after each.
    fn presses(button: Button, times: &[u64]) -> usize {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        let acts = |&&time: &&u64| {
            keyboard.press(button, start + Duration::from_millis(time));
            keyboard.take(RULES, true).is_pressed(button)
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
        let keys = [Button::HardDrop, Button::Clockwise, Button::Clockwise, Button::Left];
        keys.iter().for_each(|&button| keyboard.press(button, now));
        assert_eq!(keys.map(|_| keyboard.take(RULES, true)), keys.map(Input::from));
        assert_eq!(keyboard.take(RULES, true), Input::NONE);
    }

    #[test]
    fn a_tap_between_two_pieces_is_an_initial_rotation() {
        let rules = Rules::ARCADE;
        let (mut keyboard, mut game) = (Keyboard::default(), Game::new(&rules, 1));
        while game.piece().is_some() {
            game.advance(&rules, Button::SoftDrop.into());
        }
        keyboard.press(Button::Clockwise, Instant::now());
        while !game.advance(&rules, keyboard.take(&rules, game.piece().is_some())).spawned() {}
        assert_eq!(game.piece().unwrap().orientation(), Orientation::East);
        assert_eq!(keyboard.take(RULES, true), Input::NONE);
    }

    #[test]
    fn with_releases_a_key_is_held_until_it_is_let_go() {
        let mut keyboard = Keyboard::default();
        keyboard.release(None);
        keyboard.press(Button::Left, Instant::now());
        assert!(keyboard.take(RULES, true).is_pressed(Button::Left));
        assert!(keyboard.take(RULES, true).is_held(Button::Left));
        keyboard.release(Some(Button::Left));
        assert_eq!(keyboard.take(RULES, true), Input::NONE);
    }
}
