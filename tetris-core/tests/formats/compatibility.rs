//! Files of version 1 open for ever. If these tests fail, the library is wrong: the files stay.
//!
//! Each replay has the bot playing under garbage, and keys held at random. Each saved game is that
//! of its replay, part of the way through.

use tetris_core::{Game, Replay, Rules};

use crate::own_rules;
use crate::support::loaded;

const SAVED_AFTER_TICKS: u64 = 1000;
/// Each preset with the pieces, lines and score at the end of its replay.
const RESULTS: [(&str, u32, u32, u64); 8] = [
    ("guideline", 134, 49, 22_246),
    ("modern", 349, 134, 140_602),
    ("casual", 143, 51, 24_922),
    ("basic", 133, 48, 613),
    ("bomb", 161, 46, 20_852),
    ("pentomino", 117, 47, 20_018),
    ("nes", 45, 16, 1770),
    ("arcade", 40, 13, 2274),
];

pub fn read(preset: &str, extension: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{root}/tests/data/formats-v1/{preset}.{extension}")).unwrap()
}

#[test]
fn replays_verify_to_their_totals() {
    for (preset, pieces, lines, score) in RESULTS {
        let mut replay = Replay::open_preset(read(preset, "replay")).unwrap();
        assert_eq!(replay.rules().name(), preset);
        assert_eq!(replay.game(), &Game::new(replay.rules(), 1), "{preset}");
        let end = replay.verify().unwrap_or_else(|error| panic!("{preset}: {error}"));
        assert_eq!((end.pieces(), end.lines(), end.score()), (pieces, lines, score), "{preset}");
    }
}

#[test]
fn saved_games_load_as_the_games_that_they_were() {
    for (preset, ..) in RESULTS {
        let mut replay = Replay::open_preset(read(preset, "replay")).unwrap();
        for _ in 0..SAVED_AFTER_TICKS {
            replay.advance().unwrap();
        }
        let bytes = read(preset, "save");
        let rules = Rules::from_header(&bytes).unwrap();
        assert_eq!(loaded(&rules, &bytes).as_ref(), Ok(replay.game()), "{preset}");
    }
}

#[test]
fn files_of_a_users_own_rules_open_under_those_rules() {
    const SAVED_AFTER_TICKS: u64 = 500;
    let mut totals = String::new();
    for (name, rules) in own_rules::all().unwrap() {
        let read = |extension| read(&format!("own-rules/{name}"), extension);
        let opened = Replay::open(&rules, read("replay"));
        let mut replay = opened.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(replay.game(), &Game::new(&rules, 1), "{name}");
        for _ in 0..SAVED_AFTER_TICKS {
            replay.advance().unwrap();
        }
        assert_eq!(loaded(&rules, &read("save")).as_ref(), Ok(replay.game()), "{name}");

        let end = *replay.verify().unwrap_or_else(|error| panic!("{name}: {error}"));
        let (ticks, pieces, lines) = (replay.ticks(), end.pieces(), end.lines());
        totals += &format!("{name} {ticks} {pieces} {lines} {}\n", end.score());
    }
    let recorded = String::from_utf8(read("own-rules/totals", "txt")).unwrap();
    assert_eq!(Vec::from_iter(totals.lines()), Vec::from_iter(recorded.lines()));
}
