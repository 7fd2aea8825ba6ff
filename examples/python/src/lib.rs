//! tetris-core for Python. `python/tetris_core/_native.pyi` has the types and the reference.

#![forbid(unsafe_code)]

// Each group imports only from the groups above it.
mod convert;

mod rules;

mod playthrough;

mod batch;
mod players;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        players::{Clock, InputQueue, Opponent, Playback},
        playthrough::{Playthrough, verify},
        rules::{Rules, modes, presets, read_fumen, write_fumen},
    };

    #[pymodule_export]
    const FEATURES: [&str; 15] = tetris_episodes::FEATURES;
}
