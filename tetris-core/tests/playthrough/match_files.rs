//! The file of a match: saved, loaded, played back and verified.

use crc::{CRC_64_XZ, Crc};
use tetris_core::FormatError::{
    AfterTheEnd, EditNotAllowed, ExtraBytes, Incomplete, Invalid, TooLong, UnmetGoal, WrongFormat,
    WrongStart,
};
use tetris_core::PlaythroughError::WrongSeats;
use tetris_core::rand_core::Rng;
use tetris_core::{
    AnyMatch, AnyPlaythrough, Edit, Handling, Input, Match, MatchError, Playback, Playthrough,
    PlaythroughError, Policy, ReadyMode, Replay, Rules, Verifier, Xoshiro, placements,
};

use crate::player::next_key;
use crate::support::{all_keys, brawl, named, narrow, play_out};

const UNFINISHED: Policy = Policy::STRICT.with_unmet_goal(true);

fn verifier() -> Verifier<Option<ReadyMode>> {
    Verifier::new(narrow(Rules::LEAGUE), 7).with_mode(None)
}

fn played_back(file: &[u8]) -> Result<AnyMatch, PlaythroughError> {
    let mut playback = Playback::open(file)?.with_limit(100_000);
    play_out(&mut playback)?;
    Ok(playback.versus().unwrap().clone())
}

fn any_move(play: &AnyPlaythrough, dice: &mut Xoshiro) -> Option<Edit> {
    let search = play.rules().search(play.game().piece()?);
    let found = placements(play.rules().pieces(), play.game().board(), search);
    let placement = found.iter().nth(dice.next_u32() as usize % found.len())?;
    Some(Edit::Play { hold: false, placement })
}

#[test]
fn any_match_resumes_plays_back_and_verifies_as_it_was() {
    let modes = [None, Some(named("survival")), Some(named("cascade")), Some(named("zen"))];
    for case in 0..40 {
        let seats = [2, 3, 4, 30, 100][case % 5];
        let mode = modes[case % 4].clone();
        let mut versus = brawl(seats, mode.clone(), 0);
        versus.set_user_data(b"names");
        let mut resumed = versus.clone();
        let mut dice = Xoshiro::new(case as u64);
        for inputs in all_keys(case as u64, seats).take(3000 / seats) {
            let [seat, other] = [(); 2].map(|()| dice.next_u32() as usize % seats);
            let moves = Vec::from_iter(versus.seats().iter().map(|play| any_move(play, &mut dice)));
            let choice = dice.next_u32() % 400;
            let act = |versus: &mut AnyMatch| match choice {
                0 => versus.forfeit(seat),
                1..5 => versus.edit(seat, Edit::Handling(Handling::FASTEST)),
                5..10 => versus.play(&moves),
                10..40 => versus.aim(seat, other),
                _ => versus.tick(&inputs),
            };
            assert_eq!(act(&mut versus), act(&mut resumed));
            if choice.is_multiple_of(50) {
                resumed = Match::load(&resumed.save().unwrap()).unwrap();
            }
        }

        let file = versus.save().unwrap();
        let verifier = Verifier::new(narrow(Rules::LEAGUE), 7).with_mode(mode);
        let verifier = verifier.with_policy(UNFINISHED).with_edits(|_| true);
        for other in [Ok(resumed), played_back(&file), verifier.verify_match(&file, seats)] {
            assert_eq!(other.unwrap().save().unwrap(), file, "case {case}");
        }
    }
}

#[test]
fn the_file_of_a_seat_verifies_with_the_garbage_that_it_has_received() {
    let versus = brawl(3, None, 5000);
    for (play, standing) in versus.seats().iter().zip(versus.standings()) {
        let verified = verifier().with_garbage(standing.received).verify(&play.save().unwrap());
        assert_eq!(verified.unwrap().game(), play.game());
    }
    let loaded = AnyMatch::load(&versus.save().unwrap()).unwrap();
    let alone = AnyPlaythrough::load(&loaded.seats()[1].save().unwrap()).unwrap();
    assert_eq!(alone.game(), versus.seats()[1].game());
}

