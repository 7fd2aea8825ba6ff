//! Any preset, with any settings, shapes and kicks, in any well, under any input, garbage and edits.

#![no_main]

#[path = "../../tetris-core/tests/game/dice.rs"]
mod dice;
#[path = "../../tetris-core/tests/game/edit_model.rs"]
mod edit_model;
#[path = "../../tetris-core/tests/game/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    dice::Dice(bytes).with_rules(invariants::checked_games);
});
