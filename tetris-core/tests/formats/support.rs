//! Games to test with, and short ways to save and record them.

use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetris_core::{
    Button, FormatError, Game, Input, Persist, Randomizer, Recorder, Replay, ReplayError, Rules,
};

use crate::player::next_key;

/// Garbage that arrives, and then the input of one tick.
pub type Tick = (u32, Input);

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any buttons held and any pressed, also those that no keyboard could produce.
fn any_input() -> impl Strategy<Value = Input> {
    let buttons = || prop::sample::subsequence(Button::ALL, 0..3);
    (buttons(), buttons()).prop_map(|(held, pressed)| {
        let mut input = Input::NONE;
        held.into_iter().for_each(|button| input.set(button, true));
        _ = input.take();
        pressed.into_iter().for_each(|button| input.tap(button));
        input
    })
}

/// Runs of ticks. Each begins with new input, and some with garbage.
pub fn any_ticks() -> impl Strategy<Value = Vec<Tick>> {
    let garbage = prop_oneof![12 => Just(0), 1 => 1..4_u32];
    let run = (garbage, any_input(), 0..20_usize).prop_map(|(rows, mut input, length)| {
        [vec![(rows, input.take())], vec![(0, input); length]].concat()
    });
    prop::collection::vec(run, 0..40).prop_map(|runs| runs.concat())
}

/// The bot's game, with some garbage. Unlike random keys, it clears lines.
pub fn bot_ticks(rules: &Rules<'_>, seed: u64, count: usize) -> Vec<Tick> {
    let mut game = Game::new(rules, seed);
    let next = |tick| {
        let rows = u32::from(tick % 250 == 100);
        game.receive_garbage(rows);
        let input = next_key(rules, &game);
        game.advance(rules, input);
        (rows, input)
    };
    (0..count).map(next).collect()
}

pub fn played<R: Randomizer>(rules: &Rules<'_>, mut game: Game<R>, ticks: &[Tick]) -> Game<R> {
    for &(rows, input) in ticks {
        game.receive_garbage(rows);
        game.advance(rules, input);
    }
    game
}

pub fn saved<R: Persist>(rules: &Rules<'_>, game: &Game<R>) -> Vec<u8> {
    game.save(rules, &mut [0; 1024]).unwrap().to_vec()
}

pub fn recorded<R: Randomizer + Persist>(
    rules: &Rules<'_>,
    start: Game<R>,
    ticks: &[Tick],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut recorder = Recorder::new(rules, &start, |part| bytes.write_all(part)).unwrap();
    for &(rows, input) in ticks {
        recorder.record_garbage(rows).unwrap();
        recorder.record(input).unwrap();
    }
    recorder.finish(&played(rules, start, ticks)).unwrap();
    bytes
}

pub fn cause(error: ReplayError) -> FormatError {
    let ReplayError::Format(cause) = error else { panic!("a slice cannot fail") };
    cause
}

pub fn verified(rules: &Rules<'_>, bytes: &[u8]) -> Result<Game, FormatError> {
    Replay::open(rules, bytes).and_then(|mut replay| replay.verify().copied()).map_err(cause)
}

pub fn loaded(rules: &Rules<'_>, bytes: &[u8]) -> Result<Game, FormatError> {
    Game::load(rules, bytes)
}
