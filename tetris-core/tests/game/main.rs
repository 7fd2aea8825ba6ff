//! A running game, through the public API: one module for each topic.

mod dice;
mod invariants;
mod support;

mod delays;
mod endings;
mod falling;
mod frontend;
mod handling;
mod lock_at;
mod lock_down;
mod model;
mod play;
mod presets;
mod properties;
mod queue;
mod reseeding;
mod scoring;
mod settings;
mod soak;
mod streaks;
mod versus;
