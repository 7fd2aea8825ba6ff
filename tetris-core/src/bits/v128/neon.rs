//! The 128-bit instructions of 64-bit ARM.

#![expect(unsafe_code, reason = "vector instructions need it")]

use core::arch::aarch64::*;

pub(super) type Register = uint8x16_t;

#[inline]
pub(super) fn and(a: Register, b: Register) -> Register {
    unsafe { vandq_u8(a, b) }
}

#[inline]
pub(super) fn or(a: Register, b: Register) -> Register {
    unsafe { vorrq_u8(a, b) }
}

#[inline]
pub(super) fn xor(a: Register, b: Register) -> Register {
    unsafe { veorq_u8(a, b) }
}

#[inline]
pub(super) fn is_zero(a: Register) -> bool {
    unsafe { vmaxvq_u32(vreinterpretq_u32_u8(a)) == 0 }
}

#[inline]
pub(super) fn plus<const BITS: u32>(a: Register, b: Register) -> Register {
    unsafe {
        match BITS {
            16 => vreinterpretq_u8_u16(vaddq_u16(vreinterpretq_u16_u8(a), vreinterpretq_u16_u8(b))),
            32 => vreinterpretq_u8_u32(vaddq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b))),
            _ => vreinterpretq_u8_u64(vaddq_u64(vreinterpretq_u64_u8(a), vreinterpretq_u64_u8(b))),
        }
    }
}

#[inline]
pub(super) fn times(a: Register, b: Register) -> Register {
    unsafe { vreinterpretq_u8_u16(vmulq_u16(vreinterpretq_u16_u8(a), vreinterpretq_u16_u8(b))) }
}

/// NEON shifts right by shifting left by a negative count.
#[inline]
pub(super) fn shr<const BITS: u32>(a: Register, count: u32) -> Register {
    shl::<BITS>(a, count.wrapping_neg())
}

#[inline]
pub(super) fn shl<const BITS: u32>(a: Register, count: u32) -> Register {
    unsafe {
        match BITS {
            16 => {
                vreinterpretq_u8_u16(vshlq_u16(vreinterpretq_u16_u8(a), vdupq_n_s16(count as i16)))
            }
            32 => {
                vreinterpretq_u8_u32(vshlq_u32(vreinterpretq_u32_u8(a), vdupq_n_s32(count as i32)))
            }
            _ => vreinterpretq_u8_u64(vshlq_u64(
                vreinterpretq_u64_u8(a),
                vdupq_n_s64((count as i32).into()),
            )),
        }
    }
}

#[inline]
pub(super) fn bytes_moved(a: Register, bytes: i32) -> Register {
    unsafe {
        let zero = vdupq_n_u8(0);
        match bytes {
            2 => vextq_u8::<14>(zero, a),
            4 => vextq_u8::<12>(zero, a),
            -2 => vextq_u8::<2>(a, zero),
            _ => vextq_u8::<4>(a, zero),
        }
    }
}

#[inline]
pub(super) fn words_swapped(a: Register) -> Register {
    unsafe { vextq_u8::<8>(a, a) }
}

#[inline]
pub(super) fn interleaved(a: Register, b: Register) -> [Register; 2] {
    unsafe {
        let (a, b) = (vreinterpretq_u16_u8(a), vreinterpretq_u16_u8(b));
        [vreinterpretq_u8_u16(vzip1q_u16(a, b)), vreinterpretq_u8_u16(vzip2q_u16(a, b))]
    }
}

#[inline]
pub(super) fn ones_per_byte(a: Register) -> Register {
    unsafe { vcntq_u8(a) }
}

#[inline]
pub(super) fn bytes_summed(a: Register) -> Register {
    unsafe { vreinterpretq_u8_u64(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(a)))) }
}
