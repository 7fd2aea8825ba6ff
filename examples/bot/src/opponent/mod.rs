//! An opponent for any rules. Start reading at `player`.

// Each group imports only from the groups above it.
mod hands;
mod lanes;
mod layer;
mod level;
mod weights;

mod rehearsal;
mod shape;
mod slots;
mod tuned;

mod judge;

mod children;

mod beam;

mod player;

mod ranking;

#[cfg(test)]
mod any_rules;

pub use level::Level;
pub use player::Opponent;
pub use ranking::Line;
pub use tuned::Style;
pub use weights::Weights;
#[cfg(feature = "analysis")]
pub(crate) use {beam::Beam, beam::Question, children::Counted};