#[test]
fn it_is_at_most_a_fifth_larger_than_the_files_of_its_seats() {
    let new =
        |seats| Match::new(Rules::LEAGUE, 7, seats).unwrap().with_mode(Some(named("zen"))).unwrap();
    let mut cases = vec![brawl(2, Some(named("zen")), 20_000), brawl(100, None, 5000)];
    for pace in [1, 7, 30] {
        let mut versus = new(2);
        for tick in 0..5000 {
            let key = |seat: usize| {
                let play = &versus.seats()[seat];
                if tick % (pace + seat) == 0 {
                    next_key(play.rules(), play.game())
                } else {
                    Input::NONE
                }
            };
            versus.tick(&[key(0), key(1)]).unwrap();
        }
        cases.push(versus);
    }
    let mut versus = new(2);
    let mut dice = Xoshiro::new(1);
    for _ in 0..2000 {
        let moves = Vec::from_iter(versus.seats().iter().map(|play| any_move(play, &mut dice)));
        versus.play(&moves).unwrap();
    }
    cases.push(versus);

    for versus in cases {
        let whole = versus.save().unwrap().len();
        let apart: usize = versus.seats().iter().map(|play| play.save().unwrap().len()).sum();
        println!("{whole} bytes, beside {apart}");
        assert!(5 * whole <= 6 * apart, "{whole} bytes, beside {apart}");
    }
}

#[test]
fn a_verifier_holds_a_match_to_its_policy() {
    let file = brawl(2, None, 100_000).save().unwrap();
    assert!(verifier().verify_match(&file, 2).unwrap().outcome().is_some());
    let refusal = |verifier: Verifier<_>, file: &[u8]| verifier.verify_match(file, 2).err();

    let other_seed = Verifier::new(narrow(Rules::LEAGUE), 8).with_mode(None);
    assert_eq!(refusal(other_seed, &file), Some(WrongStart.into()));
    assert_eq!(refusal(verifier().with_limit(9), &file), Some(TooLong(9).into()));
    assert_eq!(refusal(verifier(), &[&file[..], &[0]].concat()), Some(ExtraBytes.into()));

    let mut versus = brawl(2, None, 9);
    assert_eq!(refusal(verifier(), &versus.save().unwrap()), Some(UnmetGoal.into()));
    versus.edit(1, Edit::Handling(Handling::FASTEST)).unwrap();
    versus.forfeit(0).unwrap();
    let file = versus.save().unwrap();
    assert_eq!(refusal(verifier(), &file), Some(EditNotAllowed("handling").into()));
    let any_handling = Policy::STRICT.with_handling_limits(Handling::FASTEST);
    assert_eq!(refusal(verifier().with_policy(any_handling), &file), None);
}

#[test]
fn a_reader_says_that_a_file_has_other_seats_than_it_expects() {
    let of_three = brawl(3, None, 9).save().unwrap();
    let alone = Playthrough::new(narrow(Rules::LEAGUE), 7).save().unwrap();
    let wrong = |found, expected| Some(WrongSeats { found, expected });
    assert_eq!(verifier().verify_match(&of_three, 2).err(), wrong(3, Some(2)));
    assert_eq!(verifier().verify(&of_three).err(), wrong(3, Some(1)));
    assert_eq!(AnyPlaythrough::load(&of_three).err(), wrong(3, Some(1)));
    assert_eq!(verifier().verify_match(&alone, 2).err(), wrong(1, Some(2)));
    assert_eq!(verifier().verify_match(&alone, 1).err(), Some(MatchError::SeatCount(1).into()));
    assert_eq!(AnyMatch::load(&alone).err(), wrong(1, None));
    assert_eq!(Replay::open_preset(&of_three).err(), Some(WrongFormat.into()));
}

#[test]
fn every_flipped_bit_and_every_cut_is_reported_by_every_reader() {
    let mut versus = brawl(3, None, 150);
    versus.aim(0, 2).unwrap();
    let file = versus.save().unwrap();
    let verifier = verifier().with_policy(UNFINISHED).with_limit(5000);
    let readers = |file: &[u8]| {
        [Match::load(file), played_back(file), verifier.verify_match(file, 3)].map(Result::err)
    };
    assert_eq!(readers(&file), [None, None, None]);
    for at in 0..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 1 << (at % 8);
        assert!(readers(&damaged).iter().all(Option::is_some), "byte {at}");
        assert_eq!(readers(&file[..at]), [(); 3].map(|()| Some(Incomplete.into())), "{at} bytes");
    }
}

