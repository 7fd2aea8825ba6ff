//! Searches and whole moves under rules that lack some buttons.

use tetris_core::Button::*;
use tetris_core::Orientation::{North, South};
use tetris_core::{
    Button, Edit, EditError, Gravity, Input, Kind, Piece, Placement, PlayError, Press, Rules, path,
    placements,
};

use crate::support::{Player, STILL, fell, locked};

/// An O gets under the lower roof along the floor, and between the two only if it stops in the air.
const SHELVES: &str = "
    ##........
    ..........
    ..........
    ##........
    ..........
    ..........";

fn without<'a>(rules: Rules<'a>, buttons: &[Button]) -> Rules<'a> {
    buttons.iter().fold(rules, |rules, &button| rules.with_button(button, false))
}

fn square(x: i32, y: i32) -> Placement {
    Placement::new(Piece::new(Kind::O, North, x, y))
}

fn offered(player: &Player<'_>) -> Vec<Placement> {
    let search = player.rules.search(player.piece());
    Vec::from_iter(placements(player.rules.pieces(), player.game.board(), search))
}

/// The path to a placement, if it has one. Every way of playing it, with hold or without, must agree.
fn way_to(rules: Rules<'_>, picture: &str, target: Placement) -> Option<Vec<Press>> {
    let kind = target.piece().kind();
    let player = Player::new(rules, picture, &format!("{kind:?}{kind:?}{kind:?}"));
    let (game, set) = (player.game, rules.pieces());
    let search = rules.search(player.piece()).with_spins(true);
    let keys = path(set, game.board(), search, target).ok();
    assert_eq!(placements(set, game.board(), search).contains(target), keys.is_some());

    let expected = if keys.is_some() { Ok(()) } else { Err(PlayError::Unreachable) };
    assert_eq!({ game }.play(&rules, target).map(drop), expected);
    assert_eq!({ game }.lock_at(&rules, target).map(drop), expected);
    let edit = |hold| { game }.edit(&rules, Edit::Play { hold, placement: target }).map(drop);
    assert_eq!(edit(false), expected.map_err(EditError::Play));
    if let Some(search) = game.search_after_hold(&rules) {
        let found = placements(set, game.board(), search.with_spins(true));
        assert_eq!(found.contains(target), keys.is_some());
        assert_eq!({ game }.hold_and_play(&rules, target).map(drop), expected);
        assert_eq!({ game }.hold_and_lock_at(&rules, target).map(drop), expected);
        assert_eq!(edit(true), expected.map_err(EditError::Play));
    }
    keys.map(|keys| keys.presses().collect())
}

fn taps(buttons: &[Button]) -> Option<Vec<Press>> {
    Some(buttons.iter().copied().map(Press::Tap).collect())
}

#[test]
fn a_place_that_takes_a_half_turn_is_out_of_reach_without_that_button() {
    let nook = "
        ##........
        ##........
        #.........
        #...######";
    let target = Placement::new(Piece::new(Kind::J, North, 1, -1));
    assert!(way_to(Rules::MODERN, nook, target).unwrap().contains(&Press::Tap(HalfTurn)));
    assert_eq!(way_to(without(Rules::MODERN, &[HalfTurn]), nook, target), None);
    assert_eq!(way_to(without(Rules::MODERN, &[HalfTurn, Hold]), nook, target), None);
}

#[test]
fn the_turns_that_are_left_stand_in_for_a_missing_one() {
    let target = Placement::new(Piece::new(Kind::T, South, 3, 0));
    let way = |missing| way_to(without(Rules::MODERN, missing), "", target);
    assert_eq!(way(&[]), taps(&[HalfTurn, HardDrop]));
    assert_eq!(way(&[HalfTurn]), taps(&[Clockwise, Clockwise, HardDrop]));
    assert_eq!(way(&[HalfTurn, Clockwise]), taps(&[CounterClockwise, CounterClockwise, HardDrop]));
    assert_eq!(way(&[HalfTurn, Clockwise, CounterClockwise]), None);
}

#[test]
fn without_shifts_and_turns_each_piece_has_one_placement() {
    let rules = without(Rules::GUIDELINE, &[Left, Right, Clockwise, CounterClockwise]);
    for kind in Kind::TETROMINOES {
        let player = Player::new(rules, "", &format!("{kind:?}"));
        let landing = Placement::new(player.game.ghost(&rules).unwrap());
        assert_eq!(offered(&player), [landing]);
        assert_eq!(way_to(rules, "", landing), taps(&[HardDrop]));
        assert_eq!(way_to(rules, "", Placement::new(landing.piece().moved(1, 0))), None);
    }
}

