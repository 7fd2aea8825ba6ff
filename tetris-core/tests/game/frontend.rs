//! What a frontend uses around a game: input, time, events, the view and statistics.

use std::time::Duration;

use tetris_core::Button::{self, *};
use tetris_core::{Block, Clock, Input, Kind, PieceSet, Rules, Span, Spin, Stats, Tile, step};

use crate::scoring::well;
use crate::support::{Player, SINGLE, STILL, rows};

fn state(input: Input, button: Button) -> (bool, bool) {
    (input.is_pressed(button), input.is_held(button))
}

#[test]
fn a_key_is_pressed_once_and_held_until_it_goes_up() {
    for &button in Button::ALL {
        let mut keys = Input::NONE;
        keys.set(button, false);
        assert_eq!(keys, Input::default());
        keys.set(button, true);
        for &other in Button::ALL {
            assert_eq!(state(keys, other), (other == button, other == button));
        }
        assert_eq!(state(keys.take(), button), (true, true));
        keys.set(button, true);
        assert_eq!(state(keys.take(), button), (false, true));
        keys.set(button, false);
        assert_eq!(keys.take(), Input::NONE);
    }
}

#[test]
fn a_tap_is_a_press_without_a_hold() {
    let (mut tapped, mut quick) = (Input::NONE, Input::NONE);
    tapped.tap(Hold);
    tapped.tap(Hold);
    quick.set(Hold, true);
    quick.set(Hold, false);
    assert_eq!([tapped, quick], [Hold.into(); 2]);
    assert_eq!(format!("{tapped:?}"), "Input { held: {}, pressed: {Hold} }");
}

#[test]
fn an_input_has_a_bit_for_each_hold_and_each_press() {
    let order =
        [Left, Right, SoftDrop, SonicDrop, HardDrop, Clockwise, CounterClockwise, HalfTurn, Hold];
    for (bit, button) in order.into_iter().enumerate() {
        let mut keys = Input::NONE;
        keys.set(button, true);
        for (input, bits) in [(button.into(), 0x1_0000), (keys.take(), 0x1_0001), (keys, 1)] {
            assert_eq!(
                (input.to_bits(), Input::from_bits(bits << bit)),
                (bits << bit, Some(input))
            );
        }
    }
    for spare in Button::ALL.len()..16 {
        assert_eq!([1, 0x1_0000].map(|bits| Input::from_bits(bits << spare)), [None; 2]);
    }
}

#[test]
fn spans_are_exact_in_every_unit() {
    let second = [Span::millis(1000), Span::micros(1_000_000), Span::frames(60), Span::hertz(1)];
    assert_eq!(second, [Span::seconds(1); 4]);
    assert_eq!((Span::hertz(60), Span::hertz(0)), (Span::frames(1), Span::ZERO));
    assert_eq!(Span::frames(121).to_duration(), Duration::new(2, 16_666_666));
    assert_eq!(Span::seconds(u32::MAX).to_duration(), Duration::from_secs(u32::MAX.into()));
}

#[test]
fn a_clock_never_drifts() {
    let mut clock = Clock::new(Span::frames(1));
    let ticks = (0..60_000).map(|_| clock.advance(Duration::from_millis(7)));
    assert_eq!(ticks.sum::<u32>(), 420 * 60);
}

#[test]
fn a_clock_says_when_the_next_tick_is_due() {
    let mut clock = Clock::new(Span::frames(1));
    assert_eq!(clock.until_next_tick(), Duration::from_nanos(16_666_667));
    assert_eq!(clock.advance(Duration::from_nanos(16_666_666)), 0);
    assert_eq!(clock.until_next_tick(), Duration::from_nanos(1));
    assert_eq!(clock.advance(Duration::from_nanos(1)), 1);
}

#[test]
fn a_clock_catches_up_by_a_quarter_of_a_second_or_one_tick() {
    for (tick, ticks) in
        [(Span::frames(1), 15), (Span::millis(1), 250), (Span::seconds(1), 1), (Span::ZERO, 0)]
    {
        let mut clock = Clock::new(tick);
        assert_eq!(clock.advance(Duration::MAX), ticks);
        assert_eq!(clock.advance(Duration::ZERO), 0);
    }
}

#[test]
fn events_tell_of_one_tick_alone() {
    let mut player = Player::new(STILL, "", "TTT");
    for (button, expected) in [
        (Left, "shifted"),
        (Clockwise, "turned"),
        (HalfTurn, ""),
        (SoftDrop, "fell"),
        (Hold, "held spawned"),
        (HardDrop, "fell dropped locked spawned"),
    ] {
        let events = player.tap(button);
        let told = [
            ("shifted", events.shifted()),
            ("turned", events.turned()),
            ("fell", events.rows_fallen() > 0),
            ("dropped", events.hard_dropped()),
            ("locked", events.lock().is_some()),
            ("held", events.held()),
            ("spawned", events.spawned()),
            ("levelled", events.levelled_up()),
        ];
        let names = Vec::from_iter(told.into_iter().filter(|&(_, yes)| yes).map(|(name, _)| name));
        assert_eq!((names.join(" ").as_str(), events.elapsed()), (expected, Span::frames(1)));
    }
    assert_eq!((player.game.elapsed(), player.game.pieces()), (Span::frames(6), 1));
}