/// The start of a match's file with these records, and no end.
fn with_records(seats: usize, records: &[u8]) -> Vec<u8> {
    [&brawl(seats, None, 0).stream().unwrap(), records].concat()
}

#[test]
fn records_have_the_bytes_of_the_specification() {
    let mut versus = brawl(3, None, 0);
    let mut right = Input::NONE;
    right.set(tetris_core::Button::Right, true);
    versus.tick(&[Input::NONE, right, Input::NONE]).unwrap();
    versus.aim(2, 1).unwrap();
    versus.play(&[Some(Edit::Command(7)), None, Some(Edit::Command(8))]).unwrap();
    versus.forfeit(0).unwrap();
    let records: [&[u8]; 5] = [
        &[0x11, 0xC2],
        &[0xF0, 2, 22, 1, 1],
        &[0xF0, 0x80, 20, 1, 7],
        &[0xF0, 2, 20, 1, 8],
        &[0xF0, 0, 23, 0],
    ];
    let file = versus.stream().unwrap();
    assert!(file.starts_with(b"TCMT\x01"));
    assert_eq!(file, with_records(3, &records.concat()));
}

#[test]
fn records_that_no_match_writes_are_refused_with_their_cause() {
    const FORFEIT_OF_0: [u8; 4] = [0xF0, 0, 23, 0];
    let after_forfeit = |records: &[u8]| [&FORFEIT_OF_0, records].concat();
    let cases: [(usize, Vec<u8>, PlaythroughError); 10] = [
        (3, vec![0xF0, 0, 22, 1, 3], MatchError::NoSuchSeat(3).into()),
        (3, vec![0xF0, 0, 22, 1, 0], MatchError::AimAtItself.into()),
        (3, after_forfeit(&[0xF0, 1, 22, 1, 0]), MatchError::SeatIsOut(0).into()),
        (3, vec![0xF0, 0, 22, 1, 1], ExtraBytes.into()),
        (3, vec![0xF0, 3, 20, 1, 7], MatchError::NoSuchSeat(3).into()),
        (3, after_forfeit(&[0x00, 0xC3]), ExtraBytes.into()),
        (2, after_forfeit(&[0xC2]), AfterTheEnd.into()),
        (2, vec![0xB0, 4], Invalid("a match has garbage from outside").into()),
        (2, vec![0xF1, 0, 23, 0], Invalid("a tick or a turn is not whole").into()),
        (
            2,
            vec![0xF0, 0x81, 20, 1, 7, 0xF0, 0, 20, 1, 7],
            Invalid("the edits of a turn are out of order").into(),
        ),
    ];
    for (seats, records, cause) in cases {
        assert_eq!(played_back(&with_records(seats, &records)).err(), Some(cause), "{records:x?}");
    }
}

#[test]
fn a_file_with_a_seat_too_many_is_refused() {
    let mut file = with_records(100, &[]);
    // The count is the last byte of the first section, and each of the two has a checksum.
    let (content, len) = match file[5..7] {
        [short @ ..0x80, _] => (6, usize::from(short)),
        [low, high] => (7, usize::from(low & 0x7F) | usize::from(high) << 7),
        _ => unreachable!(),
    };
    let (first, second) = (content + len, file.len() - 8);
    assert_eq!(file[first - 1], 100);
    file[first - 1] = 101;
    let crc = |parts: &[&[u8]]| Crc::<u64>::new(&CRC_64_XZ).checksum(&parts.concat()).to_le_bytes();
    let checksums = [crc(&[&file[..first]]), crc(&[&file[..first], &file[first + 8..second]])];
    file[first..first + 8].copy_from_slice(&checksums[0]);
    file[second..].copy_from_slice(&checksums[1]);

    for opened in [Match::load(&file), played_back(&file)] {
        assert_eq!(opened.err(), Some(MatchError::SeatCount(101).into()));
    }
}
