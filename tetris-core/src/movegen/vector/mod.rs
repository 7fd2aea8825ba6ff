//! The move generator's use of AVX2. Each function here has a plain twin in `generate`.

mod batch;
mod kernels;
mod visit;

pub(super) use kernels::{fill_batches, fill_one};
pub(super) use visit::visit_boards;
