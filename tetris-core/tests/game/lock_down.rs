//! When a resting piece locks.

use tetris_core::Button::{self, *};
use tetris_core::{
    Events, Gravity, Kicks, LockDown, Orientation, PieceDef, PieceSet, Rules, Shape, Span,
};

use crate::support::{Player, STILL, fell, locked};

const LEDGE: &str = "....##....";

fn landed<'a>(rules: Rules<'a>, picture: &str, queue: &str) -> Player<'a> {
    let mut player = Player::new(rules, picture, queue);
    player.tap(SonicDrop);
    player
}

/// Taps the buttons in turn, one every 20 ticks, and gives the tick of the lock.
fn stall(mut player: Player<'_>, buttons: [Button; 2]) -> Option<usize> {
    (1..3000).find(|tick| {
        locked(&if tick % 20 == 0 { player.tap(buttons[tick / 20 % 2]) } else { player.tick() })
    })
}

#[test]
fn a_piece_locks_after_resting_for_the_delay() {
    for (rules, tick) in [
        (Rules::GUIDELINE, 30),
        (Rules::MODERN, 30),
        (Rules::ARCADE, 30),
        (STILL.with_tick(Span::hertz(240)).unwrap(), 120),
        (STILL.with_lock_delay(Span::millis(51)), 4),
    ] {
        assert_eq!(landed(rules, "", "O").until(locked), Some(tick));
    }
}

#[test]
fn without_a_delay_or_resets_a_piece_locks_on_contact() {
    for rules in [STILL.with_lock_delay(Span::ZERO), STILL.with_lock_down(LockDown::Extended(0))] {
        let mut player = Player::new(rules, "", "O");
        assert!(!locked(&player.tap(SoftDrop)) && locked(&player.tap(SonicDrop)));
    }
}

#[test]
fn each_mode_gives_shifts_and_turns_their_due() {
    for (mode, tick) in [
        (LockDown::Extended(15), Some(15 * 20)),
        (LockDown::Extended(3), Some(3 * 20)),
        (LockDown::Classic, Some(30)),
        (LockDown::Infinite, None),
        (LockDown::Never, None),
    ] {
        let player = landed(STILL.with_lock_down(mode), "", "O");
        assert_eq!(stall(player, [Left, Right]), tick, "{mode:?}");
        assert_eq!(stall(player, [Clockwise, CounterClockwise]), tick, "{mode:?}");
    }
    assert_eq!(stall(landed(Rules::GUIDELINE, "", "O"), [Left, Right]), Some(300));
    assert_eq!(stall(landed(Rules::ARCADE, "", "O"), [Left, Right]), Some(30));
}

#[test]
fn a_reset_refills_the_whole_delay() {
    for (mode, tick) in [
        (LockDown::Extended(15), Some(30)),
        (LockDown::Infinite, Some(30)),
        (LockDown::Never, None),
    ] {
        let mut player = landed(STILL.with_lock_down(mode), "", "O");
        player.wait(29);
        player.tap(Left);
        assert_eq!(player.until(locked), tick);
    }
}

#[test]
fn failed_shifts_and_turns_reset_nothing() {
    let player = landed(STILL, "...#..#...", "O");
    assert_eq!(stall(player, [HalfTurn, Left]), Some(30));
}

#[test]
fn moves_before_the_first_touch_are_free() {
    let mut player = Player::new(STILL, "", "O");
    player.taps(&[[Left, Right]; 20].concat());
    player.taps(&[SonicDrop]);
    assert_eq!(stall(player, [Left, Right]), Some(300));
}

#[test]
fn moves_are_free_until_the_piece_slides_onto_a_ledge() {
    let mut player = Player::new(STILL, "...#......", "O");
    player.taps(&[SoftDrop; 18]);
    player.taps(&[[Right, Left]; 10].concat());
    assert!(!locked(&player.tap(Left)));
    assert_eq!(stall(player, [Clockwise, CounterClockwise]), Some(300));
}

#[test]
fn a_piece_that_spawns_on_the_stack_has_touched_down() {
    let gravity = Gravity::linear(Span::ZERO, Span::ZERO, Span::ZERO);
    let one_reset = STILL.with_lock_down(LockDown::Extended(1));
    assert!(locked(&Player::new(one_reset.with_gravity(gravity), "", "O").tap(Left)));
}

