//! A game in progress.

mod coasting;
mod control;
mod events;
mod falling;
pub(crate) mod garbage;
mod handling;
mod locking;
mod phase;
mod play;
mod queue;
mod spawning;
pub(crate) mod state;
mod step;
mod tick;
mod view;

pub use events::{Events, Lock};
pub use phase::{GameOver, Phase};
pub use play::PlayError;
pub use state::Game;
pub use step::step;
pub use view::{Tile, View};
