//! What the command lines of the examples share.

// Each group imports only from the groups above it.
mod command;
mod input_file;
mod output_file;
mod report;
mod rules;

mod board;
mod replay;
mod self_play;

mod recording;

pub use board::{read_field, read_field_in};
pub use command::{escape, run};
pub use input_file::read_file;
pub use output_file::OutputFile;
pub use recording::Recording;
pub use replay::{ReplayFile, open_replay, read_replay};
pub use report::{totals, write_ending};
pub use rules::presets;
pub use self_play::SelfPlayArgs;
