//! The file of a playthrough: saved, loaded, streamed and played back.

use std::fs;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tetris_core::rand_core::Rng;
use tetris_core::{
    AnyPlaythrough, Button, Edit, Events, FormatError, Game, Input, Mode, Playback, Playthrough,
    PlaythroughError, Replay, Rules, RulesFileCause, Span, Stats, Verifier, Xoshiro,
};

use crate::dice::Dice;
use crate::support::{Flood, flood, keys, play_out, played_back};

const INCOMPLETE: PlaythroughError = PlaythroughError::Format(FormatError::Incomplete);

#[test]
fn any_game_under_any_rules_loads_and_plays_back_as_it_was() {
    let (mut generator, mut bytes) = (Xoshiro::new(1), [0; 2500]);
    for seed in 0..150 {
        generator.fill_bytes(&mut bytes);
        Dice(&bytes).with_rules(|rules, dice| {
            let (mut play, mut keys) = (Playthrough::new(rules, seed), Input::NONE);
            while !dice.0.is_empty() {
                play.receive_garbage(dice.work(&mut keys));
                match dice.byte() {
                    ..24 => _ = play.edit(dice.edit(rules, play.game())),
                    24 => play = Playthrough::load(&play.save().unwrap()).unwrap(),
                    _ => (0..dice.pick(&[1, 1, 20])).for_each(|_| _ = play.tick(keys.take())),
                }
            }
            let file = play.save().unwrap();
            let mut playback = Playback::open(&file).unwrap().with_limit(u64::MAX);
            play_out(&mut playback).unwrap();
            let loaded = Playthrough::load(&file).unwrap();
            assert_eq!(loaded.save().unwrap(), file);
            for other in [&loaded, playback.playthrough()] as [&Playthrough; 2] {
                assert_eq!((other.game(), other.stats()), (play.game(), play.stats()));
                assert_eq!(
                    (other.rules().fingerprint(), other.seed()),
                    (rules.fingerprint(), Some(seed))
                );
            }
        });
    }
}

#[test]
fn a_game_that_is_resumed_again_and_again_has_the_file_of_one_that_never_was() {
    let mut play = flood(0);
    for (tick, input) in keys(1).take(4000).enumerate() {
        if tick % 97 == 0 {
            play = Playthrough::load(&play.save().unwrap()).unwrap();
        }
        play.tick(input);
    }
    assert_eq!(play.save(), flood(4000).save());
}

#[test]
fn own_bytes_and_a_start_of_ones_own_are_kept() {
    let earlier = flood(300);
    let (game, stats, mode) = (*earlier.game(), earlier.stats().clone(), earlier.mode().clone());
    let mut play = Playthrough::from_game(Rules::MODERN, game, stats, mode).unwrap();
    play.tick(Button::HardDrop.into());
    play.set_user_data(b"\xFFAda\0");
    let file = play.save().unwrap();
    for opened in [Playthrough::<Flood>::load(&file), played_back(&file)].map(Result::unwrap) {
        assert_eq!((opened.user_data(), opened.seed()), (&b"\xFFAda\0"[..], None));
        assert_eq!((opened.stats(), opened.mode()), (play.stats(), play.mode()));
    }
}

#[test]
fn every_flipped_bit_and_every_cut_is_reported_by_every_reader() {
    let mut play = flood(900);
    play.set_user_data(b"name");
    let file = play.save().unwrap();
    let verifier = Verifier::new(Rules::MODERN, 7).with_mode(Flood::default()).with_limit(5000);
    let accepted = |file: &[u8]| {
        let playback = Playback::<Flood>::open(file).map(|playback| playback.with_limit(5000));
        let played = playback.and_then(|mut playback| play_out(&mut playback));
        [Playthrough::<Flood>::load(file).is_ok(), played.is_ok(), verifier.verify(file).is_ok()]
    };
    assert_eq!(accepted(&file), [true; 3]);
    for bit in 0..file.len() * 8 {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(accepted(&damaged), [false; 3], "bit {bit}");
    }
    for len in 0..file.len() {
        assert_eq!(Playthrough::<Flood>::load(&file[..len]).err(), Some(INCOMPLETE), "{len}");
        assert_eq!(verifier.verify(&file[..len]).err(), Some(INCOMPLETE), "{len}");
    }
}

