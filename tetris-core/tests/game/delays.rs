//! The time between two pieces, and input that comes early.

use tetris_core::Button::{self, *};
use tetris_core::Orientation::{East, North, South, West};
use tetris_core::{EarlyInput, Events, GameOver, Kind, Phase, Piece, PieceSet, Rules, Span};

use crate::support::{Player, SINGLE, STILL, field, rows};

const DELAYED: Rules = STILL.with_entry_delay(Span::frames(5));

/// Just after an O has locked. T and J come next.
fn waiting<'a>(rules: Rules<'a>, picture: &str) -> Player<'a> {
    let mut player = Player::new(rules.with_button(HardDrop, true), picture, "OTJ");
    player.tap(HardDrop);
    player
}

fn spawned_after(mut player: Player<'_>, taps: &[Button], held: &[Button]) -> Piece {
    player.taps(taps);
    held.iter().for_each(|&button| player.press(button));
    player.until(Events::spawned);
    let piece = player.piece();
    player.wait(3);
    assert_eq!(player.piece(), piece, "early input acts once");
    piece
}

#[test]
fn each_preset_waits_for_its_delays() {
    let delay = |rules, picture| {
        let mut player = waiting(rules, picture);
        if player.game.piece().is_some() { 0 } else { player.until(Events::spawned).unwrap() }
    };
    for (rules, plain, cleared) in [
        (Rules::GUIDELINE, 0, 20),
        (Rules::MODERN, 0, 0),
        (Rules::CASUAL, 0, 20),
        (Rules::BASIC, 0, 20),
        (Rules::ARCADE, 30, 71),
        (Rules::GUIDELINE.with_tick(Span::hertz(240)).unwrap(), 0, 80),
        // A tick and a half each: the remainder carries over.
        (STILL.with_clear_delay(Span::millis(25)).with_entry_delay(Span::millis(25)), 2, 3),
    ] {
        assert_eq!((delay(rules, ""), delay(rules, SINGLE)), (plain, cleared), "{}", rules.name());
    }
}

#[test]
fn the_nes_entry_delay_grows_with_the_row_of_the_pivot() {
    let frames = [10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18];
    for (height, frames) in frames.into_iter().enumerate() {
        let mut player = waiting(Rules::NES, &rows("....#.....", height));
        assert_eq!(player.until(Events::spawned), Some(frames), "pivot on row {}", height + 1);
    }
    let mut bar = Player::new(Rules::NES.with_button(HardDrop, true), "", "IO");
    bar.tap(HardDrop);
    assert_eq!(bar.until(Events::spawned), Some(10));
}

#[test]
fn a_nes_line_clear_ends_on_every_fourth_frame() {
    for (lock_frame, frames) in [(1, 19), (2, 18), (3, 17), (4, 20), (5, 19)] {
        let mut player = Player::new(Rules::NES.with_button(HardDrop, true), SINGLE, "OO");
        player.wait(lock_frame - 1);
        player.tap(HardDrop);
        assert_eq!(player.until(Events::spawned), Some(frames + 10));
    }
}

#[test]
fn phases_report_their_progress() {
    let mut player = waiting(DELAYED.with_clear_delay(Span::frames(4)), SINGLE);
    assert_eq!((player.game.lines(), player.game.piece()), (1, None));
    for expected in [0, 25, 50, 75] {
        let Phase::Clearing { rows, percent, .. } = player.game.phase() else { panic!() };
        assert_eq!((Vec::from_iter(rows), percent), (vec![0], expected));
        assert_eq!(player.game.field(), &field("#...OO....\n####OO####"));
        player.tick();
    }
    for expected in [0, 20, 40, 60, 80] {
        assert!(
            matches!(player.game.phase(), Phase::Entering { percent, .. } if percent == expected)
        );
        assert_eq!(player.game.field(), &field("#...OO...."));
        player.tick();
    }
    assert_eq!(player.game.phase(), Phase::Falling);
}

#[test]
fn a_turn_pressed_during_a_delay_applies_at_the_spawn_once() {
    let player = waiting(DELAYED, "");
    assert_eq!(spawned_after(player, &[], &[]).orientation(), North);
    assert_eq!(spawned_after(player, &[Clockwise, Clockwise], &[]).orientation(), East);
    assert_eq!(spawned_after(player, &[Clockwise, CounterClockwise], &[]).orientation(), West);
    assert_eq!(spawned_after(player, &[], &[Clockwise]).orientation(), East);
    let clearing = waiting(Rules::GUIDELINE, SINGLE);
    assert_eq!(spawned_after(clearing, &[Clockwise], &[]).orientation(), East);
}

