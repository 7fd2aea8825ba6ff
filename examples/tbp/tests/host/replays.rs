use std::fs;

use tempfile::NamedTempFile;
use tetris_core::{Edit, Game, Replay, Rules};

use crate::support::{Outcome, SMALL_BOT, numbers, run};

/// How a recorded run ended, and the pieces, lines, score and garbage of its replay.
fn record(options: &str, script: &str) -> (Outcome, [u64; 4]) {
    let file = NamedTempFile::new().unwrap();
    let options = format!("--rules modern --record {} {options}", file.path().display());
    let outcome = run(&options, script);
    let bytes = fs::read(&file).unwrap();
    let only_moves = |edit: &Edit| matches!(edit, Edit::Play { .. });
    let mut replay = Replay::open(&Rules::MODERN, &bytes).unwrap().with_edits(&only_moves);
    let game: Game = *replay.verify().unwrap();
    (outcome, [game.pieces().into(), game.lines().into(), game.score(), replay.garbage_received()])
}

#[test]
fn a_replay_reaches_the_reported_totals_garbage_included() {
    let (outcome, [totals @ .., garbage]) = record("--versus --pieces 200", SMALL_BOT);
    let report = outcome.report();
    assert_eq!(numbers(&report, "pieces "), totals);
    assert!(garbage > 0 && numbers(&report, "garbage: ")[1] == garbage, "{report}");
}

#[test]
fn a_game_that_a_bad_bot_cuts_short_has_a_whole_replay() {
    let (outcome, [pieces, ..]) = record("", &format!("{SMALL_BOT} | sed -u '8s/.*/oops/'"));
    outcome.assert_error("at piece 6: the bot printed `oops`");
    assert_eq!(pieces, 5);
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let file = NamedTempFile::new().unwrap();
    let path = file.path().join("game.replay");
    run(&format!("--record {}", path.display()), SMALL_BOT)
        .assert_error(&format!("cannot record to {}", path.display()));
}
