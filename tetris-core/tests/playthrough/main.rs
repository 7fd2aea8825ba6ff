//! Owned rules and their file, and the playthrough with its mode, its file and its verifier.

#[path = "../game/dice.rs"]
mod dice;
mod support;

mod files;
mod modes;
mod rules_file;
mod verifier;
