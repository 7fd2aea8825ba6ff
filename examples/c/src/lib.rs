//! tetris-core for C. The comments on the functions and types become those of `tetris.h`.

#![deny(clippy::undocumented_unsafe_blocks)]

// Each group imports only from the groups above it.
mod status;

mod pointers;

mod events;
mod handling;
mod state;

mod playthrough;

mod players;
mod versus;

mod moves;
mod playback;
mod verifier;
