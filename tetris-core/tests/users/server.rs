//! A server that deals a seed, and checks the replay that comes back with a claimed score.

use std::io::Write;

use tetris_core::{Button, FormatError, Game, Input, Recorder, Replay, ReplayError, Rules};

const RULES: Rules = Rules::MODERN;
const SEED: u64 = 2024;
const MOST_TICKS: u64 = 10 * 60 * 60;

#[derive(Debug, PartialEq)]
enum Refusal {
    Unsound(ReplayError),
    OtherStart,
    Unfinished,
    OtherScore(u64),
}

fn check(upload: &[u8], claimed: u64) -> Result<(), Refusal> {
    let replay = Replay::open(&RULES, upload).map_err(Refusal::Unsound)?;
    let mut replay = replay.with_tick_limit(MOST_TICKS);
    if replay.game() != &Game::new(&RULES, SEED) {
        return Err(Refusal::OtherStart);
    }
    let end = replay.verify().map_err(Refusal::Unsound)?;
    match end.score() {
        _ if !end.is_over() => Err(Refusal::Unfinished),
        score if score == claimed => Ok(()),
        score => Err(Refusal::OtherScore(score)),
    }
}

/// The client: it drops up to `pieces` pieces where they appear, and gives the replay and the score.
fn play(rules: &Rules<'_>, seed: u64, pieces: u32) -> (Vec<u8>, u64) {
    let mut game = Game::new(rules, seed);
    let mut upload = Vec::new();
    let mut recorder = Recorder::new(rules, &game, |bytes| upload.write_all(bytes)).unwrap();
    while !game.is_over() && game.pieces() < pieces {
        for input in [Input::NONE, Button::HardDrop.into()] {
            recorder.record(input).unwrap();
            game.advance(rules, input);
        }
    }
    recorder.finish(&game).unwrap();
    (upload, game.score())
}

fn unsound(error: FormatError) -> Result<(), Refusal> {
    Err(Refusal::Unsound(error.into()))
}

#[test]
fn only_the_true_score_is_accepted() {
    let (upload, score) = play(&RULES, SEED, 100);
    assert!(score > 0);
    assert_eq!(check(&upload, score), Ok(()));
    assert_eq!(check(&upload, score + 1), Err(Refusal::OtherScore(score)));
}

#[test]
fn another_seed_or_other_rules_are_refused() {
    let (upload, score) = play(&RULES, SEED + 1, 100);
    assert_eq!(check(&upload, score), Err(Refusal::OtherStart));
    let (upload, score) = play(&RULES.with_start_level(9), SEED, 100);
    assert_eq!(check(&upload, score), unsound(FormatError::WrongRules));
}

#[test]
fn half_a_game_or_half_a_file_is_refused() {
    let (upload, score) = play(&RULES, SEED, 3);
    assert_eq!(check(&upload, score), Err(Refusal::Unfinished));
    let (upload, score) = play(&RULES, SEED, 100);
    assert_eq!(check(&upload[..upload.len() - 20], score), unsound(FormatError::Incomplete));
}
