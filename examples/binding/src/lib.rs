//! What the bindings share, so that every language has the same words, checks and messages.
//!
//! Arguments and results that are plain data cross as a [`Value`]. A binding only turns that into its own
//! language's lists and objects, and back.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

// Each group imports only from the groups above it.
mod error;

mod value;

pub mod handling;
mod input;
mod pieces;

mod events;
pub mod fumen;
pub mod rules;

pub mod moves;
pub mod playback;
pub mod playthrough;

pub mod analysis;
pub mod features;
pub mod versus;

pub use error::{Error, Result, bad};
pub use events::event_list;
pub use input::{read_input, real_time};
pub use value::Value;
