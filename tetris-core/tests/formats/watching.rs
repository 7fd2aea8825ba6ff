//! Reading a replay while it is written.

use std::cell::Cell;
use std::io::Write;
use std::iter::from_fn;

use proptest::prelude::*;
use tetris_core::{Block, Edit, FormatError, Game, Input, Recorder, Replay, Rules};

use crate::support::{Tick, any_ticks, cause, seeded};

const RULES: Rules<'_> = Rules::GUIDELINE;

/// The replay of some ticks, the length of its start, and the game at its end. It begins with the
/// longest edit that there is.
fn record(ticks: &[Tick]) -> (Vec<u8>, usize, Game) {
    let (mut game, mut bytes, written) = (Game::new(&RULES, 1), Vec::new(), Cell::new(0));
    let sink = |part: &[u8]| bytes.write_all(part).map(|()| written.set(bytes.len()));
    let mut recorder = Recorder::new(&RULES, &game, sink).unwrap();
    let (start, mut tallest) = (written.get(), *game.field());
    tallest.set(0, 39, Some(Block::Garbage)).unwrap();
    game.edit(&RULES, Edit::Field(tallest)).unwrap();
    recorder.record_edit(Edit::Field(tallest)).unwrap();
    for &(rows, input) in ticks {
        game.receive_garbage(rows);
        game.advance(&RULES, input);
        recorder.record_garbage(rows).and(recorder.record(input)).unwrap();
    }
    recorder.finish(&game).unwrap();
    (bytes, start, game)
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_reader_that_catches_up_at_every_byte_sees_every_tick_once(ticks in any_ticks()) {
        let (bytes, start, end) = record(&ticks);
        let (written, mut source) = (Cell::new(start), bytes.iter());
        let live = from_fn(|| {
            let has_more = bytes.len() - source.len() < written.get();
            has_more.then(|| source.next()).flatten()
        });
        let mut replay: Replay<_> = Replay::open(&RULES, live).unwrap().with_edits(&|_| true);
        let mut seen: Vec<Option<Input>> = Vec::new();
        while let Some(outcome) = replay.advance().map_err(cause).transpose() {
            match outcome {
                Ok(_) => seen.push(replay.last_input()),
                Err(error) => {
                    prop_assert_eq!(error, FormatError::Incomplete);
                    prop_assert!(written.get() < bytes.len(), "it is stuck");
                    written.set(written.get() + 1);
                }
            }
        }
        prop_assert_eq!(replay.game(), &end);
        let inputs = ticks.iter().map(|&(_, input)| Some(input));
        prop_assert_eq!(seen, Vec::from_iter([None].into_iter().chain(inputs)));
    }
}
