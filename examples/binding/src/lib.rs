//! What the bindings share, so that every language has the same words, checks and messages.
//!
//! Results are structs, which serde turns into a language's own lists and objects. What a script passes
//! in has no type yet: it arrives as an [`Argument`], and is checked here.

#![forbid(unsafe_code)]

// Each group imports only from the groups above it.
mod error;
mod numbers;
mod words;

mod argument;

pub mod handling;
pub mod input;
pub mod pieces;
mod toml;

pub mod edits;
pub mod events;
pub mod fumen;
pub mod rules;

pub mod moves;
pub mod playback;
pub mod playthrough;

pub mod analysis;
pub mod features;
pub mod versus;

pub use argument::Argument;
pub use error::{Error, Result, bad};
pub use numbers::{Count, Millis};
