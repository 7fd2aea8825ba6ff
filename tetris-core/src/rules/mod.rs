//! The rules of a game, as data.

// Each group imports only from the groups above it.
mod by_level;
mod delays;
mod levels;
mod options;

mod gravity;
mod handling;

mod settings;

mod builders;
mod getters;
mod revisions;
mod streak;

mod presets;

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
