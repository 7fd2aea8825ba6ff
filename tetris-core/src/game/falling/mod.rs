//! The piece that the player has. Each rule owns its state and knows nothing of the others;
//! `control` asks them in turn, and moves the piece.

// Each group imports only from the groups above it.
mod auto_shift;
mod gravity;
mod lock_down;
mod misdrop_guard;
mod soft_drop;

mod active;

mod control;

pub(crate) use active::Active;
pub(crate) use auto_shift::AutoShift;
pub(super) use control::Control;
pub(crate) use gravity::Fall;
pub(crate) use lock_down::LockTimer;
pub(crate) use misdrop_guard::MisdropGuard;
pub(crate) use soft_drop::{SoftDropPoints, SoftDropTimer};
