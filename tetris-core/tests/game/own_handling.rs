//! A handling that belongs to the player: changing it, the DAS cut and the misdrop guard.

use tetris_core::Button::{Clockwise, HardDrop, Left, Right, SoftDrop, SonicDrop};
use tetris_core::{Edit, Events, Game, Handling, Rules, Span};

use crate::support::{Player, STILL, fell, locked};

const USUAL: Handling = STILL.handling();
const INSTANT: Handling = USUAL.with_das(Span::frames(5)).with_arr(Span::ZERO);

fn with(handling: Handling, queue: &str) -> Player<'static> {
    let mut player = Player::new(STILL, "", queue);
    player.edit(Edit::Handling(handling));
    player
}

#[test]
fn a_players_das_arr_and_soft_drop_take_the_place_of_the_rules() {
    let own = USUAL.with_das(Span::frames(4)).with_arr(Span::frames(3));
    let mut player =
        with(own.with_soft_drop(tetris_core::SoftDrop::Every(Span::frames(7))).unwrap(), "O");
    player.press(Left);
    assert_eq!(player.ticks_when(12, Events::shifted), [1, 5, 8, 11]);
    player.press(SoftDrop);
    assert_eq!(player.ticks_when(15, fell), [1, 8, 15]);
}

#[test]
fn a_key_that_is_down_does_not_wait_out_a_long_das_that_has_been_replaced() {
    let mut player = with(USUAL.with_das(Span::seconds(100)), "O");
    player.press(Left);
    player.tick();
    player.edit(Edit::Handling(INSTANT));
    assert_eq!(player.until(Events::shifted), Some(5));
}

#[test]
fn a_game_saved_with_its_own_handling_loads_under_the_same_rules() {
    let game = with(INSTANT, "OO").game;
    assert_eq!(Game::load(&STILL, game.save(&STILL, &mut [0; 1024]).unwrap()), Ok(game));
    assert_eq!(game.handling(&STILL), INSTANT);
}

#[test]
fn going_back_to_the_handling_of_the_rules_leaves_no_trace() {
    let mut player = with(INSTANT, "OO");
    player.edit(Edit::Handling(USUAL));
    assert_eq!(player.game.digest(), Player::new(STILL, "", "OO").game.digest());
}

#[test]
fn the_das_cut_holds_back_a_key_at_the_wall_after_a_spawn() {
    for (cut, first_shift) in [(0, 1), (3, 3), (8, 8)] {
        let mut player = with(INSTANT.with_das_cut(Span::frames(cut)), "OO");
        player.press(Left);
        player.wait(10);
        player.tap(HardDrop);
        assert_eq!(player.until(Events::shifted), Some(first_shift));
    }
}

#[test]
fn the_das_cut_holds_back_a_key_at_the_wall_after_a_turn() {
    let mut player = with(INSTANT.with_das_cut(Span::frames(3)), "I");
    player.press(Left);
    player.wait(10);
    assert!(player.tap(Clockwise).turned());
    assert_eq!(player.until(Events::shifted), Some(3));
}

#[test]
fn the_das_cut_spares_a_key_that_is_still_moving_the_piece() {
    let mut player = with(USUAL.with_das_cut(Span::frames(9)), "OO");
    player.press(Right);
    assert_eq!(player.ticks_when(11, Events::shifted), [1, 11]);
    player.tap(HardDrop);
    assert_eq!(player.until(Events::shifted), Some(1));
}

#[test]
fn the_misdrop_guard_ignores_a_late_hard_drop_and_does_not_remember_it() {
    let mut player = with(USUAL.with_misdrop_guard(Span::frames(7)), "OOOO");
    player.tap(SonicDrop);
    player.until(locked);
    player.wait(6);
    assert!(!locked(&player.tap(HardDrop)));
    assert!(!locked(&{ player }.tick()));
    assert!(locked(&player.tap(HardDrop)));
    assert!(locked(&player.tap(HardDrop)), "a hard drop raises no guard");
}

#[test]
fn the_das_cut_spares_a_key_that_was_pressed_anew_between_two_pieces() {
    let mut player = Player::new(STILL.with_entry_delay(Span::frames(10)), "", "OO");
    player.edit(Edit::Handling(INSTANT.with_das_cut(Span::frames(9))));
    player.press(Left);
    player.wait(10);
    player.tap(HardDrop);
    player.tap(Left);
    player.until(Events::spawned);
    assert_eq!(player.until(Events::shifted), Some(1));
}

#[test]
fn a_held_soft_drop_starts_over_only_if_the_new_handling_changes_it() {
    let every = |frames| USUAL.with_soft_drop(tetris_core::SoftDrop::Every(Span::frames(frames)));
    for (next, ticks) in [(every(7).unwrap().with_das(Span::ZERO), 7 - 4), (every(6).unwrap(), 6)] {
        let mut player = with(every(7).unwrap(), "O");
        player.press(SoftDrop);
        player.wait(1 + 4);
        player.edit(Edit::Handling(next));
        assert_eq!(player.until(fell), Some(ticks));
    }
}

#[test]
fn the_das_cut_spares_a_key_that_has_been_let_go() {
    // DAS is frozen between two pieces here, so the charge from the wall carries over.
    let rules = STILL.with_entry_delay(Span::frames(10)).with_charge_in_delays(false);
    let mut player = Player::new(rules, "", "TO");
    player.edit(Edit::Handling(INSTANT.with_das_cut(Span::frames(9))));
    player.press(Left);
    player.wait(10);
    player.release(Left);
    player.drop_after(&[SoftDrop, Clockwise]);
    player.press(Left);
    player.until(Events::spawned);
    assert_eq!(player.until(Events::shifted), Some(1));
}

#[test]
fn where_soft_drop_locks_one_press_with_an_sdf_locks_one_piece() {
    use tetris_core::SoftDrop::{Instant, Times};
    for rules in [Rules::CASUAL, Rules::BASIC, Rules::BOMB, Rules::NES, Rules::ARCADE] {
        for sdf in [Instant, Times(1000)] {
            let mut player = Player::new(rules, "", "OOOOOO");
            player.edit(Edit::Handling(rules.handling().with_soft_drop(sdf).unwrap()));
            for pieces in 1..=2 {
                player.press(SoftDrop);
                player.wait(120);
                player.release(SoftDrop);
                assert_eq!(player.game.pieces(), pieces, "{} {sdf:?}", rules.name());
            }
        }
    }
}

#[test]
fn a_new_press_of_soft_drop_between_two_pieces_is_for_the_next() {
    let rules = Rules::ARCADE.with_soft_drop(tetris_core::SoftDrop::Instant).unwrap();
    let mut player = Player::new(rules, "", "OOO");
    assert!(player.tap(SoftDrop).lock().is_some());
    player.press(SoftDrop);
    player.wait(120);
    assert_eq!(player.game.pieces(), 2);
}