#[test]
fn the_ending_of_another_game_is_refused() {
    let [short, long] = [200, 300].map(flood);
    let ending = |play: &Playthrough<Flood>| {
        let file = play.save().unwrap();
        let mut rest = file.iter();
        let mut replay =
            Replay::<_>::open(&Rules::MODERN, &mut rest).unwrap().with_edits(&|_| true);
        // It reads to the end of the records. Without the mode, its result may differ.
        _ = replay.verify();
        file.len() - rest.len()
    };
    let spliced =
        [&short.save().unwrap()[..ending(&short)], &long.save().unwrap()[ending(&long)..]].concat();
    for opened in [Playthrough::<Flood>::load(&spliced), played_back(&spliced)] {
        assert_eq!(opened.err(), Some(FormatError::WrongResult.into()));
    }
}

#[test]
fn past_64_mib_a_file_is_neither_read_nor_written() {
    let mut file = flood(10).save().unwrap();
    file.resize(64 << 20, 0);
    let mut playback = Playback::<Flood>::open(&file).unwrap();
    assert_eq!(playback.extend(&[0]), Err(PlaythroughError::TooLarge));
    let mut play = Playthrough::<Flood>::load(&file).unwrap();

    file.push(0);
    let verified = Verifier::new(Rules::MODERN, 7).with_mode(Flood::default()).verify(&file);
    play.set_user_data(&file);
    for refusal in [
        Playthrough::<Flood>::load(&file).err(),
        played_back::<Flood>(&file).err(),
        verified.err(),
        play.save().err(),
    ] {
        assert_eq!(refusal, Some(PlaythroughError::TooLarge));
    }
}

#[test]
fn rules_that_no_file_could_hold_are_not_saved() {
    let delays = vec![Span::micros(123_456); 20_000];
    let refusal = Playthrough::new(Rules::MODERN.with_entry_delay_by_row(&delays), 7).save();
    assert!(
        matches!(refusal, Err(PlaythroughError::Rules(error)) if error.cause == RulesFileCause::TooLarge)
    );
}

#[test]
fn a_long_game_is_dropped_without_running_out_of_stack() {
    let mut play = Playthrough::new(Rules::MODERN, 7);
    (0..1_000_000).for_each(|_| play.receive_garbage(u32::MAX));
    let pending = std::thread::Builder::new().stack_size(64 << 10).spawn(move || {
        let play = play;
        play.game().pending_garbage()
    });
    assert_eq!(pending.unwrap().join().unwrap(), u32::MAX);
}

#[test]
fn a_spectator_who_gets_a_byte_at_a_time_sees_every_step_and_the_end() {
    let mut play = flood(0);
    let mut sent = play.stream().unwrap();
    let (mut view, mut inputs) = (Playback::<Flood>::open(&sent).unwrap(), Vec::new());
    let mut watch = |bytes: &[u8]| {
        let mut outcome = Err(INCOMPLETE);
        for &byte in bytes {
            view.extend(&[byte]).unwrap();
            while {
                outcome = view.advance();
                matches!(outcome, Ok(Some(_)))
            } {
                inputs.extend(view.last_input());
            }
        }
        (outcome, *view.playthrough().game())
    };
    for (tick, input) in keys(1).take(3000).enumerate() {
        play.tick(input);
        if tick % 7 == 0 {
            let bytes = play.stream().unwrap();
            assert_eq!(watch(&bytes), (Err(INCOMPLETE), *play.game()));
            sent.extend(bytes);
        }
    }
    assert_eq!(
        watch(play.save().unwrap().strip_prefix(&sent[..]).unwrap()),
        (Ok(None), *play.game())
    );
    assert!(inputs.into_iter().eq(keys(1).take(3000)));
}

