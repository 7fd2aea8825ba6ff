//! A game in progress. Start reading at `tick`.

// Each group imports only from the groups above it. The first four own the parts of the state.
mod phase;

mod events;
mod travel;

mod early_input;
mod garbage;
mod hold;
mod queue;
mod tally;

mod delays;
mod falling;
mod opener;

mod state;

mod idle;
mod progress;
mod spawn;
mod view;

mod lock;
mod start;

mod play;
mod tick;

mod edit;

pub use edit::{Edit, EditError};
pub use events::{Events, LineClear, Lock};
pub use garbage::PendingAttack;
pub use phase::{GameOver, Phase};
pub use play::PlayError;
pub use state::Game;
pub use tick::step;
pub use view::{Tile, View};

/// The parts of a [`Game`], for the formats that store it.
pub(crate) mod parts {
    pub(crate) use super::delays::Wait;
    pub(crate) use super::early_input::Early;
    pub(crate) use super::falling::{
        Active, AutoShift, Fall, LockTimer, MisdropGuard, SoftDropPoints, SoftDropTimer,
    };
    pub(crate) use super::garbage::{GarbageQueue, GivenHoles};
    pub(crate) use super::hold::Hold;
    pub(crate) use super::queue::Queue;
    pub(crate) use super::state::Stage;
    pub(crate) use super::tally::Tally;
    pub(crate) use super::travel::{FIRST_FLIGHTS, FLIGHTS, Travel};
}
