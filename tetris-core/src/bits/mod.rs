//! Cells as bits, and the instructions that work on many of them at once.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
pub(crate) mod avx2;
pub(crate) mod columns;
mod grid;
mod patch;

pub(crate) use grid::Grid;
pub use patch::Cells;
pub(crate) use patch::Patch;
