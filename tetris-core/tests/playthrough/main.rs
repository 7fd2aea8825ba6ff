//! Owned rules and their file, and the playthrough with its mode, its file and its verifier.

#[path = "../game/dice.rs"]
mod dice;
#[path = "../formats/player.rs"]
mod player;
mod support;

mod files;
mod match_files;
mod matches;
mod modes;
mod own_shapes;
mod policy;
mod ready_modes;
mod released_modes;
mod released_rules;
mod rules_file;
mod rules_file_meaning;
mod score_server;
mod setups;
mod verifier;
mod watching;
