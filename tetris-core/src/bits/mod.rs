//! Cells as bits, and the instructions that work on many of them at once.

// Each group imports only from the groups above it.
pub(crate) mod columns;
mod macros;
mod vector;

mod lanes;
mod patch;

mod grid;
mod whole;

mod backend;
mod padded;

mod portable;

// It declares the modules of the vector back ends, `avx2`, `avx512` and `v128`.
mod choice;

pub(crate) use backend::Backend;
pub(crate) use choice::{Baseline, Detected, HAS_DETECTION, Widest, fastest, if_detected, widest};
pub(crate) use grid::{Counts, Grid};
pub(crate) use lanes::{Bits, Lanes};
pub(crate) use macros::unroll;
pub(crate) use padded::Padded;
pub use patch::Cells;
pub(crate) use patch::Patch;
pub(crate) use portable::Portable;
pub(crate) use vector::{Vector, in_each_lane};
pub(crate) use whole::Whole;
