//! Gravity and the three drops.

use tetris_core::Button::{Clockwise, HardDrop, Hold, Left, SoftDrop as Down, SonicDrop};
use tetris_core::{Events, Gravity, PieceSet, Rules, Scoring, SoftDrop, Span, constant};

use crate::support::{Player, STILL, fell, locked};

const HIGH: PieceSet = constant!(PieceSet::SRS.with_spawn_offset(18));

fn falls_with_down_held(rules: Rules<'_>, ticks: u32) -> Vec<u32> {
    let mut player = Player::new(rules, "", "OO");
    player.press(Down);
    player.ticks_when(ticks, fell)
}

fn with_soft_drop(soft_drop: SoftDrop) -> Rules<'static> {
    STILL.with_soft_drop(soft_drop).unwrap()
}

fn every(time: Span) -> Gravity<'static> {
    Gravity::linear(time, Span::ZERO, time)
}

#[test]
fn guideline_gravity_follows_its_formula_up_to_level_20() {
    for rules in [Rules::GUIDELINE, Rules::MODERN, Rules::PENTOMINO] {
        for level in (0..30).chain([u32::MAX]) {
            let n = f64::from(level.clamp(1, 20) - 1);
            let micros = ((0.8 - 0.007 * n).powf(n) * 1e6).round() as u32;
            assert_eq!(rules.gravity().time_per_row(level), Some(Span::micros(micros)), "{level}");
        }
    }
}

#[test]
fn linear_gravity_gains_a_step_each_level_down_to_its_floor() {
    for (rules, first, step, floor) in
        [(Rules::CASUAL, 800, 40, 40), (Rules::BOMB, 800, 40, 40), (Rules::BASIC, 600, 1, 50)]
    {
        for level in (0..700).chain([u32::MAX]) {
            let millis = (first - step * (i64::from(level) - 1).max(0)).max(floor) as u32;
            assert_eq!(rules.gravity().time_per_row(level), Some(Span::millis(millis)));
        }
    }
}

#[test]
fn nes_gravity_takes_whole_frames() {
    let slow = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    for (level, frames) in (0..).zip(slow.into_iter().chain([2; 10]).chain([1; 3])) {
        let rules = Rules::NES.with_start_level(level).with_opening_delay(Span::ZERO);
        let ticks = Player::new(rules, "", "O").ticks_when(3 * frames, fell);
        assert_eq!(ticks, [frames, 2 * frames, 3 * frames], "level {level}");
    }
}

#[test]
fn arcade_gravity_is_rows_in_256_frames() {
    #[rustfmt::skip]
    let speeds = [
        (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64),
        (100, 80), (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64),
        (233, 96), (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512),
        (330, 768), (360, 1024), (400, 1280), (420, 1024), (450, 768), (500, 5120),
    ];
    for level in 0..1000 {
        let (_, rows) = speeds.into_iter().rfind(|&(from, _)| from <= level).unwrap();
        let row = Rules::ARCADE.gravity().time_per_row(level).unwrap().to_duration();
        assert_eq!((256.0 / 60.0 / row.as_secs_f64()).round(), f64::from(rows), "level {level}");
    }
}

#[test]
fn every_preset_falls_at_the_pace_of_its_curve() {
    for (preset, level) in Rules::PRESETS.iter().flat_map(|r| (0..520).map(move |l| (r, l))) {
        let rules = preset.with_start_level(level).with_opening_delay(Span::ZERO);
        let row = rules.gravity().time_per_row(level).unwrap().to_duration().as_secs_f64();
        let mut player = Player::new(rules.with_pieces(HIGH), "", "O");
        let start = player.piece().y();
        for tick in 1..=70 {
            player.tick();
            let rows = (f64::from(tick) / 60.0 / row + 1e-4) as i32;
            let expected = (start - rows.min(20 * tick)).max(0);
            assert_eq!(player.piece().y(), expected, "{} level {level}", rules.name());
            if expected == 0 {
                break;
            }
        }
    }
}

#[test]
fn gravity_carries_its_remainder_at_any_tick_rate() {
    let second_level = Rules::GUIDELINE.with_start_level(2);
    assert_eq!(Player::new(second_level, "", "O").ticks_when(150, fell), [48, 96, 143]);
    let fast = second_level.with_tick(Span::hertz(240)).unwrap();
    assert_eq!(Player::new(fast, "", "O").ticks_when(600, fell), [191, 381, 571]);
}