fn lowest_rows(player: &Player<'_>, count: usize) -> Vec<String> {
    let picture = player.game.view(&player.rules).to_string();
    picture.lines().skip(20 - count).map(String::from).collect()
}

#[test]
fn the_view_lays_the_piece_over_its_ghost_and_marks_clearing_rows() {
    let mut player = Player::new(Rules::GUIDELINE, &SINGLE.replacen('#', "Z", 1), "OT");
    player.taps(&[SoftDrop; 18]);
    assert_eq!(lowest_rows(&player, 3), ["....OO....", "Z...OO....", "####::####"]);
    let view = player.game.view(&player.rules);
    assert_eq!([view.tile(4, 1), view.tile(4, 0)], [Tile::Falling(Kind::O), Tile::Ghost(Kind::O)]);
    assert_eq!(view.tile(0, 1), Tile::Locked(Block::Piece(Kind::Z)));

    player.tap(HardDrop);
    assert_eq!(lowest_rows(&player, 3), ["..........", "Z...OO....", "=========="]);
    assert_eq!(player.game.view(&player.rules).tile(0, 0), Tile::Clearing(Block::Garbage));
}

#[test]
fn the_view_lists_the_visible_cells_and_answers_for_any() {
    let player = Player::new(STILL, SINGLE, "O");
    let view = player.game.view(&STILL);
    let reading_order = (0..200).map(|n| (n % 10, 19 - n / 10));
    assert!(view.tiles().eq(reading_order.map(|(x, y)| (x, y, view.tile(x, y)))));
    assert_eq!(view.tile(4, 20), Tile::Falling(Kind::O));
    for (x, y) in [(-1, 0), (10, 0), (0, -1), (0, 40), (i32::MIN, i32::MAX)] {
        assert_eq!(view.tile(x, y), Tile::Empty);
    }
}

#[test]
fn a_tick_without_input_takes_its_time_too() {
    let mut player = Player::new(Rules::GUIDELINE, "", "O");
    assert_eq!([player.tick().elapsed(), player.game.elapsed()], [Span::frames(1); 2]);
}

#[test]
fn stepping_equals_advancing_as_a_key_is_let_go() {
    let mut keys = Input::NONE;
    keys.set(Left, true);
    let mut game = Player::new(Rules::GUIDELINE, "", "O").game;
    for input in [keys, Input::NONE] {
        let stepped = step(&Rules::GUIDELINE, &game, input);
        let events = game.advance(&Rules::GUIDELINE, input);
        assert_eq!(stepped, (game, events));
    }
}

#[test]
fn stats_count_what_the_events_tell() {
    let (mut player, mut stats) = (Player::new(STILL, &well(12), "IIIOT"), Stats::default());
    player.game.receive_garbage(3);
    for button in [[Clockwise, HardDrop]; 4].concat() {
        stats.record(&player.tap(button));
    }
    let mut mini = Player::new(STILL, ".#########", "T");
    mini.taps(&[Left, Left, Left, SonicDrop, Clockwise]);
    stats.record(&mini.tap(HardDrop));

    assert_eq!(Kind::TETROMINOES.map(|kind| stats.pieces(kind)), [3, 0, 0, 1, 0, 1, 0]);
    assert_eq!([0, 1, 2, 4, 40, 41].map(|lines| stats.clears(lines)), [1, 1, 0, 3, 0, 0]);
    assert_eq!([Spin::None, Spin::Mini, Spin::Full].map(|spin| stats.spins(spin)), [4, 1, 0]);
    assert_eq!((stats.perfect_clears(), stats.longest_combo()), (1, 2));
    assert_eq!((stats.attack(), stats.elapsed()), (4 + 5 + 10, Span::frames(9)));
    assert_eq!(Stats::new().perfect_clears(), 0);
}

#[test]
fn stats_have_room_for_a_clear_of_every_row() {
    let picture = rows("##########", 19);
    let picture = format!("{picture}{}{picture}", rows("####..####", 2));
    let rules = STILL.with_pieces(PieceSet::SRS.with_spawn_offset(-1).unwrap());
    let mut stats = Stats::new();
    stats.record(&Player::new(rules, &picture, "O").tap(HardDrop));
    assert_eq!(stats.clears(40), 1);
}

#[test]
fn a_label_has_the_name_and_every_bonus() {
    let mut player = Player::new(STILL, &"#########.\n".repeat(8), "IIO");
    let mut label = || {
        player.taps(&[
            Button::Clockwise,
            Button::Right,
            Button::Right,
            Button::Right,
            Button::Right,
        ]);
        player.tap(Button::HardDrop).label().map(|label| [format!("{label}"), format!("{label:#}")])
    };
    assert_eq!(label().unwrap(), ["tetris"; 2]);
    let [line, lines] = label().unwrap();
    assert_eq!(line, "tetris, perfect clear, back-to-back, combo 1");
    assert_eq!((lines, label()), (line.replace(", ", "\n"), None));
}
