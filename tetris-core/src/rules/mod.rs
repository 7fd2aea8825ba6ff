//! The rules of a game, as data.

mod builders;
mod by_level;
mod delays;
mod getters;
mod gravity;
mod handling;
mod levels;
mod options;
mod presets;
mod revisions;
mod settings;
mod streak;

pub use delays::Delays;
pub use gravity::Gravity;
pub(crate) use gravity::{Curve, TWENTY_G};
pub use handling::Handling;
pub(crate) use levels::Counted;
pub use levels::Levels;
pub use options::{EarlyInput, Goal, LockDown, SoftDrop};
pub(crate) use revisions::Correction;
pub use settings::Rules;
pub use streak::Streak;
