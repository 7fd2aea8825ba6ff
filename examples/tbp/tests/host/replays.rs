use std::fs;

use tempfile::NamedTempFile;
use tetris_core::{Edit, Policy, Rules, Verifier};

use crate::support::{Outcome, SMALL_BOT, numbers, run};

/// How a recorded run ended, and its file.
fn record(options: &str, script: &str) -> (Outcome, Vec<u8>) {
    let file = NamedTempFile::new().unwrap();
    let options = format!("--rules modern --record {} {options}", file.path().display());
    (run(&options, script), fs::read(&file).unwrap())
}

fn verifier() -> Verifier {
    Verifier::new(Rules::MODERN, 1)
        .with_policy(Policy::STRICT.with_unmet_goal(true))
        .with_edits(|edit| matches!(edit, Edit::Play { .. }))
}

#[test]
fn the_replay_of_a_match_reaches_the_reported_totals_of_both_sides() {
    let (outcome, file) = record("--versus --pieces 200", SMALL_BOT);
    let report = outcome.report();
    let versus = verifier().verify_match(&file, 2).unwrap();
    for (play, line) in versus.seats().iter().zip(["pieces ", "opponent: "]) {
        let game = play.game();
        assert_eq!(
            numbers(&report, line),
            [game.pieces().into(), game.lines().into(), game.score()]
        );
    }
    let garbage = versus.standings()[0].received;
    assert!(garbage > 0 && numbers(&report, "garbage: ")[1] == garbage, "{report}");
}

#[test]
fn a_game_that_a_bad_bot_cuts_short_has_a_whole_replay() {
    let (outcome, file) = record("", &format!("{SMALL_BOT} | sed -u '8s/.*/oops/'"));
    outcome.assert_error("at piece 6: the bot printed `oops`");
    assert_eq!(verifier().verify(&file).unwrap().game().pieces(), 5);
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let file = NamedTempFile::new().unwrap();
    let path = file.path().join("game.replay");
    run(&format!("--record {}", path.display()), SMALL_BOT)
        .assert_error(&format!("cannot record to {}", path.display()));
}
