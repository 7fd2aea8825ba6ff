//! tetris-core for Python. The comments on all that Python sees are its docstrings.

#![forbid(unsafe_code)]

// Each group imports only from the groups above it.
mod convert;
mod episodes;

mod rules;

mod playthrough;

mod analysis;
mod batch;
mod versus;

mod playback;
mod players;
mod verifier;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        analysis::review,
        batch::Batch,
        playback::Playback,
        players::{Clock, InputQueue, Opponent, buttons},
        playthrough::Playthrough,
        rules::{Rules, modes, presets, read_fumen, write_fumen},
        verifier::{check_demands, verify, verify_match},
        versus::Match,
    };

    #[pymodule_export]
    const FEATURES: [&str; 16] = tetris_binding::features::FEATURES;
}
