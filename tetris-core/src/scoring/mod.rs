//! What a locked piece is worth, in points and in garbage.

mod attack;
mod clear;
mod logarithm;
mod points;
mod table;

pub use attack::{Attack, ChainAttack, PerfectClearAttack};
pub use clear::Clear;
pub use points::{Multiplier, Scoring};
pub(crate) use table::entry;
