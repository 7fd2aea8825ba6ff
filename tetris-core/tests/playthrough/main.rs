//! Owned rules and their file, and the playthrough with its mode, its file and its verifier.

#[path = "../game/dice.rs"]
mod dice;
mod support;

mod files;
mod modes;
mod released_rules;
mod rules_file;
mod rules_file_meaning;
mod verifier;
