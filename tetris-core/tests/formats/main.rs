//! Saved games, replays, digests and fingerprints.

mod own_rules;
mod player;
mod support;

mod compatibility;
mod damage;
mod edits;
mod fingerprints;
mod layout;
mod randomizers;
mod release_0_2;
mod release_0_3;
mod replays;
mod revisions;
mod saved_games;
mod watching;
