//! tetris-core in a browser. This crate runs a game and paints it on canvases. The scripts in
//! `page/` size those canvases, and tell it what the keys, the fingers and the clock do.

#![deny(missing_docs)]

// Each module imports only from those above it.
mod autopilot;
mod brush;
mod setup;
mod words;

mod effects;
mod panels;

mod play;
mod well;

mod app;

pub use app::{App, about_mode, modes, presets};
