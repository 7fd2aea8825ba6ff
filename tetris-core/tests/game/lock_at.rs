//! Locking a piece on a placement without its path. Refusals are tested beside those of `play`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use tetris_core::Button::{Hold, SoftDrop};
use tetris_core::Orientation::{East, North, South};
use tetris_core::{
    Events, Game, Kind, Piece, Placement, PlayError, Rules, Search, Spin, placements, spawn,
};

use crate::properties::seeded;
use crate::scoring::{INTO_SLOT, SLOT};
use crate::support::{Player, STILL};

/// All but the moves. The piece is told by its cells, which several orientations may cover.
fn outcome(rules: &Rules<'_>, events: Events) -> impl PartialEq + std::fmt::Debug + use<> {
    let lock = events.lock().unwrap();
    let cells = Vec::from_iter(rules.pieces().cells(lock.piece()));
    let board = (cells, lock.rows(), Vec::from_iter(lock.destroyed()), events.garbage_entered());
    let tally = (lock.clear(), lock.points(), lock.attack(), lock.sent(), events.levelled_up());
    (board, tally, events.held(), events.spawned(), events.game_over(), events.elapsed())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn locking_equals_playing_but_for_drop_points_and_moves(
        seed: u64,
        level in prop::sample::select(&[1, 500][..]),
        turns in vec((any::<Index>(), any::<bool>(), 0..2_u32), 24),
    ) {
        for preset in Rules::PRESETS {
            let rules = preset.with_start_level(level).with_debris(6).unwrap();
            let unpaid = rules.with_scoring(rules.scoring().with_soft_drop(0).with_hard_drop(0));
            let mut game = Game::new(&rules, seed);
            for &(choice, hold, garbage) in &turns {
                game.receive_garbage(garbage);
                let held = game.kind_after_hold(&rules).filter(|_| hold && rules.allows(Hold));
                let held = held.and_then(|kind| spawn(rules.pieces(), game.board(), kind));
                let Some(piece) = game.piece().map(|piece| held.unwrap_or(piece)) else { break };
                let search = Search::from(piece).with_spins(true);
                let mut options = Vec::from_iter(placements(rules.pieces(), game.board(), search));
                // Low places are the ones that need tucks and spins, and clear lines.
                options.sort_by_key(|option| (option.spin() == Spin::None, option.piece().y()));
                let target = options[choice.index(options.len().min(6))];

                let mut played = game;
                let play = if held.is_some() { Game::hold_and_play } else { Game::play };
                let lock_at = if held.is_some() { Game::hold_and_lock_at } else { Game::lock_at };
                let expected = play(&mut played, &unpaid, target).unwrap();
                let events = lock_at(&mut game, &rules, target).unwrap();
                prop_assert_eq!(outcome(&rules, events), outcome(&rules, expected));
                prop_assert_eq!(game, played);
                prop_assert!(!events.shifted() && !events.turned() && events.rows_fallen() == 0);
            }
        }
    }
}

fn spin(mut player: Player<'_>, placement: Placement) -> Result<Spin, PlayError> {
    let before = player.game;
    let events = player.game.lock_at(&player.rules, placement);
    assert_eq!(player.game == before, events.is_err());
    events.map(|events| events.lock().unwrap().clear().spin())
}

/// The spins that a piece locks with, asked for any, none, a mini and a full one.
fn spins(player: Player<'_>, piece: Piece) -> [Option<Spin>; 4] {
    let any = Placement::new(piece);
    let [none, mini, full] = [Spin::None, Spin::Mini, Spin::Full].map(|spin| any.with_spin(spin));
    [any, none, mini, full].map(|placement| spin(player, placement).ok())
}

#[test]
fn a_placement_locks_with_the_spin_that_it_names_or_else_the_least() {
    let (none, mini, full) = (Some(Spin::None), Some(Spin::Mini), Some(Spin::Full));
    let in_slot = Piece::new(Kind::T, South, 3, 0);
    assert_eq!(spins(Player::new(STILL, SLOT, "TO"), in_slot), [full, None, None, full]);

    let in_corner = Piece::new(Kind::T, East, -1, 0);
    assert_eq!(spins(Player::new(STILL, ".########.", "TO"), in_corner), [none, none, mini, None]);
}

#[test]
fn a_piece_that_has_spun_into_place_keeps_its_spin_only_there() {
    let mut player = Player::new(STILL, SLOT, "TO");
    player.taps(INTO_SLOT);
    assert_eq!(spin(player, Placement::new(player.piece())), Ok(Spin::Full));
    let search = Search::from(player.piece()).with_spins(true);
    for target in placements(STILL.pieces(), player.game.board(), search) {
        let (mut played, mut locked) = (player.game, player.game);
        let expected = outcome(&STILL, played.play(&STILL, target).unwrap());
        assert_eq!(outcome(&STILL, locked.lock_at(&STILL, target).unwrap()), expected);
    }
}

#[test]
fn a_target_may_name_any_orientation() {
    let [north, south] = [(North, -2), (South, -1)].map(|(facing, y)| {
        let mut game = Player::new(STILL, "", "IO").game;
        game.lock_at(&STILL, Placement::new(Piece::new(Kind::I, facing, 0, y))).unwrap();
        game
    });
    assert_eq!((north, north.field().to_string()), (south, "IIII......".into()));
}

#[test]
fn a_soft_drop_that_is_paid_at_the_lock_earns_nothing() {
    let rules = STILL.with_scoring(*Rules::NES.scoring());
    let mut player = Player::new(rules, "", "OT");
    player.taps(&[SoftDrop; 3]);
    player.game.lock_at(&rules, Placement::new(Piece::new(Kind::O, North, 4, 0))).unwrap();
    assert_eq!(player.game.score(), 0);
}
