//! Seeking in a file, and following one while it is written.

use tetris_core::rand_core::Rng;
use tetris_core::{
    Button, Edit, FormatError, Input, Match, Playback, Playthrough, PlaythroughError, ReadyMode,
    Rules, Xoshiro, placements,
};

use crate::support::{Flood, all_keys, brawl, flood, keys, named};

const INCOMPLETE: PlaythroughError = PlaythroughError::Format(FormatError::Incomplete);

#[test]
fn a_seek_in_a_game_equals_playing_to_that_tick() {
    let mut play = flood(0);
    let mut seen = vec![play.clone()];
    for input in keys(1).take(5000) {
        play.tick(input);
        seen.push(play.clone());
    }
    let mut playback = Playback::<Flood>::open(&play.save().unwrap()).unwrap();
    assert_eq!(playback.length(), 5000);
    let mut dice = Xoshiro::new(1);
    let anywhere = (0..300).map(|_| dice.next_u64() % 5001);
    for tick in [700, 0, 511, 512, 513, 512, 5000, 4999].into_iter().chain(anywhere) {
        playback.seek(tick).unwrap();
        assert_eq!((playback.position(), playback.ticks()), (tick, tick));
        assert_eq!(playback.playthrough().save(), seen[tick as usize].save(), "tick {tick}");
    }
    playback.seek(u64::MAX).unwrap();
    assert_eq!((playback.position(), playback.step()), (5000, Ok(false)));
}

#[test]
fn a_seek_in_a_match_equals_playing_to_that_tick() {
    // With a hundred seats the keyframes are thinned out.
    for (seats, ticks) in [(2, 3000), (100, 12_000)] {
        let mut versus = brawl(seats, Some(named("zen")), 0);
        let mut seen = vec![versus.digest()];
        for (tick, inputs) in (1..=ticks).zip(all_keys(1, seats)) {
            versus.tick(&inputs).unwrap();
            _ = versus.aim(tick % seats, tick / 7 % seats);
            if tick % 100 == 0 {
                seen.push(versus.digest());
            }
        }
        let mut playback = Playback::<ReadyMode>::open(&versus.save().unwrap()).unwrap();
        let mut dice = Xoshiro::new(1);
        let anywhere = (0..12).map(|_| dice.next_u32() as usize % seen.len());
        for index in [seen.len() - 1, 0].into_iter().chain(anywhere) {
            playback.seek(100 * index as u64).unwrap();
            assert_eq!(
                playback.versus().unwrap().digest(),
                seen[index],
                "{seats} seats, at {index}"
            );
        }
    }
}

#[test]
fn a_step_has_the_events_of_a_tick_and_of_the_edits_after_it() {
    let mut play = flood(0);
    let events = Vec::from_iter(keys(1).take(500).map(|input| play.tick(input).to_vec()));
    let mut playback = Playback::<Flood>::open(&play.save().unwrap()).unwrap();
    for (events, input) in events.iter().zip(keys(1)) {
        assert_eq!(playback.step(), Ok(true));
        assert_eq!((playback.events(0), playback.last_input()), (&events[..], Some(input)));
    }
    assert_eq!((playback.step(), playback.events(0)), (Ok(false), &[][..]));
}

#[test]
fn a_whole_move_is_a_step() {
    let mut play = Playthrough::new(Rules::MODERN, 7);
    play.tick(Input::NONE);
    let found =
        placements(play.rules().pieces(), play.game().board(), play.game().piece().unwrap());
    play.edit(Edit::Play { hold: false, placement: found.iter().next().unwrap() }).unwrap();
    play.edit(Edit::AddScore(1)).unwrap();

    let mut playback: Playback = Playback::open(&play.save().unwrap()).unwrap();
    assert_eq!(playback.length(), 2);
    for (position, is_before_a_move, pieces) in [(0, false, 0), (2, false, 1), (1, true, 0)] {
        playback.seek(position).unwrap();
        assert_eq!(playback.is_before_a_move(), is_before_a_move);
        assert_eq!(playback.playthrough().game().pieces(), pieces);
    }
}

#[test]
fn a_seek_stops_at_a_cut_and_at_damage_and_can_go_back_from_there() {
    let mut file = flood(3000).save().unwrap();
    let half = file.len() / 2;
    let mut cut = Playback::<Flood>::open(&file[..half]).unwrap();
    assert_eq!(cut.seek(3000), Ok(()));
    assert_eq!((cut.position(), cut.step()), (cut.length(), Err(INCOMPLETE)));

    file[half] ^= 1;
    let mut damaged = Playback::<Flood>::open(&file).unwrap();
    assert!(damaged.seek(3000).is_err() && damaged.step().is_err());
    assert_eq!(damaged.seek(100), Ok(()));
    assert_eq!(damaged.playthrough().game(), flood(100).game());
}

