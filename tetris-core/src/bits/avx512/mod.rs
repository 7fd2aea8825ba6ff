//! The back end for the searches of one board, on the x86-64 processors that have AVX-512.
//!
//! A grid is one register at either width, and three-way logic is one instruction. All other work gains
//! too little to be compiled once more, and stays with AVX2.
//!
//! A register can only be made from an [`Avx512`], which exists only if the processor has the
//! instructions. That is the safety argument for each intrinsic; loads add their own.

#![expect(unsafe_code, reason = "vector instructions need it")]

mod grid;

mod registers;

use core::arch::x86_64::{__m256i, __m512i};

use super::avx2::{Avx2, Ymm};
use crate::bits::backend::Backend;
use grid::OneRegister;

// The first processors with AVX-512 slow down when they use it. They lack the last two of these.
cpufeatures::new!(
    features,
    "avx2",
    "bmi1",
    "bmi2",
    "lzcnt",
    "popcnt",
    "avx512f",
    "avx512vl",
    "avx512bw",
    "avx512bitalg",
    "avx512vpopcntdq"
);

/// Proof that the processor has these parts of AVX-512, and all that [`Avx2`] proves.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(Avx2);

/// `fastest!`, with this back end before the others.
macro_rules! widest {
    ($function:ident($($argument:ident: $type:ty),*) -> $result:ty) => {{
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512bitalg,avx512vpopcntdq")]
        fn avx512(backend: $crate::bits::Widest, $($argument: $type),*) -> $result {
            $function(backend, $($argument),*)
        }
        match <$crate::bits::Widest as $crate::bits::Backend>::detect() {
            // SAFETY: `backend` proves that the processor has these features.
            #[expect(unsafe_code, reason = "vector instructions need it")]
            Some(backend) => unsafe { avx512(backend, $($argument),*) },
            None => $crate::bits::fastest!($function($($argument: $type),*) -> $result),
        }
    }};
}
pub(crate) use widest;

impl Backend for Avx512 {
    type Vector = Ymm;
    type Low = OneRegister<__m256i>;
    type Middle = OneRegister<__m512i>;
    type Whole = <Avx2 as Backend>::Whole;
    type Usual = Avx2;

    const NAME: &str = "avx512";
    const MIDDLE_IS_ONE_REGISTER: bool = true;

    #[inline(always)]
    fn detect() -> Option<Self> {
        features::get().then_some(Self(Avx2(())))
    }

    #[inline(always)]
    fn usual(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    fn zero(self) -> Ymm {
        self.0.zero()
    }

    #[inline(always)]
    fn run<A, B, C, R>(self, (a, b, c): (A, B, C), body: impl FnOnce(Self, A, B, C) -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512bitalg,avx512vpopcntdq")]
        fn enabled<A, B, C, R>(
            backend: Avx512,
            a: A,
            b: B,
            c: C,
            body: impl FnOnce(Avx512, A, B, C) -> R,
        ) -> R {
            body(backend, a, b, c)
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { enabled(self, a, b, c, body) }
    }
}
