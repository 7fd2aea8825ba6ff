//! Playing by whole pieces.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use tetris_core::Button::*;
use tetris_core::Orientation::{North, South};
use tetris_core::{
    Button, Events, Game, GameOver, Gravity, Input, Kind, LockDown, Piece, Placement, PlayError,
    Rules, Search, Span, Spin, path, placements, spawn, visit_placements,
};

use crate::properties::seeded;
use crate::scoring::{INTO_SLOT, SLOT};
use crate::support::{Player, SINGLE, STILL, field, rows};

fn square(x: i32, y: i32) -> Placement {
    Placement::new(Piece::new(Kind::O, North, x, y))
}

/// The same game, but with every button and without anything that takes time.
fn timeless(rules: Rules<'_>) -> Rules<'_> {
    let rules = Button::ALL.iter().fold(rules, |rules, &button| rules.with_button(button, true));
    let rules = rules.with_gravity(Gravity::OFF).with_lock_down(LockDown::Never);
    let rules = rules.with_clear_delay(Span::ZERO).with_clear_beat(Span::ZERO);
    let rules = rules.with_garbage_travel(Span::ZERO).unwrap();
    rules.with_entry_delay(Span::ZERO).with_entry_delay_by_row(&[]).with_soft_drop_lock(false)
}

fn outcome(game: &Game, events: &Events) -> impl PartialEq + std::fmt::Debug + use<> {
    let pieces = (game.piece(), game.held());
    let tally = (game.score(), game.lines(), game.level(), game.combo(), game.has_back_to_back());
    let after = (events.garbage_entered(), events.levelled_up(), events.game_over());
    (*game.field(), pieces, tally, game.pending_garbage(), events.lock(), after)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn playing_a_placement_equals_stepping_its_path(
        seed: u64,
        turns in vec((any::<Index>(), any::<bool>(), any::<bool>(), 0..2_u32), 12),
    ) {
        for &preset in Rules::PRESETS {
            // The pieces are played under the preset itself, at full gravity.
            let timed = preset.with_start_level(500).with_debris(6).unwrap();
            let rules = timeless(timed);
            let mut played = Game::new(&rules, seed);
            for &(choice, hold, spins, garbage) in &turns {
                played.receive_garbage(garbage);
                let hold = hold && timed.allows(Hold);
                let mut stepped = played;
                stepped.advance(&rules, if hold { Hold.into() } else { Input::NONE });
                let Some(piece) = stepped.piece() else { break };
                let search = timed.search(piece).with_spins(spins);
                let found = placements(rules.pieces(), stepped.board(), search);
                let mut options = Vec::from_iter(&found);
                // Low places are the ones that need tucks and spins, and clear lines.
                options.sort_by_key(|option| option.piece().y());
                let target = options[choice.index(options.len().min(6))];

                let keys = path(rules.pieces(), stepped.board(), search, target).unwrap();
                // Without hard drop, a path leaves the piece at rest.
                let lock = (!timed.allows(HardDrop)).then_some(HardDrop.into());
                let inputs = keys.inputs().chain(lock);
                let steps = Vec::from_iter(inputs.map(|key| stepped.advance(&rules, key)));
                let play = if hold { Game::hold_and_play } else { Game::play };
                let events = play(&mut played, &timed, target).unwrap();
                let last = steps.last().unwrap();
                prop_assert_eq!(outcome(&played, &events), outcome(&stepped, last));
                // What the NES deals next depends on the ticks that have passed.
                prop_assert!(preset == Rules::NES || played.previews().eq(stepped.previews()));
                let rows_fallen: u32 = steps.iter().map(Events::rows_fallen).sum();
                prop_assert_eq!(events.rows_fallen(), rows_fallen);
                prop_assert_eq!(events.shifted(), steps.iter().any(Events::shifted));
                prop_assert_eq!(events.turned(), steps.iter().any(Events::turned));
                prop_assert_eq!(events.held(), hold);
            }
        }
    }
}

#[test]
fn a_tuck_is_played_with_the_points_of_its_soft_drop() {
    let shelves = "
        ##......##
        ..........
        ..........
        ##........";
    for (target, points) in [(square(0, 1), 18), (square(8, 0), 19)] {
        let mut game = Player::new(STILL, shelves, "OT").game;
        let lock = game.play(&STILL, target).unwrap().lock().unwrap();
        assert_eq!((lock.piece(), game.score()), (target.piece(), points));
    }
}

#[test]
fn playing_straight_down_pays_for_the_soft_drop_so_far() {
    let rules = STILL.with_scoring(*Rules::NES.scoring());
    let mut player = Player::new(rules, "", "OT");
    player.taps(&[SoftDrop; 3]);
    player.game.play(&rules, square(4, 0)).unwrap();
    assert_eq!(player.game.score(), 3 - 1);
}

#[test]
fn a_soft_drop_that_is_paid_at_the_lock_is_broken_by_other_keys() {
    let rules = STILL.with_scoring(*Rules::NES.scoring());
    let mut game = Player::new(rules, "##........\n..........\n..........", "OT").game;
    game.play(&rules, square(0, 0)).unwrap();
    assert_eq!(game.score(), 0);
}

#[test]
fn playing_takes_no_time_and_skips_the_delays() {
    let mut game = Player::new(Rules::ARCADE, SINGLE, "OT").game;
    let events = game.play(&Rules::ARCADE, square(4, 0)).unwrap();
    assert_eq!((events.elapsed(), game.elapsed()), (Span::ZERO, Span::ZERO));
    assert_eq!((game.field(), events.spawned()), (&field("#...OO...."), true));
}

#[test]
fn a_clear_that_is_played_keeps_garbage_out() {
    let mut game = Player::new(Rules::GUIDELINE, SINGLE, "OT").game;
    game.receive_garbage(2);
    assert_eq!(game.play(&Rules::GUIDELINE, square(4, 0)).unwrap().garbage_entered(), 0);
}

#[test]
fn a_placement_locks_with_the_spin_that_it_names() {
    let slot = Placement::new(Piece::new(Kind::T, South, 3, 0));
    let spin = |mut player: Player<'_>, placement| {
        player.game.play(&STILL, placement).map(|events| events.lock().unwrap().clear().spin())
    };
    let player = Player::new(STILL, SLOT, "TO");
    assert_eq!(spin(player, slot.with_spin(Spin::Full)), Ok(Spin::Full));
    assert_eq!(spin(player, slot.with_spin(Spin::None)), Err(PlayError::Unreachable));
}

