//! Which back end runs. No other module asks what the processor is.
//!
//! `Baseline` is what every processor of the target has. `Detected` is a faster one that some have,
//! if `HAS_DETECTION`. `Widest` is then one that fewer have, and serves only the searches of one board.

pub(crate) use target::{Baseline, Detected, HAS_DETECTION, Widest};

/// Calls a function with the fastest back end that the processor has, and then these variables.
///
/// The function is compiled once for each back end, with this crate and in its profile. Only the
/// choice is left to a caller that inlines it. To get the instructions, the function has to be
/// `#[inline(always)]`, or to use `Backend::run`.
macro_rules! fastest {
    ($function:ident($($argument:ident: $type:ty),*) -> $result:ty) => {{
        fn baseline($($argument: $type),*) -> $result {
            $function($crate::bits::Baseline::default(), $($argument),*)
        }
        $crate::bits::if_detected!($function($($argument: $type),*) -> $result, else baseline)
    }};
}
pub(crate) use fastest;

#[cfg(all(feature = "simd", target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use target::{if_detected, widest};
#[cfg(not(all(feature = "simd", target_arch = "x86_64", target_feature = "sse2")))]
macro_rules! never_detected {
    ($function:ident($($argument:ident: $type:ty),*) -> $result:ty, else $baseline:ident) => {
        $baseline($($argument),*)
    };
}
#[cfg(not(all(feature = "simd", target_arch = "x86_64", target_feature = "sse2")))]
pub(crate) use {fastest as widest, never_detected as if_detected};

// Kernels and UEFI programs are x86-64 too, but may not touch the vector registers.
#[cfg(all(feature = "simd", target_arch = "x86_64", target_feature = "sse2"))]
#[path = ""]
mod target {
    mod avx2;
    mod avx512;
    #[path = "v128/sse2.rs"]
    mod instructions;
    mod v128;

    pub(crate) use {
        avx2::Avx2 as Detected, avx2::if_detected, avx512::Avx512 as Widest, avx512::widest,
        v128::V128 as Baseline,
    };
    pub(crate) const HAS_DETECTION: bool = true;
}

#[cfg(all(
    feature = "simd",
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
#[path = ""]
mod target {
    #[path = "v128/neon.rs"]
    mod instructions;
    mod v128;

    pub(crate) use {v128::V128 as Baseline, v128::V128 as Detected, v128::V128 as Widest};
    pub(crate) const HAS_DETECTION: bool = false;
}

#[cfg(all(feature = "simd", target_arch = "wasm32", target_feature = "simd128"))]
#[path = ""]
mod target {
    #[path = "v128/wasm.rs"]
    mod instructions;
    mod v128;

    pub(crate) use {v128::V128 as Baseline, v128::V128 as Detected, v128::V128 as Widest};
    pub(crate) const HAS_DETECTION: bool = false;
}

#[cfg(not(all(
    feature = "simd",
    any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        all(target_arch = "wasm32", target_feature = "simd128"),
    )
)))]
mod target {
    pub(crate) use crate::bits::portable::{
        Portable as Baseline, Portable as Detected, Portable as Widest,
    };
    pub(crate) const HAS_DETECTION: bool = false;
}