#[test]
fn gravity_above_a_row_a_tick_acts_at_the_spawn_and_stops_at_20() {
    for (time, at_spawn, a_tick) in
        [(Span::frames(1), 0, 1), (Span::hertz(120), 2, 2), (Span::ZERO, 20, 17)]
    {
        let mut player = Player::new(STILL.with_pieces(HIGH).with_gravity(every(time)), "", "O");
        assert_eq!(player.piece().y(), 37 - at_spawn);
        assert_eq!(player.tick().rows_fallen(), a_tick);
        assert_eq!(player.game.score(), 0);
    }
}

#[test]
fn the_first_drop_is_free_and_can_be_switched_off() {
    let player = Player::new(STILL, "", "O");
    assert_eq!((player.piece().y(), player.game.score()), (19, 0));
    let rules = STILL.with_pieces(PieceSet::SRS.with_first_drop(false));
    let mut player = Player::new(rules, "", "O");
    assert_eq!((player.until(fell), player.piece().y()), (None, 20));
}

#[test]
fn the_first_nes_piece_hangs_for_96_frames() {
    assert_eq!(Player::new(Rules::NES, "", "O").ticks_when(200, fell), [97, 145, 193]);
    let fastest = Rules::NES.with_start_level(29);
    assert_eq!(Player::new(fastest, "", "O").ticks_when(99, fell), [97, 98, 99]);
}

#[test]
fn a_short_opening_delay_counts_towards_the_first_row() {
    let rules = Rules::GUIDELINE.with_opening_delay(Span::frames(10));
    assert_eq!(Player::new(rules, "", "O").until(fell), Some(60));
}

#[test]
fn soft_drop_ends_the_opening_delay_and_later_pieces_have_none() {
    let rules = STILL.with_gravity(every(Span::ZERO)).with_opening_delay(Span::seconds(9));
    let mut player = Player::new(rules, "", "OO");
    player.wait(5);
    assert_eq!(player.piece().y(), 19);
    let mut dropped = player;
    assert_eq!((player.tap(Down).rows_fallen(), player.tick().rows_fallen()), (1, 18));
    dropped.tap(HardDrop);
    assert_eq!(dropped.piece().y(), 2);
}

#[test]
fn a_piece_from_hold_hangs_only_within_the_opening_delay() {
    let rules = STILL.with_gravity(every(Span::hertz(120))).with_opening_delay(Span::frames(2));
    for (wait, rows) in [(0, 0), (1, 4)] {
        let mut player = Player::new(rules, "", "OO");
        player.wait(wait);
        assert_eq!(player.tap(Hold).rows_fallen(), rows);
    }
}

#[test]
fn soft_drop_is_a_row_on_the_press_and_then_a_multiple_of_gravity() {
    assert_eq!(falls_with_down_held(Rules::GUIDELINE, 10), [1, 4, 7, 10]);
    assert_eq!(falls_with_down_held(STILL, 10), [1, 4, 7, 10]);
    assert_eq!(falls_with_down_held(with_soft_drop(SoftDrop::Times(6)), 21), [1, 11, 21]);
    let quick = STILL.with_gravity(every(Span::frames(40)));
    assert_eq!(falls_with_down_held(quick, 7), [1, 3, 5, 7]);
    let fast = Rules::GUIDELINE.with_tick(Span::hertz(240)).unwrap();
    assert_eq!(falls_with_down_held(fast, 25), [1, 13, 25]);
}

#[test]
fn a_tap_of_soft_drop_is_one_row_and_restarts_gravity() {
    for rules in [Rules::GUIDELINE, Rules::CASUAL, Rules::NES, Rules::ARCADE] {
        let mut player = Player::new(rules.with_opening_delay(Span::ZERO), "", "O");
        let first_row = { player }.until(fell);
        player.wait(20);
        assert_eq!(player.tap(Down).rows_fallen(), 1);
        assert_eq!(player.until(fell), first_row, "{}", rules.name());
    }
}

#[test]
fn soft_drop_may_have_an_interval_of_its_own() {
    let every = with_soft_drop(SoftDrop::Every(Span::millis(75)));
    assert_eq!(falls_with_down_held(every, 19), [1, 6, 10, 15, 19]);
    assert_eq!(falls_with_down_held(Rules::ARCADE, 3), [1, 2, 3]);
    assert_eq!(falls_with_down_held(Rules::NES, 7), [3, 5, 7]);
}

#[test]
fn the_casual_soft_drop_waits_180_ms_and_then_repeats_every_75() {
    for rules in [Rules::CASUAL, Rules::BASIC, Rules::BOMB] {
        assert_eq!(falls_with_down_held(rules, 30), [1, 12, 17, 21, 26, 30], "{}", rules.name());
    }
}

