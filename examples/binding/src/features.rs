//! What each whole move would do: the board that it leaves, and its features.

// Each group imports only from the groups above it.
mod measures;
mod situation;

mod outline;

mod describer;

mod candidates;

pub use candidates::{Candidate, candidates};
pub use describer::{Describer, FEATURES, Features, HEIGHT, LOSES};
pub use situation::Situation;
