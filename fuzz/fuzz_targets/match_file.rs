//! The file of a match in any mode, forged under correct checksums. Every reader must end, and what the
//! verifier accepts must be what the others find.

#![no_main]

mod forged;

use arbitrary::Arbitrary;
use forged::{Forgery, Parts, Start, inputs};
use libfuzzer_sys::fuzz_target;
use tetris_core::{AnyMatch, Edit, Handling, Match, Playback, Policy, ReadyMode, Verifier};

const LIMIT: u64 = 1000;
const MOST_CALLS: usize = 20;
/// An end without ticks is a byte, a digest and a checksum.
const END: usize = 17;

#[derive(Arbitrary, Debug)]
enum Call {
    Tick([u8; 4]),
    Aim(u8, u8),
    Forfeit(u8),
    Handling([bool; 4]),
}

#[derive(Arbitrary, Debug)]
struct Case<'a> {
    start: Start,
    mode: u8,
    seats: u8,
    calls: Vec<Call>,
    /// Each is for the replay or for one of the endings.
    forgeries: Vec<(u8, Forgery)>,
    raw: &'a [u8],
}

fn play(versus: &mut AnyMatch, calls: &[Call]) {
    let seats = versus.seats().len().min(4);
    for call in calls.iter().take(MOST_CALLS) {
        _ = match *call {
            Call::Tick(keys) => versus.tick(&Vec::from_iter(inputs(&keys[..seats]))),
            Call::Aim(seat, target) => versus.aim(usize::from(seat % 5), usize::from(target % 5)),
            Call::Forfeit(seat) => versus.forfeit(usize::from(seat % 5)),
            Call::Handling(changes) => {
                let edits =
                    changes.map(|changes| changes.then_some(Edit::Handling(Handling::FASTEST)));
                versus.play(&edits[..seats])
            }
        };
    }
}

/// Says whether the verifier accepts the file.
fn read(
    file: &[u8],
    verifier: &Verifier<Option<ReadyMode>>,
    seats: usize,
    case: &Case<'_>,
) -> bool {
    let played = Playback::<Option<ReadyMode>>::open(file).ok().and_then(|playback| {
        let mut playback = playback.with_limit(LIMIT);
        _ = playback.seek(playback.length() / 2);
        playback.seek(0).ok()?;
        while playback.step().ok()? {}
        let digest = playback.versus()?.digest();
        _ = playback.extend(case.raw);
        _ = playback.seek(u64::MAX);
        Some(digest)
    });
    let loaded = AnyMatch::load(file);
    let verified = verifier.verify_match(file, seats);
    if let Ok(verified) = &verified {
        assert_eq!(played, Some(verified.digest()));
        assert_eq!(loaded.as_ref().unwrap().digest(), verified.digest());
    }
    if let Ok(mut versus) = loaded {
        play(&mut versus, &case.calls);
        assert_eq!(AnyMatch::load(&versus.save().unwrap()).unwrap().digest(), versus.digest());
    }
    verified.is_ok()
}

fuzz_target!(|case: Case<'_>| {
    let (rules, _) = case.start.new_game();
    let seed = case.start.seed.into();
    let seats = 2 + usize::from(case.seats % 3);
    let mode = ReadyMode::all().nth(usize::from(case.mode % 8));
    let Ok(mut versus) = Match::new(rules, seed, seats).unwrap().with_mode(mode.clone()) else {
        return;
    };
    let policy = Policy::STRICT.with_unmet_goal(true).with_handling_limits(Handling::FASTEST);
    let verifier = Verifier::new(rules, seed).with_mode(mode).with_limit(LIMIT).with_policy(policy);
    play(&mut versus, &case.calls);
    let streamed = versus.stream().unwrap();
    let file = versus.save().unwrap();
    assert!(read(&file, &verifier, seats, &case));
    read(&[&streamed, case.raw].concat(), &verifier, seats, &case);

    let (replay, endings) = file.split_at(streamed.len() + END);
    let (ending, mut rest) = Parts::take(endings, 1);
    let mut parts = vec![Parts::of(replay), ending];
    while !rest.is_empty() {
        let seat;
        (seat, rest) = Parts::take(rest, 2);
        parts.push(seat);
    }
    let sealed = |parts: &[Parts]| Vec::from_iter(parts.iter().flat_map(Parts::sealed));
    if sealed(&parts) != file {
        return; // So many keys have changed that there is a checksum among the records.
    }
    // Each forgery is tried on top of those before it.
    for (part, forgery) in case.forgeries.iter().take(8) {
        let part = usize::from(*part) % parts.len();
        parts[part].apply(forgery);
        read(&sealed(&parts), &verifier, seats, &case);
    }
});
