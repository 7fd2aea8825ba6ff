//! An opponent for any rules. Start reading at `player`.

// Each group imports only from the groups above it.
mod hands;
mod level;
mod slots;
mod weights;

mod rehearsal;
mod tuned;

mod judge;

mod beam;

mod player;

#[cfg(test)]
mod any_rules;

pub use level::Level;
pub use player::Opponent;
pub use tuned::Style;
pub use weights::Weights;
