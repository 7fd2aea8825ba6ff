//! What a locked piece is worth, in points and in garbage.

mod attack;
mod clear;
mod points;
mod streak;
mod table;

pub use attack::{Attack, PerfectClearAttack};
pub use clear::Clear;
pub use points::{Multiplier, Scoring};
pub use streak::Streak;
pub(crate) use table::entry;
