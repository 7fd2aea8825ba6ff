//! What a locked piece is worth, in points and in garbage.

// Each group imports only from the groups above it.
mod clear;
mod logarithm;

mod table;

mod attack;
mod points;

pub(crate) use attack::Parts;
pub use attack::{Attack, ChainAttack, PerfectClearAttack};
pub use clear::Clear;
pub use points::{Multiplier, Scoring};
#[cfg(feature = "playthrough")]
pub(crate) use table::LineTable;
pub(crate) use table::entry;