/// `Flood` as a later version might have it: with one more field, and without its rows of garbage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Corrected<const IS_RENAMED: bool> {
    rows: u32,
    #[serde(default)]
    added: u32,
}

impl<const IS_RENAMED: bool> Mode for Corrected<IS_RENAMED> {
    fn name(&self) -> &str {
        if IS_RENAMED { "drought" } else { "flood" }
    }

    fn next_edit(&mut self, _: &Rules<'_>, _: &Game, _: &Events) -> Option<Edit> {
        None
    }
}

#[test]
fn a_corrected_mode_resumes_and_plays_back_an_earlier_game() {
    let mut play = flood(0);
    (0..3).for_each(|_| _ = play.tick(Button::HardDrop.into()));
    let file = play.save().unwrap();
    assert_eq!(Playthrough::<Corrected<false>>::load(&file).unwrap().mode().rows, 3);
    assert_eq!(played_back::<Corrected<false>>(&file).unwrap().game(), play.game());
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Unit;

/// `Unit`, as a later version might have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Grown {
    #[serde(default)]
    added: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Named<T>(T);

impl<T> Mode for Named<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    fn name(&self) -> &str {
        "named"
    }
}

#[test]
fn a_mode_that_was_a_unit_struct_opens_its_files_after_it_has_gained_a_field() {
    let new = || Playthrough::new(Rules::MODERN, 7);
    let grown = Grown { added: 0 };

    let file = new().with_mode(Named(Unit)).unwrap().save().unwrap();
    assert_eq!(Playthrough::<Named<Grown>>::load(&file).unwrap().mode().0, grown);
    assert_eq!(played_back::<Named<Grown>>(&file).unwrap().mode().0, grown);

    // Only the units have grown, and the empty list is still one.
    let file =
        new().with_mode(Named((Unit, Vec::<u8>::new(), Some(Unit)))).unwrap().save().unwrap();
    let opened = Playthrough::<Named<(Grown, Vec<u8>, Option<Grown>)>>::load(&file).unwrap();
    assert_eq!(opened.mode().0, (grown.clone(), Vec::new(), Some(grown)));
}

#[test]
fn a_reader_that_lacks_the_mode_says_so() {
    let (with, without) =
        (flood(9).save().unwrap(), Playthrough::new(Rules::MODERN, 7).save().unwrap());
    let other = |name: &str| Some(PlaythroughError::OtherMode(name.into()));
    assert_eq!(<Playthrough>::load(&with).err(), other("flood"));
    assert_eq!(played_back::<()>(&with).err(), other("flood"));
    assert_eq!(Playthrough::<Corrected<true>>::load(&with).err(), other("flood"));
    assert_eq!(Playthrough::<Flood>::load(&without).err(), other(""));
    let either = [with, without].map(|file| Playthrough::<Option<Flood>>::load(&file).unwrap());
    assert_eq!(either.map(|play| play.mode().is_some()), [true, false]);
}

#[test]
fn a_reader_of_plain_replays_opens_the_file() {
    let mut play = Playthrough::new(Rules::NES.with_start_level(9), u64::MAX);
    keys(1).take(2000).for_each(|input| _ = play.tick(input));
    let file = play.save().unwrap();
    assert_eq!(Replay::open_preset(&file).unwrap().verify_solo(u64::MAX), Ok(play.game()));
    assert_eq!(Rules::from_header(&file[..128]).as_ref(), Ok(play.rules()));
}