#[test]
fn sliding_over_a_gap_runs_the_resets_out() {
    let mut player = landed(STILL, "....#.....", "O");
    // Every second shift is into the air, and the last too.
    assert!(!locked(&player.taps(&[[Right, Left]; 7].concat())));
    assert!(!locked(&player.tap(Right)));
    assert!(locked(&player.tap(Left)));
}

#[test]
fn moves_after_the_last_reset_leave_no_trace() {
    let mut player = landed(STILL.with_lock_down(LockDown::Extended(1)), "....#.....", "O");
    player.tap(Right);
    let mut idle = player;
    player.taps(&[Right, Left]);
    idle.wait(2);
    assert_eq!(player.game, idle.game);
}

#[test]
fn getting_lower_gives_the_resets_back() {
    let mut player = landed(STILL, LEDGE, "O");
    player.taps(&[[Left, Right]; 6].concat());
    player.taps(&[Left, Left, SoftDrop]);
    assert_eq!(stall(player, [Right, Left]), Some(300));
}

#[test]
fn landing_at_the_old_height_gives_nothing_back() {
    let mut player = landed(STILL, "", "T");
    // The first turn kicks it up off the floor, and the second leaves it in the air.
    let hop = [Clockwise, CounterClockwise, SonicDrop];
    assert!(!locked(&player.taps(&[hop; 7].concat())));
    assert!(locked(&player.tap(Clockwise)));
}

#[test]
fn the_delay_pauses_in_the_air_and_restarts_lower_down() {
    let mut player = landed(STILL.with_lock_down(LockDown::Classic), "....#.....", "O");
    player.wait(20);
    player.tap(Right);
    player.wait(100);
    let mut lower = player;
    player.tap(Left);
    assert_eq!(player.until(locked), Some(9));
    lower.tap(SoftDrop);
    assert_eq!(lower.until(locked), Some(30));
}

#[test]
fn gravity_starts_afresh_off_a_ledge() {
    let mut player = landed(Rules::GUIDELINE, "....#.....", "O");
    player.wait(20);
    player.tap(Right);
    assert_eq!(player.until(fell), Some(59));
}

#[test]
fn without_lock_delay_a_blocked_fall_locks() {
    for (rules, tick) in [(Rules::CASUAL, 47), (Rules::BOMB, 47), (Rules::BASIC, 35)] {
        let mut player = landed(rules, "", "O");
        assert!(locked(&{ player }.tap(SoftDrop)));
        assert_eq!(stall(player, [Left, Right]), Some(tick));
        assert_eq!(player.until(locked), Some(tick as u32));
    }
    // Eighteen rows to the floor, and one more that is blocked.
    let nes = Rules::NES.with_opening_delay(Span::ZERO);
    assert_eq!(Player::new(nes, "", "O").until(locked), Some(19 * 48));
}

#[test]
fn soft_drop_locks_on_contact_only_where_the_rules_say() {
    for (rules, tick) in [(Rules::ARCADE, 18), (Rules::ARCADE.with_soft_drop_lock(false), 48)] {
        let mut player = Player::new(rules, "", "O");
        player.press(SoftDrop);
        assert_eq!(player.until(locked), Some(tick));
    }
}

#[test]
fn kicks_lift_a_piece_64_times_unless_stalling_is_allowed() {
    let upwards = Kicks::new(&[(0, 1)]).unwrap();
    let sideways = Kicks::NONE;
    for (kicks, mode, turns) in [
        (&upwards, LockDown::Extended(15), 64),
        (&upwards, LockDown::Classic, 64),
        (&upwards, LockDown::Infinite, 100),
        (&upwards, LockDown::Never, 100),
        (&sideways, LockDown::Classic, 100),
    ] {
        let defs = [PieceDef::new(Shape::from_picture("#").unwrap()).with_kicks(kicks)];
        let rules = STILL.with_pieces(PieceSet::new(&defs).unwrap()).with_lock_down(mode);
        let mut player = Player::new(rules.with_lock_delay(Span::seconds(9)), "", "I");
        let events = [(); 100].map(|()| player.chord(&[Clockwise, SoftDrop]));
        assert_eq!(events.into_iter().filter(Events::turned).count(), turns, "{mode:?}");
        assert_eq!(player.piece().orientation(), Orientation::North);
    }
}
