//! The file of a playthrough in any mode, forged under correct checksums. Every reader must end, and
//! what the verifier accepts must be what the others find.

#![no_main]

mod forged;

use arbitrary::Arbitrary;
use forged::{Forgery, Parts, Start, inputs};
use libfuzzer_sys::fuzz_target;
use tetris_core::{AnyPlaythrough, Playback, Playthrough, Policy, ReadyMode, Verifier};

const LIMIT: u64 = 2000;
/// With more, there could be a checksum among the records.
const MOST_KEYS: usize = 40;
/// An end without ticks is a byte, a digest and a checksum.
const END: usize = 17;

#[derive(Arbitrary, Debug)]
struct Case<'a> {
    start: Start,
    mode: u8,
    /// Each is for the ending or for the replay.
    forgeries: Vec<(bool, Forgery)>,
    keys: &'a [u8],
    raw: &'a [u8],
}

/// Says whether the verifier accepts the file.
fn read(file: &[u8], verifier: &Verifier<Option<ReadyMode>>, keys: &[u8]) -> bool {
    let played = Playback::<Option<ReadyMode>>::open(file).ok().and_then(|playback| {
        let mut playback = playback.with_limit(LIMIT);
        while playback.advance().ok()?.is_some() {}
        Some(*playback.playthrough().game())
    });
    let (loaded, verified) = (AnyPlaythrough::load(file), verifier.verify(file));
    if let Ok(verified) = &verified {
        assert_eq!(played, Some(*verified.game()));
        assert!(loaded.iter().all(|loaded| loaded.game() == verified.game()));
    }
    if let Ok(mut play) = loaded {
        inputs(keys).take(MOST_KEYS).for_each(|input| _ = play.tick(input));
        assert_eq!(AnyPlaythrough::load(&play.save().unwrap()).unwrap().game(), play.game());
    }
    verified.is_ok()
}

fuzz_target!(|case: Case<'_>| {
    let ((rules, _), seed) = (case.start.new_game(), case.start.seed.into());
    let mode = ReadyMode::all().nth(usize::from(case.mode % 8));
    let Ok(mut play) = Playthrough::new(rules, seed).with_mode(mode.clone()) else { return };
    let verifier = Verifier::new(rules, seed).with_mode(mode).with_limit(LIMIT);
    let verifier = verifier.with_policy(Policy::STRICT.with_unmet_goal(true));
    inputs(case.keys).take(MOST_KEYS).for_each(|input| _ = play.tick(input));
    let replay_len = play.stream().unwrap().len() + END;
    let file = play.save().unwrap();
    assert!(read(&file, &verifier, case.keys));

    let (replay, ending) = file.split_at(replay_len);
    let mut parts = [Parts::of(replay), Parts::after(0, ending)];
    assert_eq!(parts.each_ref().map(Parts::sealed).concat(), file);
    // Each forgery is tried on top of those before it.
    for (is_for_ending, forgery) in case.forgeries.iter().take(8) {
        parts[usize::from(*is_for_ending)].apply(forgery);
        read(&parts.each_ref().map(Parts::sealed).concat(), &verifier, case.keys);
    }
    read(&[replay, case.raw].concat(), &verifier, case.keys);
});
