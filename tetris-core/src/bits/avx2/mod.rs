//! The 256-bit back end, for the x86-64 processors that turn out to have AVX2.
//!
//! A `Ymm` can only be made from an [`Avx2`], which exists only if the processor has the
//! instructions. That is the safety argument for each intrinsic; loads and stores add their own.

#![expect(unsafe_code, reason = "vector instructions need it")]

mod vector;

mod packing;

use core::arch::x86_64::_mm256_setzero_si256;

use crate::bits::backend::Backend;
use crate::bits::columns::{Columns, WIDTH};
use crate::bits::lanes::Lanes;
pub(super) use vector::Ymm;

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(pub(super) ());

/// The half of `fastest!` that takes AVX2.
macro_rules! if_detected {
    ($function:ident($($argument:ident: $type:ty),*) -> $result:ty, else $baseline:ident) => {{
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn avx2(backend: $crate::bits::Detected, $($argument: $type),*) -> $result {
            $function(backend, $($argument),*)
        }
        match <$crate::bits::Detected as $crate::bits::Backend>::detect() {
            // SAFETY: `backend` proves that the processor has these features.
            #[expect(unsafe_code, reason = "vector instructions need it")]
            Some(backend) => unsafe { avx2(backend, $($argument),*) },
            None => $baseline($($argument),*),
        }
    }};
}
pub(crate) use if_detected;

impl Backend for Avx2 {
    type Vector = Ymm;
    type Low = Lanes<Ymm, 16, 1>;
    type Middle = Lanes<Ymm, 32, 2>;
    type Whole = Lanes<Ymm, 64, 3>;
    type Usual = Self;

    const NAME: &str = "avx2";

    /// One load and a branch, or nothing at all in a build for such a processor.
    #[inline(always)]
    fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }

    #[inline(always)]
    fn usual(self) -> Self {
        self
    }

    #[inline(always)]
    fn zero(self) -> Ymm {
        Ymm(unsafe { _mm256_setzero_si256() })
    }

    #[inline(always)]
    fn run<A, B, C, R>(self, (a, b, c): (A, B, C), body: impl FnOnce(Self, A, B, C) -> R) -> R {
        // It is never inlined into a caller without the features, but it is compiled beside it.
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<A, B, C, R>(a: A, b: B, c: C, body: impl FnOnce(Avx2, A, B, C) -> R) -> R {
            body(Avx2(()), a, b, c)
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { enabled(a, b, c, body) }
    }

    #[inline(always)]
    fn side_by_side<T>(
        self,
        boards: &[T],
        columns_of: impl Fn(&T) -> &Columns,
    ) -> ([Ymm; WIDTH], Ymm) {
        packing::side_by_side(self.zero(), |lane| boards.get(lane).map_or(&[0; WIDTH], &columns_of))
    }
}
