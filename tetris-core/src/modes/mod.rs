//! Ways to play, and the positions to start from.

// Each group imports only from the groups above it.
mod mode;
mod puzzle;

mod ready;

mod setup;

pub use mode::{Mode, Progress};
pub use puzzle::{Puzzle, PuzzleError, PuzzleGoal};
pub(crate) use ready::{Choice, Pace, Race};
pub use ready::{ReadyMode, UnknownMode};
pub(crate) use setup::Setup;
