//! What version 0.3.0 wrote under rules that a rules file may no longer have. If a test here fails, the
//! files stay.

use std::fs;

use tetris_core::{OwnedRules, Playthrough, Rules};

use crate::support::played_back;

fn read(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/formats-v1/0.3.0-rules");
    fs::read(format!("{folder}/{name}")).unwrap()
}

fn read_text(name: &str) -> String {
    String::from_utf8(read(name)).unwrap()
}

/// A rules file is read at today's revision, and a playthrough keeps its own.
#[track_caller]
fn assert_same_settings(one: &OwnedRules, other: &OwnedRules) {
    assert_eq!(format!("{one:#}"), format!("{other:#}"));
    assert_eq!(one.get().fingerprint(), other.get().fingerprint());
}

#[test]
fn each_playthrough_resumes_plays_back_and_is_saved_again() {
    let totals = read_text("totals.txt");
    assert_eq!(totals.lines().count(), 14);
    for line in totals.lines() {
        let (name, expected) = line.split_once(' ').unwrap();
        let file = read(name);
        let resumed: Playthrough = Playthrough::load(&file).unwrap();
        let game = resumed.game();
        let (pieces, lines, score) = (game.pieces(), game.lines(), game.score());
        assert_eq!(format!("pieces {pieces} lines {lines} score {score}"), expected, "{name}");
        assert_eq!(played_back::<()>(&file).unwrap().game(), game, "{name}");

        let again = played_back::<()>(&resumed.save().unwrap()).unwrap();
        assert_eq!((again.game(), again.rules()), (game, resumed.rules()), "{name}");
        assert_same_settings(
            &resumed.given_rules().to_string().parse().unwrap(),
            resumed.given_rules(),
        );
    }
}

#[test]
fn a_rules_file_that_was_printed_with_every_setting_keeps_its_meaning() {
    let rules_of = |name| read_text(&format!("{name}.toml")).parse::<OwnedRules>().unwrap();
    assert_eq!(rules_of("half-turn-without-kicks").get(), &Rules::GUIDELINE);
    for name in ["bag-of-letter-pentomino", "lock-delay-nes", "nes-deal-two-pieces", "never-locks"]
    {
        let play: Playthrough = Playthrough::load(&read(&format!("{name}.replay"))).unwrap();
        assert_same_settings(&rules_of(name), play.given_rules());
    }
}
