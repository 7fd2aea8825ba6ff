//! The ready modes. Each is a few lines that change the rules, read events and make edits.

// Each group imports only from the groups above it.
mod cheese;
mod groups;
mod own_well;

mod cascade;
mod dig;
mod four_wide;
mod master;
mod matrix;
mod solving;
mod survival;
mod zen;

mod any;

mod catch_up;

pub(crate) use any::Choice;
pub use any::{ReadyMode, UnknownMode};
pub(crate) use cheese::Race;
pub(crate) use survival::Pace;
