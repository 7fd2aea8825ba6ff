//! No cut and no flipped bit passes for a good file.

use tetris_core::{FormatError, Game, Replay, Rules};

use crate::support::{bot_ticks, cause, loaded, played, recorded, saved, verified};

const MAGIC_AND_VERSION: usize = 5;

fn sample_save(rules: &Rules<'_>) -> Vec<u8> {
    saved(rules, &played(rules, Game::new(rules, 2), &bot_ticks(rules, 2, 300)))
}

fn sample_replay(rules: &Rules<'_>, ticks: usize) -> Vec<u8> {
    recorded(rules, Game::new(rules, 2), &bot_ticks(rules, 2, ticks))
}

/// Each copy of the bytes with one bit flipped, after the position of that byte.
fn flips(bytes: &[u8]) -> impl Iterator<Item = (usize, Vec<u8>)> {
    (0..bytes.len() * 8).map(|bit| {
        let mut flipped = bytes.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        (bit / 8, flipped)
    })
}

#[test]
fn a_saved_game_cut_anywhere_is_incomplete() {
    for rules in Rules::PRESETS {
        let bytes = sample_save(rules);
        for len in 0..bytes.len() {
            assert_eq!(loaded(rules, &bytes[..len]), Err(FormatError::Incomplete), "{len}");
        }
    }
}

#[test]
fn a_flipped_bit_in_a_saved_game_is_damage_unless_it_hits_the_framing() {
    for rules in Rules::PRESETS {
        let bytes = sample_save(rules);
        let second_length = MAGIC_AND_VERSION + 1 + usize::from(bytes[MAGIC_AND_VERSION]) + 8;
        let is_framing =
            |at| at <= MAGIC_AND_VERSION || at - 1 == second_length || at == second_length;
        for (position, flipped) in flips(&bytes) {
            let error = loaded(rules, &flipped).unwrap_err();
            assert!(error == FormatError::Damaged || is_framing(position), "{position}: {error}");
        }
    }
}

#[test]
fn a_replay_cut_anywhere_plays_up_to_the_cut_and_is_incomplete() {
    let rules = Rules::MODERN;
    let (start, ticks) = (Game::new(&rules, 2), bot_ticks(&rules, 2, 300));
    let bytes = recorded(&rules, start, &ticks);
    let mut reached = 0;
    for len in 0..bytes.len() {
        assert_eq!(verified(&rules, &bytes[..len]), Err(FormatError::Incomplete), "{len}");
        let Ok(mut replay) = Replay::open(&rules, &bytes[..len]) else { continue };
        let mut last = start;
        while let Ok(Some(_)) = replay.advance() {
            last = *replay.game();
        }
        assert!((reached..=reached + 2).contains(&replay.ticks()), "{len}");
        reached = replay.ticks();
        assert_eq!(last, played(&rules, start, &ticks[..reached as usize]));
    }
    assert_eq!(reached, 299);
}

#[test]
fn a_flipped_bit_anywhere_in_a_replay_is_reported() {
    for rules in [Rules::MODERN, Rules::NES] {
        for (position, flipped) in flips(&sample_replay(&rules, 300)) {
            assert!(verified(&rules, &flipped).is_err(), "{position}");
        }
    }
}

#[test]
fn damage_shows_long_before_the_end_of_a_replay() {
    let mut bytes = sample_replay(&Rules::MODERN, 1000);
    let first_record = saved(&Rules::MODERN, &Game::new(&Rules::MODERN, 2)).len();
    bytes[first_record] ^= 1;
    let mut replay = Replay::open_preset(&bytes).unwrap();
    assert_eq!(replay.verify().map_err(cause), Err(FormatError::Damaged));
    assert!(replay.ticks() < 300);
}

#[test]
fn one_format_is_not_taken_for_the_other() {
    let rules = Rules::NES;
    assert_eq!(loaded(&rules, &sample_replay(&rules, 9)), Err(FormatError::WrongFormat));
    assert_eq!(verified(&rules, &sample_save(&rules)), Err(FormatError::WrongFormat));
    assert_eq!(Rules::from_header(b"v115@vhAAgH"), Err(FormatError::WrongFormat));
}

#[test]
fn a_newer_version_is_named_whatever_follows_it() {
    assert_eq!(loaded(&Rules::NES, b"TCSG\x02"), Err(FormatError::NewerVersion(2)));
    assert_eq!(verified(&Rules::NES, b"TCRP\x09?"), Err(FormatError::NewerVersion(9)));
}
