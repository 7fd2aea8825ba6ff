//! A replay plays as the game did.

use std::cell::{Cell, RefCell};
use std::io::{Read, Write};

use proptest::prelude::*;
use tetris_core::{
    Button, FormatError, Game, Goal, Input, Levels, Recorder, Replay, ReplayError, Rules, Span,
};

use crate::player::next_key;
use crate::support::{Tick, any_ticks, bot_ticks, cause, played, recorded, seeded, verified};

const RULES: Rules = Rules::GUIDELINE;

fn idle(ticks: usize) -> Vec<Tick> {
    vec![(0, Input::NONE); ticks]
}

fn open(bytes: &[u8]) -> Replay<'static, std::slice::Iter<'_, u8>> {
    Replay::open_preset(bytes).unwrap()
}

fn check_tick_by_tick(rules: &Rules<'_>, mut game: Game, ticks: &[Tick]) {
    let bytes = recorded(rules, game, ticks);
    let mut replay = open(&bytes);
    assert_eq!((replay.rules(), replay.game()), (rules, &game));
    for &(rows, input) in ticks {
        game.receive_garbage(rows);
        assert_eq!(replay.advance(), Ok(Some(game.advance(rules, input))));
        assert_eq!(replay.game(), &game);
    }
    assert_eq!([replay.advance(), replay.advance()], [Ok(None); 2]);
    assert_eq!(replay.ticks(), ticks.len() as u64);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_input_from_any_start_plays_back_with_the_same_events(
        seed: u64, ticks in any_ticks(), cut: prop::sample::Index,
    ) {
        let (before, after) = ticks.split_at(cut.index(ticks.len() / 2 + 1));
        for rules in Rules::PRESETS {
            check_tick_by_tick(rules, played(rules, Game::new(rules, seed), before), after);
        }
    }
}

#[test]
fn a_well_played_game_of_every_preset_plays_back() {
    for preset in Rules::PRESETS {
        let rules = preset.with_start_level(3).with_goal(Goal::Lines(25)).unwrap();
        let (start, ticks) = (Game::new(&rules, 4), bot_ticks(&rules, 4, 1500));
        check_tick_by_tick(&rules, start, &ticks);
        assert!(played(&rules, start, &ticks).lines() >= 10, "{} was played badly", rules.name());
    }
}

#[test]
fn garbage_after_the_last_tick_is_part_of_the_result() {
    let (mut game, mut bytes) = (Game::new(&RULES, 1), Vec::new());
    let mut recorder = Recorder::new(&RULES, &game, |part| bytes.write_all(part)).unwrap();
    for rows in [3, u32::MAX] {
        recorder.record_garbage(rows).unwrap();
        game.receive_garbage(rows);
    }
    recorder.finish(&game).unwrap();
    assert_eq!(verified(&RULES, &bytes), Ok(game));
}

#[test]
fn ten_minutes_at_two_pieces_a_second_take_under_20_kb() {
    let rules = Rules::MODERN.with_levels(Levels::Fixed).unwrap();
    let start = Game::new(&rules, 1);
    let (mut game, mut ticks) = (start, Vec::new());
    // The bot chooses each key, and a finger holds it and then pauses, each for a few ticks.
    let mut durations = [4, 1, 3, 2, 4, 2, 3, 1, 5, 2, 3, 1, 4, 1, 3, 15].into_iter().cycle();
    let mut keys = Input::NONE;
    while ticks.len() < 10 * 60 * 60 {
        let choice = next_key(&rules, &game);
        for down in [true, false] {
            Button::ALL.iter().for_each(|&key| keys.set(key, down && choice.is_pressed(key)));
            for _ in 0..durations.next().unwrap() {
                ticks.push((0, keys));
                game.advance(&rules, keys.take());
            }
        }
    }
    let bytes = recorded(&rules, start, &ticks);
    assert!(game.pieces() >= 1200 && !game.is_over(), "{} pieces", game.pieces());
    assert!(bytes.len() < 20_000, "{} bytes", bytes.len());
    assert_eq!(verified(&rules, &bytes), Ok(game));
}

#[test]
fn a_crash_loses_nothing_that_was_flushed() {
    let (start, ticks) = (Game::new(&RULES, 1), bot_ticks(&RULES, 1, 120));
    let flash = RefCell::new(Vec::new());
    let sink = |part: &[u8]| flash.borrow_mut().write_all(part);
    let mut recorder = Recorder::new(&RULES, &start, sink).unwrap();
    for (index, &(rows, input)) in ticks.iter().enumerate() {
        recorder.record_garbage(rows).unwrap();
        recorder.record(input).unwrap();
        recorder.flush().unwrap();
        for erased in [0, 64] {
            let bytes = [flash.borrow().clone(), vec![0xFF; erased]].concat();
            let mut replay = open(&bytes);
            assert_eq!(replay.verify().map_err(cause), Err(FormatError::Incomplete));
            assert_eq!(replay.game(), &played(&RULES, start, &ticks[..=index]));
            assert_eq!(replay.advance().map_err(cause), Err(FormatError::Incomplete));
        }
    }
}

#[test]
fn a_result_that_the_inputs_do_not_reach_is_refused() {
    let (start, mut bytes) = (Game::new(&RULES, 1), Vec::new());
    let mut recorder = Recorder::new(&RULES, &start, |part| bytes.write_all(part)).unwrap();
    recorder.record(Input::NONE).unwrap();
    recorder.finish(&played(&RULES, start, &[(0, Button::HardDrop.into())])).unwrap();
    assert_eq!(verified(&RULES, &bytes), Err(FormatError::WrongResult));
}

