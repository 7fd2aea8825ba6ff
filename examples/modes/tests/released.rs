//! The files in `0.3.0`, which that version wrote. If a test here fails, the files stay.

use std::fs;

use tetris_core::{Mode, OwnedRules, Playback, Rules};
use tetris_modes::AnyPlaythrough;

fn read(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/0.3.0/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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

/// Each file starts from the Guideline, and spells out every setting of another preset.
#[test]
fn every_key_of_a_rules_file_keeps_its_meaning() {
    for preset in [Rules::LEAGUE, Rules::NES] {
        let text = String::from_utf8(read(&format!("{}.toml", preset.name()))).unwrap();
        let rules: OwnedRules = text.parse().unwrap();
        assert_eq!(rules.get().fingerprint(), preset.fingerprint(), "{}", preset.name());
    }
}