/// Plays what has come, and gives the keys of that.
fn catch_up(spectator: &mut Playback<Flood>) -> Vec<Input> {
    let mut inputs = Vec::new();
    loop {
        match spectator.step() {
            Ok(true) => inputs.extend(spectator.last_input()),
            Ok(false) | Err(INCOMPLETE) => return inputs,
            Err(fault) => panic!("{fault}"),
        }
    }
}

#[test]
fn any_number_of_spectators_join_at_any_time_and_see_each_tick_once() {
    let mut play = flood(0);
    let mut spectators: Vec<(Playback<Flood>, Vec<Input>)> = Vec::new();
    let mut dice = Xoshiro::new(1);
    for (tick, input) in keys(1).take(3000).enumerate() {
        // The first joins before anything is streamed.
        if tick % 271 == 5 {
            let mut late = Playback::open(&play.save().unwrap()).unwrap();
            let seen = if tick % 2 == 0 { catch_up(&mut late) } else { Vec::new() };
            spectators.push((late, seen));
        }
        play.tick(input);
        if tick % 40 == 39 {
            let bytes = play.stream().unwrap();
            for (spectator, seen) in &mut spectators {
                for part in bytes.chunks(1 + dice.next_u32() as usize % 20) {
                    spectator.extend(part).unwrap();
                    seen.extend(catch_up(spectator));
                }
                assert_eq!(spectator.playthrough().game(), play.game(), "tick {tick}");
            }
        }
    }
    for (mut spectator, seen) in spectators {
        assert!(seen.into_iter().eq(keys(1).take(3000)));
        assert_eq!(spectator.length(), 3000);
        spectator.seek(1234).unwrap();
        assert_eq!(spectator.playthrough().game(), flood(1234).game());
    }
}

#[test]
fn a_late_spectator_may_get_the_file_and_what_follows_it_in_any_pieces() {
    let mut play = flood(100);
    play.stream().unwrap();
    play.tick(Input::NONE);
    let mut bytes = play.save().unwrap();
    play.tick(Button::HardDrop.into());
    bytes.extend(play.stream().unwrap());

    let mut spectators = 0;
    for cut in 0..=bytes.len() {
        let Ok(mut spectator) = Playback::<Flood>::open(&bytes[..cut]) else { continue };
        spectator.seek(u64::MAX).unwrap();
        spectator.extend(&bytes[cut..]).unwrap();
        spectator.seek(u64::MAX).unwrap();
        assert_eq!(spectator.playthrough().game(), play.game(), "cut at {cut}");
        spectators += 1;
    }
    assert!(spectators > 100);
}

#[test]
fn a_late_spectator_who_has_gone_back_plays_on_from_there() {
    let mut play = flood(2000);
    play.stream().unwrap();
    let mut joined = Playback::<Flood>::open(&play.save().unwrap()).unwrap();
    joined.seek(2000).unwrap();
    play.tick(Button::HardDrop.into());
    let more = play.stream().unwrap();

    for position in [0, 100, 511, 512, 513, 1999] {
        let mut spectator = joined.clone();
        spectator.seek(position).unwrap();
        spectator.extend(&more).unwrap();
        assert_eq!(catch_up(&mut spectator).len() as u64, 2001 - position);
        assert_eq!(spectator.playthrough().game(), play.game(), "from {position}");
    }
}

#[test]
fn a_turn_is_a_step_if_any_of_its_edits_is_a_whole_move() {
    for mover in 0..2 {
        let mut versus = Match::new(Rules::MODERN, 7, 2).unwrap();
        for _ in 0..3 {
            let game = versus.seats()[mover].game();
            let found = placements(Rules::MODERN.pieces(), game.board(), game.piece().unwrap());
            let mut turn = [Some(Edit::AddScore(1)); 2];
            turn[mover] = Some(Edit::Play { hold: false, placement: found.iter().next().unwrap() });
            versus.play(&turn).unwrap();
        }
        let mut playback: Playback = Playback::open(&versus.save().unwrap()).unwrap();
        playback.seek(2).unwrap();
        assert_eq!(playback.length(), 3);
        assert_eq!(playback.versus().unwrap().seats()[mover].game().pieces(), 2);
    }
}
