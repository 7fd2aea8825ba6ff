//! Any records, and forged replays under a correct checksum. Playback must end, within its limit.

#![no_main]

mod forged;

use std::io::Write;

use arbitrary::Arbitrary;
use forged::{Forgery, Parts, Start, inputs};
use libfuzzer_sys::fuzz_target;
use tetris_core::{Game, Recorder, Replay};

const TICK_LIMIT: u64 = 2000;
/// With more, the recorder would put a checksum among the records.
const MOST_KEYS: usize = 100;

#[derive(Arbitrary, Debug)]
struct Case<'a> {
    start: Start,
    forgeries: Vec<Forgery>,
    keys: &'a [u8],
    raw: &'a [u8],
}

/// The game at the end, if the replay is good.
fn play(bytes: &[u8]) -> Option<Game> {
    let mut replay =
        Replay::open_preset(bytes).ok()?.with_tick_limit(TICK_LIMIT).with_edits(&|_| true);
    let outcome = replay.verify().copied();
    assert_eq!(replay.verify().copied(), outcome, "the verdict stands");
    assert!(replay.ticks() <= TICK_LIMIT);
    let cells = replay.game().board().width() * replay.rules().well().height();
    assert_eq!(replay.game().view(replay.rules()).tiles().count(), cells as usize);
    outcome.ok()
}

fuzz_target!(|case: Case<'_>| {
    let ((rules, mut game), mut bytes) = (case.start.new_game(), Vec::new());
    let mut recorder = Recorder::new(rules, &game, |part| bytes.write_all(part)).unwrap();
    for (input, &key) in inputs(case.keys).zip(case.keys).take(MOST_KEYS) {
        let garbage = key.saturating_sub(250).into();
        recorder.record_garbage(garbage).unwrap();
        game.receive_garbage(garbage);
        recorder.record(input).unwrap();
        game.advance(rules, input);
    }
    recorder.finish(&game).unwrap();
    assert_eq!(play(&bytes), Some(game));

    let mut parts = Parts::of(&bytes);
    assert_eq!(parts.sealed(), bytes);
    // Each forgery is tried on top of those before it.
    for forgery in case.forgeries.iter().take(8) {
        parts.apply(forgery);
        if let Some(end) = play(&parts.sealed()) {
            assert!(parts.records.windows(8).any(|digest| digest == end.digest().to_le_bytes()));
        }
    }

    let mut parts = Parts::of(&bytes);
    parts.records = case.raw.to_vec();
    play(&parts.sealed());
    play(&[b"TCRP\x01", case.raw].concat());
});