#[test]
fn a_half_turn_is_buffered_only_where_there_are_half_turns() {
    for (set, facing) in [(PieceSet::SRS, East), (PieceSet::SRS_PLUS, South)] {
        let player = waiting(DELAYED.with_pieces(set), "");
        assert_eq!(spawned_after(player, &[Clockwise, HalfTurn], &[]).orientation(), facing);
    }
}

#[test]
fn a_buffered_hold_comes_before_the_buffered_turn() {
    let piece = spawned_after(waiting(DELAYED, ""), &[Clockwise, Hold, Hold], &[]);
    assert_eq!(piece, Piece::new(Kind::J, East, 3, 18));
}

#[test]
fn shifts_and_drops_are_not_buffered() {
    let piece = spawned_after(waiting(DELAYED, ""), &[Left, SonicDrop, HardDrop], &[]);
    assert_eq!(piece, Piece::new(Kind::T, North, 3, 18));
}

#[test]
fn held_early_input_reads_the_keys_at_the_spawn() {
    let player = waiting(DELAYED.with_early_input(EarlyInput::Held), "");
    assert_eq!(spawned_after(player, &[Clockwise, Hold], &[]), Piece::new(Kind::T, North, 3, 18));
    let piece = spawned_after(player, &[], &[CounterClockwise, Hold]);
    assert_eq!(piece, Piece::new(Kind::J, West, 3, 18));
    assert_eq!(spawned_after(player, &[], &[HalfTurn]).orientation(), North);
}

#[test]
fn buffered_early_input_does_not_read_keys_held_from_before() {
    let mut player = Player::new(DELAYED, "", "TTT");
    player.press(Clockwise);
    player.tap(HardDrop);
    assert_eq!(spawned_after(player, &[], &[]).orientation(), North);
}

#[test]
fn the_nes_ignores_early_input() {
    let player = waiting(Rules::NES, "");
    assert_eq!(spawned_after(player, &[Clockwise], &[Clockwise]).orientation(), North);
}

#[test]
fn an_initial_rotation_never_kicks_and_can_avert_a_block_out() {
    let spawn = |column, queue, turning| {
        let rules = Rules::ARCADE.with_button(HardDrop, true);
        let picture = format!("{column}\n{}", rows("..........", 19));
        // The first O fits beside the block, and drops away.
        let mut player = Player::new(rules, &picture, queue);
        player.tap(HardDrop);
        if turning {
            player.press(Clockwise);
        }
        player.wait(29);
        let events = player.tick();
        (player.game.piece().map(Piece::orientation), events.turned(), events.game_over())
    };
    assert_eq!(spawn("...#......", "OJ", false), (None, false, Some(GameOver::BlockOut)));
    assert_eq!(spawn("...#......", "OJ", true), (Some(East), true, None));
    let roof = "...#......\n..........";
    assert_eq!(spawn(roof, "OL", true), (Some(North), false, None));
    assert_eq!(spawn("..........", "OO", true), (Some(North), false, None));
}

#[test]
fn key_repeat_charges_during_a_delay() {
    for (delay, ticks) in [(30, [1, 3, 5]), (5, [6, 8, 10])] {
        let mut player = waiting(STILL.with_entry_delay(Span::frames(delay)), "");
        player.press(Left);
        player.until(Events::spawned);
        assert_eq!(player.ticks_when(20, Events::shifted), ticks);
    }
}

#[test]
fn a_key_that_is_pressed_anew_during_a_delay_loses_its_charge() {
    for button in [Left, Right] {
        let mut player = waiting(STILL.with_entry_delay(Span::frames(30)), "");
        player.press(button);
        player.wait(25);
        player.release(button);
        player.press(button);
        player.until(Events::spawned);
        assert_eq!(player.until(Events::shifted), Some(6), "{button:?}");
    }
}

#[test]
fn key_repeat_may_be_frozen_during_a_delay() {
    for (rules, tick) in [(Rules::NES, 13), (Rules::NES.with_charge_in_delays(true), 3)] {
        let mut player = Player::new(rules.with_button(HardDrop, true), "", "OO");
        player.press(Left);
        player.wait(3);
        player.tap(HardDrop);
        player.until(Events::spawned);
        assert_eq!(player.until(Events::shifted), Some(tick));
    }
}
