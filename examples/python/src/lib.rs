//! tetris-core for Python. `python/tetris_core/_native.pyi` has the types and the reference.

#![forbid(unsafe_code)]

// Each group imports only from the groups above it.
mod convert;

mod rules;

mod playthrough;

mod batch;
mod players;
mod verifier;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        players::{Clock, InputQueue, Opponent, Playback},
        playthrough::Playthrough,
        rules::{Rules, modes, presets, read_fumen, write_fumen},
        verifier::{check_demands, verify},
    };

    #[pymodule_export]
    const FEATURES: [&str; 15] = tetris_episodes::FEATURES;
}
