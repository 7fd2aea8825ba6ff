//! The order within a tick, and key repeat.

use tetris_core::Button::{self, *};
use tetris_core::Orientation::{East, North, South, West};
use tetris_core::{Events, Kicks, Kind, Piece, PieceDef, PieceSet, Rules, Shape, Span, Spin, Turn};

use crate::support::{Player, STILL, rows};

/// A T against the right wall, with seven columns to its left.
fn at_right_wall(rules: Rules<'_>) -> Player<'_> {
    let mut player = Player::new(rules, "", "TT");
    player.taps(&[Right; 4]);
    assert_eq!(player.piece().x(), 7);
    player
}

fn shifts_of_a_held_key(rules: Rules<'_>) -> Vec<u32> {
    let mut player = at_right_wall(rules);
    player.press(Left);
    player.ticks_when(100, Events::shifted)
}

#[test]
fn hold_comes_before_shifts_turns_and_drops() {
    let mut player = Player::new(STILL, "", "TJO");
    let events = player.chord(&[HardDrop, Clockwise, Left, Hold]);
    assert_eq!(events.lock().unwrap().piece(), Piece::new(Kind::J, East, 2, 0));
    assert_eq!(player.game.held(), Some(Kind::T));
}

#[test]
fn hold_and_turn_on_one_tick_turn_the_incoming_piece_once() {
    let mut player = Player::new(STILL, "", "TJ");
    player.chord(&[Hold, Clockwise]);
    assert_eq!(player.piece(), Piece::new(Kind::J, East, 3, 18));
}

#[test]
fn a_shift_comes_before_a_turn() {
    let mut player = at_right_wall(STILL);
    // Upright, it would have had room to shift.
    let events = player.chord(&[CounterClockwise, Right]);
    assert!(events.turned() && !events.shifted());
    assert_eq!(player.piece(), Piece::new(Kind::T, West, 7, 18));
}

#[test]
fn left_comes_before_right() {
    let mut player = at_right_wall(STILL);
    player.chord(&[Left, Right]);
    assert_eq!(player.piece().x(), 7);
}

#[test]
fn clockwise_comes_before_counter_clockwise_and_half() {
    // Each turn is possible only out of the orientation that the one before leaves.
    let kicks = Kicks::new(&[])
        .and_then(|kicks| kicks.with_tests(North, Turn::Clockwise, &[(-1, 0)]))
        .and_then(|kicks| kicks.with_tests(East, Turn::CounterClockwise, &[(-2, 0)]))
        .and_then(|kicks| kicks.with_tests(North, Turn::Half, &[(0, -4)]))
        .unwrap();
    let defs = [PieceDef::new(Shape::from_picture("#").unwrap()).with_kicks(&kicks)];
    let mut player = Player::new(STILL.with_pieces(PieceSet::new(&defs).unwrap()), "", "I");
    player.chord(&[HalfTurn, CounterClockwise, Clockwise]);
    assert_eq!(player.piece(), Piece::new(Kind::I, South, 4 - 3, 19 - 4));
}

#[test]
fn a_hard_drop_takes_the_place_of_the_other_drops() {
    let mut player = Player::new(STILL, "", "OO");
    player.chord(&[SoftDrop, SonicDrop, HardDrop]);
    assert_eq!(player.game.score(), 2 * 19);
}

#[test]
fn the_input_that_locks_a_piece_leaves_the_next_alone() {
    let mut player = Player::new(STILL, "", "TT");
    assert!(player.chord(&[Left, Clockwise, HardDrop]).spawned());
    assert_eq!(player.piece(), Piece::new(Kind::T, North, 3, 18));
}

#[test]
fn a_held_key_repeats_as_each_preset_says() {
    for (rules, ticks) in [
        (Rules::GUIDELINE, [1, 11, 13, 15, 17, 19, 21]),
        (Rules::MODERN, [1, 11, 13, 15, 17, 19, 21]),
        // 180 ms is 10.8 frames, and 75 ms is 4.5.
        (Rules::CASUAL, [1, 12, 17, 21, 26, 30, 35]),
        (Rules::BASIC, [1, 12, 17, 21, 26, 30, 35]),
        (Rules::NES, [1, 17, 23, 29, 35, 41, 47]),
        (Rules::ARCADE, [1, 15, 16, 17, 18, 19, 20]),
    ] {
        assert_eq!(shifts_of_a_held_key(rules), ticks, "{}", rules.name());
    }
}

#[test]
fn repeat_takes_the_same_time_at_other_tick_rates() {
    let fast = STILL.with_tick(Span::hertz(240)).unwrap();
    assert_eq!(shifts_of_a_held_key(fast), [1, 41, 49, 57, 65, 73, 81]);
    let exact = Rules::CASUAL.with_tick(Span::millis(15)).unwrap();
    assert_eq!(shifts_of_a_held_key(exact), [1, 13, 18, 23, 28, 33, 38]);
}

#[test]
fn a_short_interval_shifts_several_cells_in_a_tick() {
    for (interval, columns) in [(Span::hertz(120), [6, 6, 5, 3, 1]), (Span::ZERO, [6, 6, 0, 0, 0])]
    {
        let mut player = at_right_wall(STILL.with_repeat(Span::frames(2), interval));
        player.press(Left);
        for x in columns {
            player.tick();
            assert_eq!(player.piece().x(), x);
        }
    }
}

#[test]
fn the_later_direction_wins_and_then_the_other_resumes() {
    for (first, second, way) in [(Left, Right, -1), (Right, Left, 1)] {
        let mut player = Player::new(STILL, "", "O");
        player.press(first);
        player.wait(5);
        player.press(second);
        assert_eq!(player.ticks_when(13, Events::shifted), [1, 11, 13]);
        assert_eq!(player.piece().x(), 4 - 2 * way);
        player.release(second);
        assert_eq!(player.ticks_when(13, Events::shifted), [11, 13]);
        assert_eq!(player.piece().x(), 4);
    }
}

#[test]
fn a_tap_the_other_way_restarts_the_repeat_delay() {
    let mut player = at_right_wall(STILL);
    player.press(Left);
    player.wait(10);
    player.tap(Right);
    assert_eq!(player.piece().x(), 7);
    assert_eq!(player.ticks_when(12, Events::shifted), [10, 12]);
}

#[test]
fn right_repeats_when_both_go_down_at_once() {
    let mut player = Player::new(STILL, "", "O");
    player.press(Left);
    player.press(Right);
    player.wait(11);
    assert_eq!(player.piece().x(), 5);
}

#[test]
fn a_key_that_goes_down_and_up_between_two_ticks_acts_once() {
    let mut player = Player::new(STILL, "", "O");
    player.press(Left);
    player.release(Left);
    assert_eq!(player.ticks_when(30, Events::shifted), [1]);
}

#[test]
fn turns_hold_and_drops_never_repeat() {
    let mut player = Player::new(STILL, "", "TTTT");
    [Clockwise, Hold, SonicDrop, HardDrop].into_iter().for_each(|button| player.press(button));
    let acted = |events: &Events| events.turned() || events.held() || events.rows_fallen() > 0;
    assert_eq!(player.ticks_when(100, acted), [1]);
}

#[test]
fn a_repeat_that_meets_a_wall_stays_charged() {
    let mut player = Player::new(Rules::NES, "", "T");
    player.press(Right);
    player.wait(36);
    player.tap(Clockwise);
    assert_eq!(player.ticks_when(9, Events::shifted), [1]);
}

#[test]
fn a_wall_charge_skips_the_repeat_delay() {
    for (rules, tick) in [(Rules::NES, 1), (Rules::NES.with_wall_charge(false), 16)] {
        let mut player = at_right_wall(rules);
        player.press(Right);
        assert!(!player.tap(Clockwise).shifted());
        assert_eq!(player.until(Events::shifted), Some(tick));
    }
}

#[test]
fn a_button_that_is_off_does_nothing() {
    for &button in Button::ALL {
        let on = STILL.with_pieces(PieceSet::SRS_PLUS);
        for (rules, acts) in [(on, true), (on.with_button(button, false), false)] {
            let mut player = Player::new(rules, "", "TJ");
            let before = player.piece();
            player.press(button);
            player.wait(20);
            assert_eq!(
                (player.piece() != before, rules.allows(button)),
                (acts, acts),
                "{button:?}"
            );
        }
    }
}

#[test]
fn a_bar_may_stand_in_the_hidden_rows() {
    let mut player = Player::new(STILL, &rows("#########.", 19), "IO");
    assert!(player.tap(Clockwise).turned());
    assert_eq!(PieceSet::SRS.cells(player.piece()).map(|(_, y)| y).max(), Some(22));
    assert!(!player.game.is_over());
}

#[test]
fn the_arcade_bar_does_not_kick_off_a_wall() {
    let mut player = Player::new(Rules::ARCADE, "", "I");
    player.taps(&[Clockwise, Right, Right, Right, Right]);
    assert!(!player.tap(Clockwise).turned());
}

#[test]
fn a_shift_cancels_a_spin_and_a_failed_one_does_not() {
    let spin_after = |buttons: &[_]| {
        let mut player = Player::new(STILL, ".#########", "T");
        player.taps(&[Left, Left, Left, SonicDrop, Clockwise]);
        player.drop_after(buttons).clear().spin()
    };
    assert_eq!(spin_after(&[]), Spin::Mini);
    assert_eq!(spin_after(&[Left, Right, SoftDrop, SonicDrop]), Spin::Mini);

    // Turned flat under an overhang, with three corners filled.
    let nook = "
        ...#......
        ..........
        ...#.#....";
    let mut player = Player::new(STILL, nook, "T");
    player.taps(&[Clockwise, SonicDrop, CounterClockwise]);
    let mut shifted = player;
    assert_eq!(player.drop_after(&[]).clear().spin(), Spin::Mini);
    assert_eq!(shifted.drop_after(&[Right, Left]).clear().spin(), Spin::None);
}

#[test]
fn a_fall_cancels_a_spin() {
    for (floor, spin) in [("#.........", Spin::Mini), ("..........", Spin::None)] {
        let picture = format!(".#........\n..........\n..........\n{}", rows(floor, 18));
        let mut player = Player::new(STILL, &picture, "T");
        player.taps(&[Clockwise, Clockwise, Left, Left, Left, CounterClockwise]);
        assert_eq!(player.drop_after(&[]).clear().spin(), spin);
    }
}

#[test]
fn at_20g_a_piece_falls_between_repeated_shifts() {
    let gap = "
        ##..######
        ##..######";
    let rest_with_left_held = |level, das, arr| {
        let mut player =
            Player::new(Rules::MODERN.with_start_level(level).with_repeat(das, arr), gap, "O");
        player.press(Left);
        player.wait(10);
        (player.piece().x(), player.piece().y())
    };
    assert_eq!(rest_with_left_held(20, Span::frames(5), Span::ZERO), (2, 0));
    assert_eq!(rest_with_left_held(19, Span::frames(5), Span::millis(1)), (2, 0));
    assert_eq!(rest_with_left_held(20, Span::ZERO, Span::frames(1)), (2, 0));
    assert_eq!(rest_with_left_held(18, Span::frames(5), Span::ZERO), (0, 2), "11G is not 20G");
}
