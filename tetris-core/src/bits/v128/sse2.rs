//! The 128-bit instructions of every x86-64 processor.

#![expect(unsafe_code, reason = "vector instructions need it")]

use core::arch::x86_64::*;

pub(super) type Register = __m128i;

#[inline]
pub(super) fn and(a: Register, b: Register) -> Register {
    unsafe { _mm_and_si128(a, b) }
}

#[inline]
pub(super) fn or(a: Register, b: Register) -> Register {
    unsafe { _mm_or_si128(a, b) }
}

#[inline]
pub(super) fn xor(a: Register, b: Register) -> Register {
    unsafe { _mm_xor_si128(a, b) }
}

#[inline]
pub(super) fn is_zero(a: Register) -> bool {
    unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) == 0xFFFF }
}

#[inline]
pub(super) fn plus<const BITS: u32>(a: Register, b: Register) -> Register {
    unsafe {
        match BITS {
            16 => _mm_add_epi16(a, b),
            32 => _mm_add_epi32(a, b),
            _ => _mm_add_epi64(a, b),
        }
    }
}

#[inline]
pub(super) fn times(a: Register, b: Register) -> Register {
    unsafe { _mm_mullo_epi16(a, b) }
}

#[inline]
pub(super) fn shr<const BITS: u32>(a: Register, count: u32) -> Register {
    unsafe {
        let count = _mm_cvtsi32_si128(count as i32);
        match BITS {
            16 => _mm_srl_epi16(a, count),
            32 => _mm_srl_epi32(a, count),
            _ => _mm_srl_epi64(a, count),
        }
    }
}

#[inline]
pub(super) fn shl<const BITS: u32>(a: Register, count: u32) -> Register {
    unsafe {
        let count = _mm_cvtsi32_si128(count as i32);
        match BITS {
            16 => _mm_sll_epi16(a, count),
            32 => _mm_sll_epi32(a, count),
            _ => _mm_sll_epi64(a, count),
        }
    }
}

#[inline]
pub(super) fn bytes_moved(a: Register, bytes: i32) -> Register {
    unsafe {
        match bytes {
            2 => _mm_slli_si128::<2>(a),
            4 => _mm_slli_si128::<4>(a),
            -2 => _mm_srli_si128::<2>(a),
            _ => _mm_srli_si128::<4>(a),
        }
    }
}

#[inline]
pub(super) fn words_swapped(a: Register) -> Register {
    unsafe { _mm_shuffle_epi32::<0b01_00_11_10>(a) }
}

#[inline]
pub(super) fn interleaved(a: Register, b: Register) -> [Register; 2] {
    unsafe { [_mm_unpacklo_epi16(a, b), _mm_unpackhi_epi16(a, b)] }
}

/// SSE2 has no instruction for it, so this adds up pairs, nibbles, and bytes.
#[inline]
pub(super) fn ones_per_byte(a: Register) -> Register {
    unsafe {
        let mask = |byte| _mm_set1_epi8(byte);
        let pairs = _mm_sub_epi8(a, and(shr::<16>(a, 1), mask(0x55)));
        let nibbles = plus::<16>(and(pairs, mask(0x33)), and(shr::<16>(pairs, 2), mask(0x33)));
        and(plus::<16>(nibbles, shr::<16>(nibbles, 4)), mask(0x0F))
    }
}

#[inline]
pub(super) fn bytes_summed(a: Register) -> Register {
    unsafe { _mm_sad_epu8(a, _mm_setzero_si128()) }
}
