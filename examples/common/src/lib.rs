//! What the command lines of the examples share.

mod board;
mod command;
mod replay;

pub use board::read_field;
pub use command::{presets, run};
pub use replay::{ReplayFile, open_replay};
