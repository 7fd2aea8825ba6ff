//! Previews and hold.

use std::cell::RefCell;
use std::collections::VecDeque;

use tetris_core::Button::*;
use tetris_core::{
    Field, Game, Input, Kind, NesRandomizer, Orientation, Piece, Randomizer, Rules, SevenBag,
};

use crate::support::{Player, STILL};

fn dealt(mut randomizer: impl Randomizer, count: usize) -> Vec<Kind> {
    (0..count).map(|_| randomizer.next_kind().unwrap()).collect()
}

/// Drops the piece on the left, in the middle or on the right, so that many fit.
fn drop_aside<R: Randomizer>(rules: &Rules<'_>, game: &mut Game<R>) {
    let sides: [&[_]; 3] = [&[Left; 4], &[], &[Right; 4]];
    for &button in sides[game.pieces() as usize % 3].iter().chain(&[HardDrop]) {
        game.advance(rules, button.into());
    }
}

#[test]
fn previews_run_across_bags_and_never_change_the_order() {
    let order = dealt(SevenBag::new(3), 23);
    for count in 0..=7 {
        let rules = STILL.with_previews(count).unwrap();
        let mut game = Game::new(&rules, 3);
        for index in 0..16 {
            assert_eq!(game.piece().unwrap().kind(), order[index]);
            assert_eq!(Vec::from_iter(game.previews()), order[index + 1..][..count]);
            drop_aside(&rules, &mut game);
        }
    }
}

#[test]
fn a_new_game_starts_a_full_bag() {
    let rules = STILL.with_previews(6).unwrap();
    let game = Game::new(&rules, 9);
    let mut kinds = Vec::from_iter(game.previews().chain(game.piece().map(Piece::kind)));
    kinds.sort();
    assert_eq!(kinds, Kind::TETROMINOES);
}

#[test]
fn a_copy_with_one_piece_left_in_the_bag_deals_it_next() {
    let rules = STILL.with_previews(0).unwrap();
    let mut game = Game::new(&rules, 4);
    (0..5).for_each(|_| drop_aside(&rules, &mut game));
    let mut copy = game;
    drop_aside(&rules, &mut copy);
    assert_eq!(copy.piece().unwrap().kind(), dealt(SevenBag::new(4), 7)[6]);
}

#[test]
fn previews_run_short_with_the_queue_and_come_back_with_it() {
    struct Fed<'a>(&'a RefCell<VecDeque<Kind>>);
    impl Randomizer for Fed<'_> {
        fn next_kind(&mut self) -> Option<Kind> {
            self.0.borrow_mut().pop_front()
        }
    }
    let source = RefCell::new(VecDeque::from([Kind::I]));
    let mut game = Game::from_position(&STILL, Field::EMPTY, Fed(&source));
    assert_eq!(game.previews().len(), 0);
    source.borrow_mut().extend([Kind::O, Kind::T, Kind::S]);
    game.advance(&STILL, HardDrop.into());
    assert!(game.previews().eq([Kind::T, Kind::S]));
}

#[test]
fn the_nes_randomizer_moves_once_at_the_start_and_then_every_tick() {
    let rules = Rules::NES.with_button(HardDrop, true);
    for pause in 0..20 {
        let (mut game, mut console) = (Game::new(&rules, 0), NesRandomizer::new(0));
        assert_eq!(game.piece().map(Piece::kind), console.next_kind());
        console.tick();
        assert_eq!(game.previews().next(), console.next_kind());
        let spawned = (0..99).any(|tick| {
            console.tick();
            let input = if tick == pause { HardDrop.into() } else { Input::NONE };
            game.advance(&rules, input).spawned()
        });
        assert!(spawned);
        assert_eq!(game.previews().next(), console.next_kind());
    }
}

#[test]
fn an_empty_hold_takes_the_next_piece() {
    let mut player = Player::new(STILL, "", "TJLO");
    assert_eq!(player.game.held(), None);
    let events = player.taps(&[Left, Clockwise, SonicDrop, Hold]);
    assert!(events.held() && events.spawned());
    assert_eq!(player.piece(), Piece::new(Kind::J, Orientation::North, 3, 18));
    assert_eq!(player.game.held(), Some(Kind::T));
    assert!(player.game.previews().eq([Kind::L, Kind::O]));
}

#[test]
fn a_full_hold_swaps_and_leaves_the_queue() {
    let mut player = Player::new(STILL, "", "TJL");
    player.game = player.game.with_held(Kind::Z);
    player.tap(Hold);
    assert_eq!((player.piece().kind(), player.game.held()), (Kind::Z, Some(Kind::T)));
    assert!(player.game.previews().eq([Kind::J, Kind::L]));
}

#[test]
fn hold_needs_a_lock_before_it_works_again() {
    let mut player = Player::new(STILL, "", "TJL");
    assert!(player.game.can_hold(&STILL) && !player.game.can_hold(&Rules::CASUAL));
    player.tap(Hold);
    assert!(!player.game.can_hold(&STILL) && !player.tap(Hold).held());
    assert!(player.taps(&[HardDrop, Hold]).held());
    assert_eq!(player.piece().kind(), Kind::T);
}

#[test]
fn the_kind_after_hold_is_the_held_one_or_else_the_first_preview() {
    let mut player = Player::new(STILL, "", "TJLO");
    assert_eq!(player.game.kind_after_hold(&STILL), Some(Kind::J));
    assert_eq!(player.game.kind_after_hold(&Rules::CASUAL), None);
    player.tap(Hold);
    assert_eq!(player.game.kind_after_hold(&STILL), None);
    player.tap(HardDrop);
    assert_eq!(player.game.kind_after_hold(&STILL), Some(Kind::T));

    let blind = STILL.with_previews(0).unwrap();
    assert_eq!(Player::new(blind, "", "TJ").game.kind_after_hold(&blind), None);
}

#[test]
fn hold_does_nothing_without_a_piece_to_bring_in() {
    let mut player = Player::new(STILL, "", "T");
    assert!(!player.tap(Hold).held());
    assert_eq!((player.piece().kind(), player.game.held()), (Kind::T, None));
}

#[test]
fn the_held_piece_ends_a_puzzle() {
    let mut player = Player::new(STILL, "", "TJ");
    player.taps(&[Hold, HardDrop]);
    assert_eq!((player.piece().kind(), player.game.held()), (Kind::T, None));
}

#[test]
fn hold_is_not_ready_without_a_piece_to_bring_in() {
    let mut player = Player::new(STILL, "", "T");
    assert!(!player.game.can_hold(&STILL) && !player.tap(Hold).held());
    assert!(player.game.with_held(Kind::O).can_hold(&STILL));

    let blind = STILL.with_previews(0).unwrap();
    let mut player = Player::new(blind, "", "TO");
    assert!(player.game.can_hold(&blind) && player.tap(Hold).held());
    player.taps(&[HardDrop, HardDrop]);
    assert!(player.game.is_over() && !player.game.can_hold(&blind));
}