#[test]
fn a_soft_drop_may_repeat_several_times_a_tick() {
    let rows = |interval| {
        let repeat = SoftDrop::Repeat { delay: Span::frames(2), interval };
        let mut player = Player::new(with_soft_drop(repeat), "", "O");
        player.press(Down);
        [(); 5].map(|()| player.tick().rows_fallen())
    };
    assert_eq!(rows(Span::millis(10)), [1, 0, 1, 1, 2]);
    assert_eq!(rows(Span::ZERO), [1, 0, 18, 0, 0]);
}

#[test]
fn soft_drop_never_slows_gravity() {
    let rules = with_soft_drop(SoftDrop::Every(Span::frames(1)));
    let mut player = Player::new(rules.with_gravity(every(Span::hertz(100))), "", "O");
    player.press(Down);
    assert_eq!([(); 6].map(|()| player.tick().rows_fallen()), [1, 2, 2, 1, 2, 2]);
}

#[test]
fn instant_soft_drop_and_sonic_drop_land_without_locking() {
    for (rules, button) in [(with_soft_drop(SoftDrop::Instant), Down), (STILL, SonicDrop)] {
        let mut player = Player::new(rules.with_pieces(HIGH), "", "O");
        let events = player.tap(button);
        assert_eq!((events.rows_fallen(), events.lock(), events.hard_dropped()), (37, None, false));
        assert_eq!(player.game.score(), 37);
    }
}

#[test]
fn hard_drop_locks_at_once() {
    let mut player = Player::new(STILL, "....#.....", "OO");
    let events = player.tap(HardDrop);
    assert!(events.hard_dropped());
    assert_eq!((events.rows_fallen(), events.lock().unwrap().piece().y()), (18, 1));
}

#[test]
fn drops_score_by_the_row_at_any_level() {
    let scoring = Scoring::GUIDELINE.with_soft_drop(3).with_hard_drop(100);
    let mut player = Player::new(STILL.with_scoring(scoring).with_start_level(5), "", "OO");
    player.taps(&[Down, Down, HardDrop]);
    assert_eq!(player.game.score(), 2 * 3 + 17 * 100);
    player.taps(&[SonicDrop, Down, HardDrop]);
    assert_eq!(player.game.score(), 1706 + 17 * 3);
}

#[test]
fn nes_soft_drop_and_shifts_exclude_each_other() {
    let mut player = Player::new(Rules::NES, "", "O");
    player.press(Down);
    player.wait(3);
    player.press(Left);
    assert_eq!(player.ticks_when(20, |events| events.shifted() || fell(events)), []);
    player.release(Left);
    assert_eq!(player.ticks_when(20, fell), []);
}

#[test]
fn a_first_shift_that_nes_soft_drop_swallows_waits_for_the_repeat_delay() {
    let mut player = Player::new(Rules::NES, "", "O");
    player.press(Down);
    player.press(Left);
    player.tick();
    player.release(Down);
    assert_eq!(player.until(Events::shifted), Some(16));
}

#[test]
fn only_nes_soft_drop_is_pressed_anew_for_each_piece() {
    for (rules, tick) in [(Rules::NES, 48), (Rules::ARCADE, 1), (Rules::GUIDELINE, 3)] {
        let mut player = Player::new(rules, "", "OO");
        player.press(Down);
        player.until(Events::spawned);
        assert_eq!(player.until(fell), Some(tick), "{}", rules.name());
    }
}

#[test]
fn soft_drop_that_is_paid_at_the_lock_pays_for_the_last_unbroken_hold() {
    let scoring = Scoring::NONE.with_soft_drop(3).with_soft_drop_paid_at_lock(true);
    let mut player = Player::new(Rules::NES.with_scoring(scoring), "", "OO");
    player.press(Down);
    player.wait(11);
    player.release(Down);
    player.tap(Clockwise);
    player.press(Down);
    player.wait(28);
    assert_eq!((player.piece().y(), player.game.score()), (0, 0));
    assert_eq!(player.until(locked), Some(1));
    assert_eq!(player.game.score(), 3 * 13);
}

#[test]
fn one_tick_without_a_key_breaks_a_nes_soft_drop() {
    let mut player = Player::new(Rules::NES.with_button(HardDrop, true), "", "OO");
    player.taps(&[Down; 3]);
    let mut unbroken = player;
    unbroken.tap(HardDrop);
    player.tick();
    player.tap(HardDrop);
    assert_eq!((unbroken.game.score(), player.game.score()), (3 - 1, 0));
}
