//! What the command lines of the examples share.

// Each group imports only from the groups above it.
mod command;
mod input_file;
mod output_file;
mod report;
mod table;

mod board;
mod replay;
mod rules;

mod recording;

mod self_play;

pub use board::{read_field, read_puzzle};
pub use command::{escape, run};
pub use input_file::{read_file, read_whole};
pub use output_file::OutputFile;
pub use recording::Recording;
pub use replay::{AnyPlayback, MAX_REPLAY_MIB, SAVED_GAME, is_bare_saved_game, open_playback};
pub use report::{totals, write_ending, write_standings};
pub use rules::{handling_with, modes_help, read_rules, rules_help};
pub use self_play::SelfPlayArgs;
pub use table::Table;
