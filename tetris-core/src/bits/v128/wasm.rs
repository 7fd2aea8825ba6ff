//! The 128-bit instructions of WebAssembly, in a build with `simd128`.

use core::arch::wasm32::*;

pub(super) type Register = v128;

#[inline]
pub(super) fn and(a: Register, b: Register) -> Register {
    v128_and(a, b)
}

#[inline]
pub(super) fn or(a: Register, b: Register) -> Register {
    v128_or(a, b)
}

#[inline]
pub(super) fn xor(a: Register, b: Register) -> Register {
    v128_xor(a, b)
}

#[inline]
pub(super) fn is_zero(a: Register) -> bool {
    !v128_any_true(a)
}

#[inline]
pub(super) fn plus<const BITS: u32>(a: Register, b: Register) -> Register {
    match BITS {
        16 => u16x8_add(a, b),
        32 => u32x4_add(a, b),
        _ => u64x2_add(a, b),
    }
}

#[inline]
pub(super) fn times(a: Register, b: Register) -> Register {
    u16x8_mul(a, b)
}

#[inline]
pub(super) fn shr<const BITS: u32>(a: Register, count: u32) -> Register {
    match BITS {
        16 => u16x8_shr(a, count),
        32 => u32x4_shr(a, count),
        _ => u64x2_shr(a, count),
    }
}

#[inline]
pub(super) fn shl<const BITS: u32>(a: Register, count: u32) -> Register {
    match BITS {
        16 => u16x8_shl(a, count),
        32 => u32x4_shl(a, count),
        _ => u64x2_shl(a, count),
    }
}

#[inline]
pub(super) fn bytes_moved(a: Register, bytes: i32) -> Register {
    let zero = u64x2_splat(0);
    match bytes {
        2 => u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(zero, a),
        4 => u32x4_shuffle::<3, 4, 5, 6>(zero, a),
        -2 => u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(a, zero),
        _ => u32x4_shuffle::<1, 2, 3, 4>(a, zero),
    }
}

#[inline]
pub(super) fn words_swapped(a: Register) -> Register {
    u64x2_shuffle::<1, 0>(a, a)
}

#[inline]
pub(super) fn interleaved(a: Register, b: Register) -> [Register; 2] {
    [
        u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b),
        u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b),
    ]
}

#[inline]
pub(super) fn ones_per_byte(a: Register) -> Register {
    u8x16_popcnt(a)
}

#[inline]
pub(super) fn bytes_summed(a: Register) -> Register {
    let halves = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(a));
    u64x2_shr(u64x2_add(halves, u64x2_shl(halves, 32)), 32)
}