#[test]
fn other_rules_are_refused_and_custom_ones_must_be_supplied() {
    let rules = RULES.with_lock_delay(Span::ZERO);
    let game = Game::new(&rules, 1);
    let bytes = recorded(&rules, game, &[]);
    assert_eq!(verified(&RULES, &bytes), Err(FormatError::WrongRules));
    let by_name = Replay::open_preset(&bytes);
    assert_eq!(by_name.err().map(cause), Some(FormatError::CustomRules));
    assert_eq!(verified(&rules, &bytes), Ok(game));
}

#[test]
fn a_replay_may_reach_the_limit_and_not_pass_it() {
    let ticks = [idle(30), vec![(0, Button::Left.into())], idle(69)].concat();
    let bytes = recorded(&RULES, Game::new(&RULES, 1), &ticks);
    assert!(open(&bytes).with_tick_limit(100).verify().is_ok());
    let mut replay = open(&bytes).with_tick_limit(99);
    assert_eq!(replay.verify().map_err(cause), Err(FormatError::TooLong(99)));
    assert_eq!(replay.ticks(), 30, "the run that passes the limit is not begun");
}

#[test]
fn the_default_limit_is_a_count_of_ticks_whatever_their_length() {
    for tick in [Span::millis(1), Span::seconds(3600)] {
        let rules = RULES.with_tick(tick).unwrap();
        let game = Game::new(&rules, 1);
        let mut file = Vec::new();
        let mut recorder = Recorder::new(&rules, &game, |bytes| file.write_all(bytes)).unwrap();
        (0..=5_184_000).try_for_each(|_| recorder.record(Input::NONE)).unwrap();
        recorder.finish(&game).unwrap();
        assert_eq!(verified(&rules, &file).err(), Some(FormatError::TooLong(5_184_000)));
    }
}

#[test]
fn a_source_is_read_as_the_game_goes_and_not_past_the_end() {
    let bytes = recorded(&RULES, Game::new(&RULES, 1), &bot_ticks(&RULES, 1, 600));
    let taken = Cell::new(0);
    let source = bytes.iter().cycle().inspect(|_| taken.set(taken.get() + 1));
    let mut replay: Replay<_> = Replay::open(&RULES, source).unwrap();
    let mut before = taken.get();
    while replay.advance().unwrap().is_some() {
        assert!(taken.get() - before < 32);
        before = taken.get();
    }
    assert_eq!(taken.get(), bytes.len());
}

#[test]
fn a_reader_of_std_is_a_source() {
    let (start, ticks) = (Game::new(&RULES, 1), bot_ticks(&RULES, 1, 50));
    let bytes = recorded(&RULES, start, &ticks);
    let mut replay = Replay::open(&RULES, bytes.as_slice().bytes()).unwrap();
    assert_eq!(replay.verify().unwrap(), &played(&RULES, start, &ticks));
}

#[test]
fn a_failure_of_the_source_is_passed_on_and_never_ends_in_success() {
    let bytes = recorded(&RULES, Game::new(&RULES, 1), &bot_ticks(&RULES, 1, 50));
    for position in 0..bytes.len() {
        let mut source: Vec<_> = bytes.iter().copied().map(Ok).collect();
        source.insert(position, Err("unplugged"));
        let error = Replay::<_>::open(&RULES, source).map_or_else(Some, |mut replay| {
            let first = replay.verify().err();
            assert!(replay.verify().is_err());
            first
        });
        assert_eq!(error, Some(ReplayError::Source("unplugged")));
    }
}

#[test]
fn a_full_sink_is_reported_and_holds_a_replay_that_is_cut_short() {
    let (start, ticks) = (Game::new(&RULES, 1), bot_ticks(&RULES, 1, 50));
    let whole = recorded(&RULES, start, &ticks);
    for room in 0..whole.len() {
        let mut kept = Vec::new();
        let sink = |part: &[u8]| {
            (kept.len() + part.len() <= room).then(|| kept.extend(part)).ok_or("full")
        };
        let outcome = Recorder::new(&RULES, &start, sink).and_then(|mut recorder| {
            ticks.iter().try_for_each(|&(_, input)| recorder.record(input))?;
            recorder.finish(&played(&RULES, start, &ticks))
        });
        assert_eq!(outcome, Err("full"));
        assert!(whole.starts_with(&kept));
    }
}

#[test]
fn a_solo_game_is_the_game_of_its_seed_with_nothing_from_outside() {
    let solo = |bytes: &[u8], seed| open(bytes).verify_solo(seed).copied().map_err(cause);
    let (start, mut ticks) = (Game::new(&RULES, 1), vec![(0, Button::HardDrop.into()); 5]);
    let honest = recorded(&RULES, start, &ticks);
    assert_eq!(solo(&honest, 1), Ok(played(&RULES, start, &ticks)));
    assert_eq!(solo(&honest, 2), Err(FormatError::WrongStart));
    let under_way = recorded(&RULES, played(&RULES, start, &ticks), &[]);
    assert_eq!(solo(&under_way, 1), Err(FormatError::WrongStart));

    (ticks[1].0, ticks[4].0) = (3, 4);
    let fed = recorded(&RULES, start, &ticks);
    assert_eq!(solo(&fed, 1), Err(FormatError::OutsideGarbage));
    let mut replay = open(&fed);
    replay.verify().unwrap();
    assert_eq!(replay.garbage_received(), 7);
}
