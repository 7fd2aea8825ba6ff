//! The files of the ready modes, as earlier versions wrote them. If a test here fails, the files stay.

use std::fs;

use tetris_core::{AnyPlaythrough, Mode, OwnedRules, Playback, Playthrough, Rules};

use crate::support::named;

fn read(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/formats-v1/0.3.0-modes");
    fs::read(format!("{folder}/{name}")).unwrap()
}

#[test]
fn the_file_of_each_mode_resumes_and_plays_back() {
    for (name, lines, score) in [
        ("dig", 21, 5298),
        ("survival", 17, 4502),
        ("four-wide", 28, 5390),
        ("matrix", 18, 5420),
        ("master", 15, 2100),
        ("cascade", 15, 3822),
        ("zen", 15, 3222),
        ("own-pieces", 5, 1988),
    ] {
        let file = read(&format!("{name}.replay"));
        let resumed = AnyPlaythrough::load(&file).unwrap();
        let game = resumed.game();
        assert_eq!((game.pieces(), game.lines(), game.score()), (40, lines, score), "{name}");
        assert_eq!(resumed.mode().as_ref().map_or("own-pieces", Mode::name), name);

        let mut playback = Playback::open(&file).unwrap();
        while playback.advance().unwrap().is_some() {}
        let played: &AnyPlaythrough = playback.playthrough();
        assert_eq!((played.game(), played.stats()), (game, resumed.stats()), "{name}");
    }
}

/// The rules in these files have a well of 6 x 12, which the mode replaced.
#[test]
fn a_well_that_the_mode_would_replace_is_refused_only_for_a_new_game() {
    for (name, well, lines, score) in [("four-wide", "4x20", 11, 2502), ("matrix", "8x16", 5, 1048)]
    {
        let file = read(&format!("{name}-over-well.replay"));
        let resumed = AnyPlaythrough::load(&file).unwrap();
        let game = resumed.game();
        assert_eq!((game.pieces(), game.lines(), game.score()), (14, lines, score), "{name}");
        let mut playback = Playback::open(&file).unwrap();
        while playback.advance().unwrap().is_some() {}
        let played: &AnyPlaythrough = playback.playthrough();
        assert_eq!(played.game(), game, "{name}");

        let start = |rules: OwnedRules| Playthrough::new(rules, 3).with_mode(named(name));
        let refusal = start(resumed.given_rules().clone()).unwrap_err().to_string();
        assert!(refusal.contains("a well of its own"), "{refusal}");
        assert!(start(format!("well = '{well}'").parse().unwrap()).is_ok());
    }
}

/// Each file starts from the Guideline, and spells out every setting of another preset.
#[test]
fn every_key_of_a_rules_file_keeps_its_meaning() {
    for preset in [Rules::LEAGUE, Rules::NES] {
        let text = String::from_utf8(read(&format!("{}.toml", preset.name()))).unwrap();
        let rules: OwnedRules = text.parse().unwrap();
        assert_eq!(rules.get().fingerprint(), preset.fingerprint(), "{}", preset.name());
    }
}