#[test]
fn left_and_right_are_switched_off_separately() {
    let columns = |missing| {
        let player = Player::new(without(STILL, &[missing]), "", "O");
        Vec::from_iter(offered(&player).iter().map(|placement| placement.piece().x()))
    };
    assert_eq!(columns(Left), [4, 5, 6, 7, 8]);
    assert_eq!(columns(Right), [0, 1, 2, 3, 4]);
}

#[test]
fn without_soft_drop_sonic_drop_and_gravity_there_are_only_straight_drops() {
    let rules = without(STILL, &[SoftDrop, SonicDrop]);
    assert_eq!(offered(&Player::new(rules, SHELVES, "O")).len(), 9);
    assert_eq!(way_to(rules, SHELVES, square(1, 0)), None);
    assert_eq!(way_to(rules, SHELVES, square(1, 3)), None);
    assert_eq!(way_to(rules, SHELVES, square(1, 6)), taps(&[Left, Left, Left, HardDrop]));
}

#[test]
fn with_sonic_drop_alone_a_piece_cannot_stop_in_the_air() {
    let rules = without(STILL, &[SoftDrop]);
    assert!(way_to(STILL, SHELVES, square(1, 3)).is_some());
    assert_eq!(way_to(rules, SHELVES, square(1, 3)), None);
    assert_eq!(
        way_to(rules, SHELVES, square(1, 0)),
        taps(&[Left, Left, SonicDrop, Left, HardDrop])
    );
}

#[test]
fn under_gravity_a_path_waits_for_the_rows_that_it_cannot_drop() {
    let rules = without(Rules::GUIDELINE, &[SoftDrop, SonicDrop]);
    let target = square(1, 3);
    let waits = way_to(rules, SHELVES, target).unwrap().into_iter();
    assert_eq!(waits.filter(|&press| press == Press::Wait).count(), 16);

    let mut player = Player::new(rules, SHELVES, "OT");
    let mut played = player.game;
    let keys = path(rules.pieces(), played.board(), rules.search(Kind::O), target).unwrap();
    for input in keys.inputs() {
        if input == Input::NONE {
            player.until(fell).unwrap();
        } else {
            player.game.advance(&rules, input);
        }
    }
    played.play(&rules, target).unwrap();
    assert_eq!(played.field(), player.game.field());
    assert_eq!([played.score(), player.game.score()], [0, 0], "waiting earns nothing");
}

#[test]
fn without_hard_drop_a_path_ends_with_the_piece_at_rest() {
    let way = |missing| way_to(without(Rules::GUIDELINE, missing), "", square(5, 0)).unwrap();
    let right = Press::Tap(Right);
    assert_eq!(way(&[HardDrop]), [right, Press::Tap(SonicDrop)]);
    assert_eq!(way(&[HardDrop, SonicDrop])[1..], [Press::Tap(SoftDrop); 19]);
    assert_eq!(way(&[HardDrop, SonicDrop, SoftDrop])[1..], [Press::Wait; 19]);
}

#[test]
fn a_piece_that_nothing_brings_down_has_no_placement() {
    let rules = without(STILL, &[SoftDrop, SonicDrop, HardDrop]);
    assert_eq!(offered(&Player::new(rules, "", "O")), []);
    assert_eq!(way_to(rules, "", square(4, 0)), None);
}

#[test]
fn a_whole_move_earns_the_points_of_the_drop_that_the_rules_have() {
    let score = |missing| {
        let rules = without(STILL, missing);
        let mut game = Player::new(rules, "", "OT").game;
        game.play(&rules, square(4, 0)).unwrap();
        game.score()
    };
    assert_eq!([score(&[]), score(&[HardDrop])], [2 * 19, 19]);
}

#[test]
fn the_paths_of_every_preset_work_by_its_own_keys() {
    for preset in Rules::PRESETS {
        let rules = preset.with_gravity(Gravity::OFF);
        let player = Player::new(rules, "", "L");
        for target in offered(&player) {
            let mut player = player;
            let search = rules.search(player.piece());
            let keys = path(rules.pieces(), player.game.board(), search, target).unwrap();
            assert!(keys.buttons().iter().all(|&button| rules.allows(button)), "{keys:?}");
            let mut events = player.taps(keys.buttons());
            if !rules.allows(HardDrop) {
                events = player.tap(SoftDrop);
            }
            assert!(locked(&events), "{} {keys:?}", rules.name());
            let lock = events.lock().unwrap();
            let cells = |piece| rules.pieces().cells(piece);
            assert!(cells(lock.piece()).eq(cells(target.piece())), "{} {keys:?}", rules.name());
        }
    }
}
