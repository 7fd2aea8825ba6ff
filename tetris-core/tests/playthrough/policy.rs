//! One policy holds for a `Verifier` and for a bare `Replay`.

use std::io::Write;

use tetris_core::Button::{HardDrop, SoftDrop as Down};
use tetris_core::FormatError::{
    AfterTheEnd, EarlierRevision, EditNotAllowed, ExtraBytes, HandlingTooFast, TooLong, UnmetGoal,
    WrongResult, WrongRules,
};
use tetris_core::{
    Edit, FormatError, Game, Goal, Handling, Input, Playback, Playthrough, PlaythroughError,
    Policy, Recorder, Replay, ReplayError, Rules, Scoring, SoftDrop, Span, Verifier,
};

use crate::files::released;
use crate::player::next_key;
use crate::support::named;

const SEED: u64 = 1;
const STRICT: Policy = Policy::STRICT;

fn by_verifier(rules: Rules<'_>, policy: Policy, file: &[u8]) -> Result<Game, FormatError> {
    match Verifier::new(rules, SEED).with_policy(policy).verify(file) {
        Ok(play) => Ok(*play.game()),
        Err(PlaythroughError::Format(cause)) => Err(cause),
        Err(other) => panic!("{other}"),
    }
}

fn by_replay(rules: Rules<'_>, policy: Policy, file: &[u8]) -> Result<Game, FormatError> {
    let verdict = Replay::open(&rules, file)
        .and_then(|replay| replay.with_policy(policy).verify_solo(SEED).copied());
    verdict.map_err(|error| match error {
        ReplayError::Format(cause) => cause,
        other => panic!("{other}"),
    })
}

/// Why both refuse the file, if they do.
#[track_caller]
fn refusal(rules: Rules<'_>, policy: Policy, file: &[u8]) -> Option<FormatError> {
    let verdict = by_verifier(rules, policy, file);
    assert_eq!(verdict, by_replay(rules, policy, file));
    verdict.err()
}

fn earlier_nes() -> Rules<'static> {
    *Replay::open_preset(released("nes")).unwrap().rules()
}

/// The file of two seconds in which soft drop is held.
fn dropping(rules: Rules<'_>) -> Vec<u8> {
    let mut play = Playthrough::new(rules, SEED);
    let mut keys = Input::NONE;
    keys.set(Down, true);
    (0..120).for_each(|_| _ = play.tick(keys.take()));
    play.save().unwrap()
}

fn with_edit(rules: Rules<'_>, edit: Edit) -> Vec<u8> {
    let mut play = Playthrough::new(rules, SEED);
    play.edit(edit).unwrap();
    play.tick(HardDrop.into());
    play.save().unwrap()
}

#[test]
fn an_earlier_revision_is_refused_unless_it_is_asked_for() {
    let old = dropping(earlier_nes());
    assert_eq!(refusal(Rules::NES, STRICT, &dropping(Rules::NES)), None);
    assert_eq!(refusal(Rules::NES, STRICT, &old), Some(EarlierRevision(2)));
    assert_eq!(refusal(Rules::NES, STRICT.with_earlier_revisions(true), &old), None);
    assert_eq!(refusal(earlier_nes(), STRICT, &old), None);
}

/// A table of combos that gives the rules this fingerprint. A CRC is linear in the bits of a message, so
/// Gaussian elimination finds one.
fn forged_combos(rules: Rules<'_>, wanted: u64) -> [u32; 16] {
    let table = |bits: u128| std::array::from_fn(|at| 64 | (bits >> (6 * at)) as u32 & 63);
    let fingerprint = |bits| {
        let combos: [u32; 16] = table(bits);
        rules.with_attack(rules.attack().with_combos(&combos)).fingerprint()
    };
    // Each row is a change of the fingerprint, and the bits of the table that make it.
    let reduce = |rows: &[(u64, u128)], mut change: u64, mut bits: u128| {
        for &(row, row_bits) in rows {
            if change ^ row < change {
                change ^= row;
                bits ^= row_bits;
            }
        }
        (change, bits)
    };
    let mut rows = Vec::new();
    for bit in 0..96 {
        rows.push(reduce(&rows, fingerprint(1 << bit) ^ fingerprint(0), 1 << bit));
    }
    table(reduce(&rows, wanted ^ fingerprint(0), 0).1)
}

#[test]
fn own_scoring_under_the_fingerprint_of_the_servers_rules_earns_nothing() {
    let rich = Rules::NES.with_scoring(Scoring::NONE.with_piece(100_000));
    for honest in [earlier_nes(), Rules::NES] {
        let combos = forged_combos(rich, honest.fingerprint());
        let forged = rich.with_attack(rich.attack().with_combos(&combos));
        assert_eq!(forged.fingerprint(), honest.fingerprint());

        let file = dropping(forged);
        assert!(<Playthrough>::load(&file).unwrap().game().score() >= 100_000);
        let loose = STRICT.with_earlier_revisions(true);
        assert_eq!(by_verifier(Rules::NES, STRICT, &file), Err(WrongRules));
        assert_eq!(by_verifier(Rules::NES, loose, &file), Err(WrongRules));
        assert_eq!(by_replay(Rules::NES, loose, &file), Err(WrongResult));
    }
}

#[test]
fn a_goal_must_be_met() {
    let sprint = Rules::MODERN.with_goal(Goal::Lines(4)).unwrap();
    let mut lost = Playthrough::new(sprint, SEED);
    let mut won = lost.clone();
    let stopped = lost.save().unwrap();
    while !lost.game().is_over() {
        lost.tick(HardDrop.into());
    }
    while !won.game().is_over() {
        won.tick(next_key(won.rules(), won.game()));
    }
    assert_eq!(refusal(sprint, STRICT, &won.save().unwrap()), None);
    for file in [lost.save().unwrap(), stopped] {
        assert_eq!(refusal(sprint, STRICT, &file), Some(UnmetGoal));
        assert_eq!(refusal(sprint, STRICT.with_unmet_goal(true), &file), None);
    }
}

