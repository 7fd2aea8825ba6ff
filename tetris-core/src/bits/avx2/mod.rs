//! AVX2 twins of the portable code in `columns` and `grid`. All unsafe code is in this module.
//!
//! Every type here can only be made from an [`Avx2`], which exists only if the processor has the
//! instructions. That is the safety argument for each intrinsic; loads and stores add their own.

#![expect(unsafe_code, reason = "vector instructions need it")]

mod lanes;
#[cfg(test)]
mod tests;
mod token;
mod whole;

pub(crate) use lanes::{Lanes16, Lanes32, Lanes64};
pub(crate) use token::Avx2;