#[test]
fn a_piece_that_has_spun_into_place_scores_by_play_as_by_its_path() {
    let mut player = Player::new(STILL, SLOT, "TO");
    player.taps(INTO_SLOT);
    let (set, board, piece) = (STILL.pieces(), player.game.board(), player.piece());
    let found = placements(set, board, Search::from(piece).with_spins(true));
    assert!(found.iter().any(|found| found == Placement::new(piece).with_spin(Spin::None)));
    for target in found.iter().chain([Placement::new(piece)]) {
        let (mut played, mut tapped) = (player.game, player);
        let lock = played.play(&STILL, target).unwrap().lock().unwrap();
        let keys = path(set, board, piece, target).unwrap();
        assert_eq!(tapped.taps(keys.buttons()).lock(), Some(lock), "{target:?}");
        assert!(target.piece() != piece || lock.points() == 1200);
    }
}

#[test]
fn at_20g_the_held_piece_and_the_next_start_at_their_spawn() {
    let rules = Rules::GUIDELINE.with_start_level(20);
    let mut game = Player::new(rules, &rows("..#.......", 8), "TOO").game;
    game.hold_and_play(&rules, square(0, 0)).unwrap();
    assert_eq!(game.piece(), spawn(rules.pieces(), game.board(), Kind::O));
    game.play(&rules, square(0, 2)).unwrap();
}

#[test]
fn the_nes_deals_as_variously_by_whole_pieces_as_in_timed_play() {
    let deal = |seed| {
        let mut game = Game::new(&Rules::NES, seed);
        let next = |_| {
            let (piece, mut options) = (game.piece()?, Vec::new());
            visit_placements(Rules::NES.pieces(), game.board(), piece, |placement, after, _| {
                let mess = 3 * after.holes() + after.row_transitions() + after.column_transitions();
                options.push((mess + placement.piece().y(), placement));
            });
            game.play(&Rules::NES, options.iter().min_by_key(|option| option.0)?.1).unwrap();
            Some(piece.kind())
        };
        Vec::from_iter((0..150).map_while(next))
    };
    let games = Vec::from_iter((0..100).map(deal));
    let runs = HashSet::<_>::from_iter(games.iter().flat_map(|kinds| kinds.windows(6)));
    assert!(runs.len() > 12_500, "{} distinct runs of six", runs.len());
    let kinds = games.concat();
    let percent = 100 * kinds.iter().filter(|&&kind| kind == Kind::I).count() / kinds.len();
    assert!((13..=14).contains(&percent), "{percent}% are I");
    assert_eq!(deal(7), games[7]);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let refusal = |mut player: Player<'_>, hold, placement| {
        let before = player.game;
        let play = if hold { Game::hold_and_play } else { Game::play };
        let error = play(&mut player.game, &player.rules, placement).unwrap_err();
        let lock_at = if hold { Game::hold_and_lock_at } else { Game::lock_at };
        assert_eq!(lock_at(&mut player.game, &player.rules, placement), Err(error));
        assert_eq!(player.game, before);
        error
    };
    let cave = "#########.\n..........\n..........";
    let player = Player::new(STILL, cave, "OOT");
    for hold in [false, true] {
        assert_eq!(refusal(player, hold, square(0, 0)), PlayError::Unreachable);
        assert_eq!(refusal(player, hold, square(0, 9)), PlayError::Unreachable);
        assert_eq!(refusal(player, hold, square(127, -128)), PlayError::Unreachable);
        assert_eq!(refusal(Player::new(STILL, "", "TT"), hold, square(0, 0)), PlayError::WrongKind);
        assert_eq!(refusal(Player::new(STILL, "", ""), hold, square(0, 0)), PlayError::NoPiece);
        let mut clearing = Player::new(Rules::GUIDELINE, SINGLE, "OO");
        clearing.tap(HardDrop);
        assert_eq!(refusal(clearing, hold, square(1, 0)), PlayError::NoPiece);
    }
    let mut spent = Player::new(STILL, "", "OOO");
    spent.tap(Hold);
    let roof = format!("...#......\n{}", rows("..........", 20));
    let off = Player::new(Rules::CASUAL, "", "OO");
    for player in [spent, off, Player::new(STILL, "", "O"), Player::new(STILL, &roof, "OI")] {
        assert_eq!(refusal(player, true, square(0, 0)), PlayError::CannotHold);
    }
}

#[test]
fn a_piece_that_is_played_can_end_the_game() {
    let mut game = Player::new(STILL, "", "O").game;
    assert_eq!(game.play(&STILL, square(0, 0)).unwrap().game_over(), Some(GameOver::OutOfPieces));
}

#[test]
fn refusals_read_well() {
    for (error, text) in [
        (PlayError::NoPiece, "there is no piece to play"),
        (PlayError::CannotHold, "the piece cannot be held"),
        (PlayError::WrongKind, "the placement is for another kind of piece"),
        (PlayError::Unreachable, "the piece cannot reach that placement"),
    ] {
        assert_eq!(error.to_string(), text);
    }
}
