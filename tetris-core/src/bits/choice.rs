//! Which back end runs. No other module asks what the processor is.
//!
//! `Baseline` is what every processor of the target has. `Detected` is a faster one that some have,
//! if `HAS_DETECTION`.

pub(crate) use target::{Baseline, Detected, HAS_DETECTION};

/// Evaluates an expression with the fastest back end that the processor has.
macro_rules! fastest {
    (|$backend:ident| $body:expr) => {
        if const { $crate::bits::HAS_DETECTION }
            && let Some($backend) = <$crate::bits::Detected as $crate::bits::Backend>::detect()
        {
            $body
        } else {
            let $backend = $crate::bits::Baseline::default();
            $body
        }
    };
}
pub(crate) use fastest;

// Kernels and UEFI programs are x86-64 too, but may not touch the vector registers.
#[cfg(all(feature = "simd", target_arch = "x86_64", target_feature = "sse2"))]
#[path = ""]
mod target {
    mod avx2;
    #[path = "v128/sse2.rs"]
    mod instructions;
    mod v128;

    pub(crate) use {avx2::Avx2 as Detected, v128::V128 as Baseline};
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

    pub(crate) use {v128::V128 as Baseline, v128::V128 as Detected};
    pub(crate) const HAS_DETECTION: bool = false;
}

#[cfg(all(feature = "simd", target_arch = "wasm32", target_feature = "simd128"))]
#[path = ""]
mod target {
    #[path = "v128/wasm.rs"]
    mod instructions;
    mod v128;

    pub(crate) use {v128::V128 as Baseline, v128::V128 as Detected};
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
    pub(crate) use crate::bits::portable::{Portable as Baseline, Portable as Detected};
    pub(crate) const HAS_DETECTION: bool = false;
}
