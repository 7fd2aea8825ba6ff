//! Presses that come within one tick.

use proptest::collection::vec;
use proptest::prelude::*;
use tetris_core::Button::{Clockwise, HardDrop, Hold, Left, Right};
use tetris_core::{Button, Game, Gravity, Input, InputQueue, LockDown, Rules, RulesError};

use crate::properties::seeded;

const RULES: Rules = Rules::MODERN;

fn pressed(input: Input) -> Vec<Button> {
    Button::ALL.iter().copied().filter(|&button| input.is_pressed(button)).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_burst_of_taps_does_what_they_do_one_to_a_tick(taps in vec(prop::sample::select(Button::ALL), 0..32), turn_first: bool, priority: bool) {
        let rules = Rules::MODERN.with_gravity(Gravity::OFF).with_lock_down(LockDown::Never);
        let rules = rules.with_turn_before_shift(turn_first).with_button_priority(priority);
        let (mut queued, mut slow, mut keys) = (Game::new(&rules, 1), Game::new(&rules, 1), InputQueue::new());
        taps.iter().for_each(|&button| keys.tap(button));
        for &button in &taps {
            queued.advance(&rules, keys.take(&rules));
            slow.advance(&rules, button.into());
        }
        let seen = |game: &Game| (*game.field(), game.piece(), game.held(), game.score());
        prop_assert_eq!(seen(&queued), seen(&slow));
    }
}

#[test]
fn presses_in_the_order_of_a_tick_are_not_delayed() {
    let mut keys = InputQueue::new();
    [Hold, Left, Clockwise, HardDrop, Right].into_iter().for_each(|button| keys.set(button, true));
    assert_eq!(pressed(keys.take(&RULES)), [Left, HardDrop, Clockwise, Hold]);
    let next = keys.take(&RULES);
    assert!(pressed(next) == [Right] && next.is_held(Left) && next.is_held(Right));
}

#[test]
fn a_release_waits_behind_its_press_and_a_repeat_is_no_press() {
    let mut keys = InputQueue::new();
    for (button, down) in
        [(HardDrop, true), (HardDrop, true), (Left, true), (Left, false), (HardDrop, false)]
    {
        keys.set(button, down);
    }
    assert_eq!(pressed(keys.take(&RULES)), [HardDrop]);
    assert_eq!([keys.take(&RULES), keys.take(&RULES)], [Left.into(), Input::NONE]);
}

#[test]
fn a_flood_of_presses_leaves_no_key_stuck() {
    let mut keys = InputQueue::new();
    keys.set(Right, true);
    keys.set(Right, false);
    (0..1000).for_each(|index| keys.set(Left, index % 2 == 0));
    assert_eq!(pressed(keys.take(&RULES)), [Left, Right]);
    assert_eq!((0..17).map(|_| keys.take(&RULES)).last(), Some(Input::NONE));
}

#[test]
fn a_button_is_read_from_its_name_however_that_is_spelt() {
    for &button in Button::ALL {
        let name = button.to_string();
        for text in [
            format!("{button:?}"),
            name.to_uppercase().replace(' ', "_"),
            format!("\u{feff}{name}\r\n"),
            name,
        ] {
            assert_eq!(text.parse(), Ok(button), "{text:?}");
        }
    }
    assert_eq!(
        ["CCW", "180"].map(str::parse),
        [Ok(Button::CounterClockwise), Ok(Button::HalfTurn)]
    );
    assert_eq!(["", "drop", "lef"].map(str::parse::<Button>), [Err(RulesError::UnknownButton); 3]);
}