pub fn released(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/formats-v1/{name}.replay", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_released_replay_plays_back_into_a_playthrough_that_keeps_its_revision() {
    let names = "guideline modern casual basic bomb pentomino nes arcade 0.2.0/nes 0.2.0/league \
                 0.2.0/instant-soft-drop 0.2.0/fifth-attack";
    let still = Rules::GUIDELINE.with_gravity(tetris_core::Gravity::OFF);
    for name in names.split(' ').chain(["0.2.0/spin-after-edit"]) {
        let file = released(name);
        let rules = Rules::from_header(&file).unwrap_or(still);
        let mut replay = Replay::<_>::open(&rules, &file).unwrap().with_edits(&|_| true);
        let mut playback: Playback = Playback::open_under(&rules, &file).unwrap();
        play_out(&mut playback).unwrap();

        let anew = played_back::<()>(&playback.playthrough().save().unwrap()).unwrap();
        assert_eq!(Ok(anew.game()), replay.verify(), "{name}");
        assert_eq!(anew.rules(), replay.rules(), "{name}");
        assert_ne!(anew.stats(), &Stats::new());
        assert_eq!(<Playthrough>::load_under(&rules, &file).unwrap().game(), anew.game());
    }
}

#[test]
fn a_released_saved_game_loads_and_plays_back_as_a_playthrough() {
    let read = |name: &str| {
        fs::read(format!("{}/tests/data/formats-v1/{name}.save", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    for name in ["guideline", "nes", "pentomino", "0.2.0/league", "0.2.0/arcade"] {
        let file = read(name);
        let game: Game = Game::load(&Rules::from_header(&file).unwrap(), &file).unwrap();
        assert_eq!(AnyPlaythrough::load(&file).unwrap().game(), &game, "{name}");
        assert_eq!(played_back::<()>(&file).unwrap().game(), &game, "{name}");
    }

    let dig = AnyPlaythrough::load(&read("0.2.0-terminal/dig")).unwrap();
    assert_eq!((dig.mode().name(), dig.progress().unwrap().count), ("dig", 2));
    let shapes = AnyPlaythrough::load(&read("0.2.0-terminal/shapes")).unwrap();
    assert_ne!(shapes.rules().pieces().kinds().count(), 7);
}

#[test]
fn a_saved_game_under_custom_rules_needs_them() {
    let rules = Rules::MODERN.with_lock_delay(Span::ZERO);
    let game = Game::new(&rules, 7);
    let file = game.save(&rules, &mut [0; 1024]).unwrap().to_vec();
    assert_eq!(AnyPlaythrough::load(&file).err(), Some(FormatError::CustomRules.into()));
    let under = |rules| AnyPlaythrough::load_under(rules, &file).map(|play| *play.game());
    assert_eq!(under(&Rules::MODERN), Err(FormatError::WrongRules.into()));
    assert_eq!(under(&rules), Ok(game));
}

#[test]
fn a_game_that_is_taken_over_at_any_step_of_its_playback_verifies() {
    let mut playback = Playback::<Flood>::open(&flood(200).save().unwrap()).unwrap();
    let verifier = Verifier::new(Rules::MODERN, 7).with_mode(Flood::default());
    while playback.advance().unwrap().is_some() {
        let mut play = playback.clone().take_over();
        play.tick(Input::NONE);
        assert_eq!(verifier.verify(&play.save().unwrap()).unwrap().game(), play.game());
    }
}

#[test]
fn a_reader_of_plain_replays_says_that_it_cannot_run_a_mode_that_changes_the_rules() {
    let mut play = flood(0);
    [Button::HardDrop, Button::SonicDrop].into_iter().for_each(|key| _ = play.tick(key.into()));
    (0..40).for_each(|_| _ = play.tick(Input::NONE));
    let mut replay = Replay::open_preset(play.save().unwrap()).unwrap().with_edits(&|_| true);
    assert_eq!(replay.verify(), Err(FormatError::NeedsMode.into()));
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Nested(Option<Option<u8>>);

impl Mode for Nested {
    fn name(&self) -> &str {
        "nested"
    }
}

#[test]
fn a_state_that_would_come_back_as_another_is_not_saved() {
    let save = |state| Playthrough::new(Rules::MODERN, 7).with_mode(Nested(state)).unwrap().save();
    assert!(save(Some(Some(1))).is_ok());
    assert!(matches!(save(Some(None)), Err(PlaythroughError::UnsavedMode(_))));
}
