//! A running game, through the public API: one module for each topic.

mod dice;
mod edit_model;
mod invariants;
mod support;

mod buttons;
mod delays;
mod edits;
mod endings;
mod events;
mod falling;
mod frontend;
mod getters;
mod handling;
mod input_queue;
mod league;
mod lock_at;
mod lock_down;
mod model;
mod originals;
mod own_handling;
mod pace;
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
mod wells;
