//! What holds for any rules and any input.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetris_core::{Button, Game, Goal, Gravity, Input, LockDown, Rules, Span, Well, drop_distance};

use crate::dice::Dice;
use crate::invariants::checked_games;

const LIMITED_MODES: &[LockDown] =
    &[LockDown::Extended(15), LockDown::Classic, LockDown::OnBlockedFall];

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(7);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_preset_keeps_the_invariants(bytes in vec(any::<u8>(), 1200)) {
        for rules in Rules::PRESETS {
            checked_games(rules, &mut Dice(&bytes));
        }
    }

    #[test]
    fn every_size_of_well_keeps_the_invariants(bytes in vec(any::<u8>(), 1500), width in 4..=10, height in 4..=36) {
        for preset in [Rules::GUIDELINE, Rules::BOMB, Rules::ARCADE] {
            checked_games(&preset.with_well(Well::new(width, height).unwrap()).unwrap(), &mut Dice(&bytes));
        }
    }

    #[test]
    fn any_settings_shapes_and_kicks_keep_the_invariants(bytes in vec(any::<u8>(), 5000)) {
        Dice(&bytes).with_rules(checked_games);
    }

    #[test]
    fn under_another_piece_set_the_piece_fits_or_the_game_ends(bytes in vec(any::<u8>(), 900)) {
        let (mut dice, mut keys) = (Dice(&bytes), Input::NONE);
        let mut game = Game::new(&Rules::BASIC, 1);
        while !dice.0.is_empty() {
            let rules = dice.pick(Rules::PRESETS);
            if game.is_over() {
                game = Game::new(&rules.with_debris(12).unwrap(), dice.byte().into());
                continue;
            }
            let (set, before) = (rules.pieces(), *game.board());
            dice.work(&mut keys);
            if let Some(lock) = game.advance(&rules, keys.take()).lock() {
                prop_assert_eq!(drop_distance(set, &before, lock.piece()), Some(0));
            }
            let saved = game.save(&rules, &mut [0; 1024]).unwrap().to_vec();
            prop_assert_eq!(Game::load(&rules, &saved), Ok(game));
        }
    }

    /// A short pattern over and over is how a player stalls.
    #[test]
    fn no_input_keeps_a_piece_alive_for_ever(
        bytes in vec(any::<u8>(), 600),
        pattern in vec(0..1_u16 << Button::ALL.len(), 1..5),
        mode in prop::sample::select(LIMITED_MODES),
    ) {
        let locks = Dice(&bytes).with_rules(|rules, _| {
            let row = Span::frames(5);
            let rules = rules
                .with_tick(Span::frames(1)).unwrap()
                .with_goal(Goal::Endless).unwrap()
                .with_opening_delay(Span::ZERO)
                .with_gravity(Gravity::linear(row, Span::ZERO, row))
                .with_lock_down(mode)
                .with_lock_delay(row)
                .with_delays_by_level(&[]).unwrap()
                .with_button(Button::HardDrop, false)
                .with_button(Button::SonicDrop, false)
                .with_button(Button::SoftDrop, false);
            let mut game = Game::new(&rules, 1);
            pattern.iter().cycle().take(20_000).any(|bits| {
                let mut input = Input::NONE;
                for (index, &button) in Button::ALL.iter().enumerate() {
                    input.set(button, bits >> index & 1 == 1);
                }
                game.advance(&rules, input).lock().is_some() || game.is_over()
            })
        });
        prop_assert!(locks);
    }
}
