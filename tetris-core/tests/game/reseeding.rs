//! Giving a game another future.

use std::collections::HashSet;

use tetris_core::Button::{HardDrop, Hold, Left};
use tetris_core::{Game, Kind, Randomizer, Rules, Sequence, SevenBag, placements};

use crate::support::{Player, SINGLE, STILL};

/// A game with a stack, and with garbage on its way.
fn under_way(rules: &Rules<'_>) -> Game {
    let mut game = Game::new(rules, 7);
    (0..3).for_each(|_| lock_somewhere(rules, &mut game));
    game.receive_garbage(2);
    game
}

fn lock_somewhere(rules: &Rules<'_>, game: &mut Game) {
    let found = placements(rules.pieces(), game.board(), game.piece().unwrap());
    game.lock_at(rules, found.iter().next().unwrap()).unwrap();
}

fn future(game: &Game, count: usize) -> Vec<Kind> {
    let mut randomizer = *game.randomizer();
    (0..count).map(|_| randomizer.next_kind().unwrap()).collect()
}

#[test]
fn reseeding_changes_only_the_randomizer_and_the_holes_in_garbage() {
    for rules in Rules::PRESETS {
        let game = under_way(rules);
        let restored = game.reseeded(1).with_randomizer(*game.randomizer());
        assert_eq!(restored, game.with_garbage_seed(1), "{}", rules.name());
    }
}

#[test]
fn each_seed_gives_a_future_of_its_own() {
    for rules in Rules::PRESETS {
        let game = under_way(rules);
        let futures = (0..20).map(|seed| future(&game.reseeded(seed), 30));
        assert_eq!(HashSet::<_>::from_iter(futures).len(), 20, "{}", rules.name());
    }
}

#[test]
fn a_reseeded_game_has_forgotten_its_old_seed() {
    for rules in Rules::PRESETS {
        let game = under_way(rules);
        assert_eq!(game.reseeded(1).reseeded(2), game.reseeded(2), "{}", rules.name());
    }
}

#[test]
fn a_reseeded_bag_first_deals_what_was_left_in_it() {
    let game = under_way(&Rules::GUIDELINE);
    let left = game.randomizer().left_in_bag().unwrap();
    assert!((2..7).contains(&left.len()));
    for seed in 0..20 {
        let dealt = future(&game.reseeded(seed), left.len());
        assert!(left.iter().all(|kind| dealt.contains(kind)), "{left:?} {dealt:?}");
    }
}

#[test]
fn a_reseeded_game_can_be_saved() {
    for rules in Rules::PRESETS {
        for guess in (0..20).map(|seed| under_way(rules).reseeded(seed)) {
            let saved = guess.save(rules, &mut [0; 1024]).unwrap().to_vec();
            assert_eq!(Game::load(rules, &saved), Ok(guess));
        }
    }
}

#[test]
fn a_new_randomizer_deals_after_the_previews_and_changes_nothing_else() {
    let mut player = Player::new(STILL, SINGLE, "OTTTTTTTTTTT");
    player.taps(&[HardDrop, Hold, Left]);
    player.game.receive_garbage(1);
    let game = player.game;
    assert_eq!(game.with_randomizer(SevenBag::new(1)).with_randomizer(*game.randomizer()), game);

    player.game = game.with_randomizer("Z".parse::<Sequence>().unwrap());
    player.tap(HardDrop);
    assert!(player.game.previews().eq(game.previews().skip(1).chain([Kind::Z])));
}