#[test]
fn a_mode_without_keys_of_its_own_takes_no_command() {
    let file = with_edit(Rules::MODERN, Edit::Command(0));
    assert_eq!(refusal(Rules::MODERN, STRICT, &file), Some(EditNotAllowed("command")));

    let mut zen = Playthrough::new(Rules::MODERN, SEED).with_mode(named("zen")).unwrap();
    zen.edit(Edit::Command(0)).unwrap();
    let verifier = Verifier::new(Rules::MODERN, SEED).with_mode(named("zen"));
    assert_eq!(verifier.verify(&zen.save().unwrap()).err(), Some(EditNotAllowed("command").into()));
}

#[test]
fn nothing_may_follow_the_end_of_the_file() {
    let mut file = dropping(Rules::MODERN);
    file.push(0);
    assert_eq!(refusal(Rules::MODERN, STRICT, &file), Some(ExtraBytes));
}

#[test]
fn no_tick_may_follow_the_end_of_the_game() {
    let rules = Rules::MODERN.with_goal(Goal::Time(Span::frames(2))).unwrap();
    for (ticks, expected) in [(2, None), (3, Some(AfterTheEnd))] {
        let mut game = Game::new(&rules, SEED);
        let mut file = Vec::new();
        let mut recorder = Recorder::new(&rules, &game, |bytes| file.write_all(bytes)).unwrap();
        for _ in 0..ticks {
            recorder.record(Input::NONE).unwrap();
            game.advance(&rules, Input::NONE);
        }
        recorder.finish(&game).unwrap();
        assert_eq!(refusal(rules, STRICT, &file), expected);
    }
}

#[test]
fn records_that_add_nothing_are_refused() {
    let game = Game::new(&Rules::MODERN, SEED);
    let mut plain = Vec::new();
    Recorder::new(&Rules::MODERN, &game, |bytes| plain.write_all(bytes))
        .unwrap()
        .finish(&game)
        .unwrap();
    let (start, end) = plain.split_at(plain.len() - 17);
    let with_records = |records: &[u8]| {
        // The checksum of the end covers all but the checksums of the two sections before it.
        let rules_end = 5 + 1 + usize::from(start[5]);
        let covered =
            [&start[..rules_end], &start[rules_end + 8..start.len() - 8], records, &end[..9]];
        let checksum = crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(&covered.concat());
        [start, records, &end[..9], &checksum.to_le_bytes()].concat()
    };
    assert_eq!(with_records(&[]), plain);
    // Nothing, an attack of no rows, and a button that goes down and up twice between two ticks.
    for records in [&[0xC0][..], &[0xB0, 0], &[0, 0, 0, 0]] {
        assert_eq!(refusal(Rules::MODERN, STRICT, &with_records(records)), Some(ExtraBytes));
    }
}

#[test]
fn a_game_that_is_streamed_in_every_tick_has_no_such_record() {
    let mut play = Playthrough::new(Rules::MODERN, SEED);
    for _ in 0..600 {
        play.tick(Input::NONE);
        play.stream().unwrap();
    }
    assert_eq!(refusal(Rules::MODERN, STRICT, &play.save().unwrap()), None);
}

#[test]
fn each_part_of_a_handling_is_the_rules_own_or_within_the_limits() {
    let usual = Rules::MODERN.handling();
    let fastest = usual.with_das(Span::millis(50)).with_arr(Span::ZERO);
    let policy = STRICT.with_handling_limits(fastest);
    for (own, too_fast) in [
        (fastest, None),
        (usual.with_das(Span::seconds(1)).with_das_cut(Span::millis(20)), None),
        (usual.with_das(Span::millis(49)), Some("DAS")),
        (usual.with_soft_drop(SoftDrop::Instant).unwrap(), Some("soft drop")),
        (usual.with_soft_drop(SoftDrop::Every(Span::micros(1))).unwrap(), Some("soft drop")),
    ] {
        let file = with_edit(Rules::MODERN, Edit::Handling(own));
        assert_eq!(refusal(Rules::MODERN, policy, &file), too_fast.map(HandlingTooFast));
        assert_eq!(refusal(Rules::MODERN, STRICT, &file), Some(EditNotAllowed("handling")));
    }

    let paced = with_edit(Rules::NES, Edit::Handling(Rules::NES.handling().with_das(Span::ZERO)));
    assert_eq!(refusal(Rules::NES, STRICT.with_handling_limits(Handling::FASTEST), &paced), None);
}

#[test]
fn a_file_over_the_limit_is_refused_before_its_first_tick_however_short_that_is() {
    let rules = Rules::MODERN.with_tick(Span::millis(1)).unwrap();
    let game = Game::new(&rules, SEED);
    let mut file = Vec::new();
    let mut recorder = Recorder::new(&rules, &game, |bytes| file.write_all(bytes)).unwrap();
    recorder.record(HardDrop.into()).unwrap();
    (0..5_184_000).try_for_each(|_| recorder.record(Input::NONE)).unwrap();
    recorder.finish(&game).unwrap();

    let mut playback: Playback = Playback::open_under(&rules, &file).unwrap();
    assert_eq!(playback.advance(), Err(TooLong(5_184_000).into()));
    assert_eq!(refusal(rules, STRICT, &file), Some(TooLong(5_184_000)));
}
