//! tetris-core for JavaScript. The comments on all that is public become the package's reference.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

// Each group imports only from the groups above it.
mod arguments;
mod results;

mod fumen;
mod rules;

mod playthrough;

mod analysis;
mod input;
mod opponent;
mod ticks;
mod versus;

mod playback;
mod verifier;

use wasm_bindgen::prelude::wasm_bindgen;

/// It is a smaller download than the default one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static HEAP: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
