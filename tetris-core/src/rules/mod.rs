//! The rules of a game, as data.

mod builders;
mod gravity;
mod levels;
mod options;
mod presets;
mod settings;

pub(crate) use gravity::Curve;
pub use gravity::Gravity;
pub use levels::Levels;
pub use options::{EarlyInput, Goal, LockDown, SoftDrop};
pub use settings::Rules;
