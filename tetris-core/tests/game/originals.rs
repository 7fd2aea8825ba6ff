//! Where `nes` and `arcade` take their input as the originals do. `tests/nes_games.rs` has whole games.

use tetris_core::Button::{Clockwise, CounterClockwise, Left, Right, SoftDrop};
use tetris_core::{Edit, Events, Input, InputQueue, Orientation, Rules};

use crate::support::{Player, fell, locked, rows};

#[test]
fn in_the_arcade_a_turn_comes_before_the_shift_of_the_same_frame() {
    for (rules, x) in [(Rules::ARCADE, 6), (Rules::ARCADE.with_turn_before_shift(false), 7)] {
        let mut player = Player::new(rules, "", "T");
        player.taps(&[Clockwise, Right, Right, Right, Right, Right]);
        assert_eq!(player.piece().x(), 8);
        player.chord(&[Left, CounterClockwise]);
        assert_eq!((player.piece().orientation(), player.piece().x()), (Orientation::North, x));
    }
}

#[test]
fn a_queue_keeps_a_synchro_move_in_one_frame_and_parts_buttons_that_would_cancel() {
    let first_tick = |rules, buttons: [_; 2]| {
        let mut keys = InputQueue::new();
        buttons.into_iter().for_each(|button| keys.tap(button));
        keys.take(&rules) != Input::from(buttons[0])
    };
    assert!(
        first_tick(Rules::ARCADE, [Clockwise, Left])
            && !first_tick(Rules::ARCADE, [Left, Clockwise])
    );
    assert!(first_tick(Rules::MODERN, [Left, Right]) && !first_tick(Rules::NES, [Left, Right]));
    assert!(!first_tick(Rules::NES, [Clockwise, CounterClockwise]));
}

#[test]
fn on_the_nes_right_wins_over_left_and_clockwise_over_the_other_turn() {
    let mut player = Player::new(Rules::NES, "", "T");
    player.press(Right);
    player.tick();
    player.press(Left);
    player.chord(&[Clockwise, CounterClockwise]);
    assert_eq!((player.piece().orientation(), player.piece().x()), (Orientation::East, 6));

    player.wait(10);
    player.release(Right);
    assert_eq!((player.until(Events::shifted), player.piece().x()), (Some(6), 5));
}

#[test]
fn on_the_nes_down_ends_the_opening_wait_with_a_row_if_one_is_due() {
    for (wait, first_row) in [(0, 3), (60, 1)] {
        let mut player = Player::new(Rules::NES, "", "T");
        player.wait(wait);
        player.press(SoftDrop);
        assert_eq!(player.until(fell), Some(first_row));
    }
}

#[test]
fn on_the_nes_a_clear_waits_out_its_height_before_it_runs_to_the_beat() {
    // The pivot locks on row 3, which adds 2 frames.
    let stack = "####..####\n".to_owned() + &rows("####.#####", 2);
    let mut player = Player::new(Rules::NES, &stack, "OO");
    player.press(SoftDrop);
    let lock = player.until(locked).unwrap();
    let clear = player.until(|events| !events.collapsed().is_empty()).unwrap();
    assert!((19..23).contains(&clear) && (lock + clear).is_multiple_of(4));
    assert_eq!(player.until(Events::spawned), Some(10));
}

#[test]
fn on_the_nes_soft_drop_points_are_added_in_binary() {
    for (rows_of_stack, before, after) in
        [(13, 0, 5), (13, 7, 12), (0, 0, 12), (6, 7, 13), (13, 198, 200)]
    {
        let mut player = Player::new(Rules::NES, &rows("....#.....", rows_of_stack), "OO");
        player.edit(Edit::AddScore(before));
        player.press(SoftDrop);
        player.until(locked);
        assert_eq!(player.game.score(), after, "from {before}, over {rows_of_stack} rows");
    }
}
