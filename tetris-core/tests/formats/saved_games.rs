//! A game that is saved and loaded is the same game.

use std::collections::HashMap;

use proptest::prelude::*;
use tetris_core::{
    Block, Field, FormatError, Game, Goal, Input, Kind, Phase, Rules, Sequence, Span,
};

use crate::support::{any_ticks, bot_ticks, loaded, played, recorded, saved, seeded};

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn playing_on_after_a_load_equals_playing_straight_through(
        seed: u64, ticks in any_ticks(), cut: prop::sample::Index,
    ) {
        let (before, after) = ticks.split_at(cut.index(ticks.len() + 1));
        for rules in Rules::PRESETS {
            let start = Game::new(rules, seed);
            let resumed = loaded(rules, &saved(rules, &played(rules, start, before))).unwrap();
            prop_assert_eq!(played(rules, resumed, after), played(rules, start, &ticks));
        }
    }
}

#[test]
fn every_tick_of_a_well_played_game_loads_as_itself_and_has_its_own_digest() {
    for rules in Rules::PRESETS {
        let (mut game, mut digests) = (Game::new(rules, 3), HashMap::new());
        for tick in bot_ticks(rules, 3, 1500) {
            game = played(rules, game, &[tick]);
            let resumed = loaded(rules, &saved(rules, &game)).unwrap();
            assert_eq!((resumed, resumed.digest()), (game, game.digest()));
            assert_eq!(*digests.entry(game.digest()).or_insert(game), game);
        }
        assert!(game.lines() > 0, "{} cleared nothing", rules.name());
    }
}

#[test]
fn a_finished_game_keeps_its_reason() {
    let rules = Rules::NES.with_goal(Goal::Time(Span::frames(1))).unwrap();
    let game = played(&rules, Game::new(&rules, 1), &[(0, Input::NONE)]);
    assert!(matches!(game.phase(), Phase::Over(_)));
    assert_eq!(loaded(&rules, &saved(&rules, &game)), Ok(game));
}

#[test]
fn a_buffer_one_byte_short_is_left_alone_and_told_the_length() {
    let (rules, game) = (Rules::BASIC, Game::new(&Rules::BASIC, 1));
    let len = game.saved_len(&rules);
    let mut buffer = vec![7; len];
    let error = game.save(&rules, &mut buffer[1..]).unwrap_err();
    assert!(error.to_string().ends_with(&format!(" {len} bytes")), "{error}");
    assert_eq!(buffer, vec![7; len]);
    assert_eq!(game.save(&rules, &mut buffer).unwrap().len(), len);
}

#[test]
fn a_full_field_with_the_longest_queue_and_name_leaves_room_for_the_largest_counters() {
    // The counters of a game, at their longest, against the one byte or more that each has here.
    const GROWTH_OF_COUNTERS: usize = 160;
    let rules = Rules::GUIDELINE.with_name("a name of thirty-two bytes, this").unwrap();
    let rules = rules.with_previews(0).unwrap();
    let mut field = Field::EMPTY;
    for y in 0..40 {
        field.set(0, y, Some(Block::Piece(Kind::new(31).unwrap()))).unwrap();
    }
    let game = Game::from_position(&rules, field, Sequence::new(&[Kind::T; 256]).unwrap());
    assert!(game.saved_len(&rules) + GROWTH_OF_COUNTERS <= 1024);
    assert_eq!(Game::load(&rules, &saved(&rules, &game)), Ok(game));
}

#[test]
fn erased_flash_after_a_saved_game_is_ignored() {
    let game = Game::new(&Rules::NES, 1);
    let mut page = [0xFF; 1024];
    game.save(&Rules::NES, &mut page).unwrap();
    assert_eq!(loaded(&Rules::NES, &page), Ok(game));
}

#[test]
fn other_rules_are_refused_but_another_name_or_ghost_is_not() {
    let game = Game::new(&Rules::GUIDELINE, 1);
    let bytes = saved(&Rules::GUIDELINE, &game);
    assert_eq!(loaded(&Rules::MODERN, &bytes), Err(FormatError::WrongRules));
    let restyled = Rules::GUIDELINE.with_ghost(false).with_name("mine").unwrap();
    assert_eq!(loaded(&restyled, &bytes), Ok(game));
}

#[test]
fn the_header_of_either_format_gives_the_preset_with_its_level_and_goal() {
    for preset in Rules::PRESETS {
        for goal in [Goal::Endless, Goal::Lines(40), Goal::Time(Span::seconds(u32::MAX))] {
            let rules = preset.with_start_level(u32::MAX).with_goal(goal).unwrap();
            let game = Game::new(&rules, 1);
            for bytes in [saved(&rules, &game), recorded(&rules, game, &[])] {
                assert_eq!(Rules::from_header(&bytes[..bytes.len().min(128)]), Ok(rules));
            }
        }
    }
}

#[test]
fn rules_that_are_no_preset_are_named_as_custom() {
    let changed = Rules::NES.with_previews(3).unwrap();
    for rules in [changed, Rules::NES.with_name("mine").unwrap()] {
        let bytes = saved(&rules, &Game::new(&rules, 1));
        assert_eq!(Rules::from_header(&bytes), Err(FormatError::CustomRules));
    }
}

#[cfg(feature = "serde")]
mod through_serde {
    use serde::Deserialize;
    use serde::de::value::{BytesDeserializer, Error};
    use tetris_core::{Game, Rules, SavedGame};

    use crate::support::saved;

    fn from_byte_string(bytes: &[u8]) -> Result<SavedGame, Error> {
        SavedGame::deserialize(BytesDeserializer::new(bytes))
    }

    #[test]
    fn the_bytes_are_those_of_a_saved_game() {
        let game = Game::new(&Rules::BASIC, 1);
        let bytes = saved(&Rules::BASIC, &game);
        let value = SavedGame::new(&Rules::BASIC, &game).unwrap();
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<Vec<u8>>(&json).unwrap(), bytes);
        assert_eq!(serde_json::from_str::<SavedGame>(&json).unwrap(), value);
        assert_eq!(from_byte_string(&bytes), Ok(value));
    }

    #[test]
    fn it_comes_back_from_formats_with_and_without_byte_strings() {
        let value = SavedGame::new(&Rules::NES, &Game::new(&Rules::NES, 1)).unwrap();
        let yaml = serde_norway::to_string(&value).unwrap();
        assert_eq!(serde_norway::from_str::<SavedGame>(&yaml).unwrap(), value);

        let binary = postcard::to_slice(&value, &mut [0; 1024]).unwrap().to_vec();
        assert!(binary.ends_with(value.as_bytes()));
        assert_eq!(postcard::from_bytes(&binary), Ok(value));
    }

    #[test]
    fn too_many_bytes_are_refused() {
        let bytes = vec![0; 5000];
        let json = serde_json::to_string(&bytes).unwrap();
        let from_list = serde_json::from_str::<SavedGame>(&json).unwrap_err().to_string();
        for message in [from_list, from_byte_string(&bytes).unwrap_err().to_string()] {
            assert!(message.contains("invalid length"), "{message}");
        }
    }
}
