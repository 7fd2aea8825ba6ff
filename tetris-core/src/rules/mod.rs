//! The rules of a game, as data.

mod builders;
mod gravity;
mod levels;
mod options;
mod presets;
mod revisions;
mod settings;

pub use gravity::Gravity;
pub(crate) use gravity::{Curve, TWENTY_G};
pub use levels::Levels;
pub use options::{EarlyInput, Goal, LockDown, SoftDrop};
pub(crate) use revisions::Correction;
pub use settings::Rules;
