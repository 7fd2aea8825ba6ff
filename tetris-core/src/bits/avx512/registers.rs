//! The instructions for lanes of 16 bits and of 32.

use core::arch::asm;
use core::arch::x86_64::*;
use core::mem::transmute;

use super::super::avx2::Ymm;
use super::grid::Register;
use crate::bits::columns::{Columns, WIDTH};

/// Gathers these 16-bit parts of each column, side by side and in order, and then zeros.
#[inline(always)]
fn gathered<const FIRST_PART: usize, const PARTS: usize>(columns: &Columns) -> __m512i {
    let indices = const {
        let mut indices = [31 + 32; 32];
        let mut index = 0;
        while index < WIDTH * PARTS {
            indices[index] = (4 * (index / PARTS) + FIRST_PART + index % PARTS) as u16;
            index += 1;
        }
        // SAFETY: any bits are a valid vector.
        unsafe { transmute::<[u16; 32], __m512i>(indices) }
    };
    let first = columns.as_ptr();
    // SAFETY: the loads cover columns 0..8 and 8..10.
    unsafe {
        let last_two = _mm512_zextsi128_si512(_mm_loadu_si128(first.add(8).cast()));
        _mm512_permutex2var_epi16(_mm512_loadu_si512(first.cast()), indices, last_two)
    }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn permuted(lanes: __m256i, indices: __m256i) -> __m256i {
    let permuted;
    // The compiler would choose two instructions, which take twice as long on AMD processors.
    // SAFETY: the instruction has these features, and touches only its operands.
    unsafe {
        asm!(
            "vpermw {permuted}, {indices}, {lanes}",
            permuted = lateout(ymm_reg) permuted,
            indices = in(ymm_reg) indices,
            lanes = in(ymm_reg) lanes,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    permuted
}

impl Register for __m256i {
    const LANE_BITS: u32 = 16;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        unsafe { _mm256_set1_epi16(lane as i16) }
    }

    #[inline(always)]
    fn lanes_of(mask: u16) -> Self {
        unsafe { _mm256_maskz_mov_epi16(mask, Self::splat(u32::MAX)) }
    }

    #[inline(always)]
    fn load(columns: &Columns) -> Self {
        unsafe { _mm512_castsi512_si256(gathered::<2, 1>(columns)) }
    }

    #[inline(always)]
    fn store(self) -> Columns {
        // SAFETY: any bits are valid integers.
        let [a, b, c, d] = unsafe { transmute::<Self, [u64; 4]>(self) };
        [a, b, c, d, 0, 0, 0, 0, 0, 0]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        unsafe { _mm256_and_si256(self, other) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        unsafe { _mm256_or_si256(self, other) }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        unsafe { _mm256_xor_si256(self, other) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self, self) != 0 }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        unsafe { _mm256_add_epi16(self, other) }
    }

    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        unsafe { _mm256_srl_epi16(self, _mm_cvtsi32_si128(count as i32)) }
    }

    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        unsafe { _mm256_sll_epi16(self, _mm_cvtsi32_si128(count as i32)) }
    }

    #[inline(always)]
    fn shifted(self, dx: i32) -> Self {
        unsafe {
            let lanes = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
            permuted(self, lanes.plus(Self::splat(dx.wrapping_neg() as u32)))
        }
    }

    #[inline(always)]
    fn ones(self) -> Ymm {
        Ymm(unsafe { _mm256_popcnt_epi16(self) })
    }
}

impl Register for __m512i {
    const LANE_BITS: u32 = 32;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        unsafe { _mm512_set1_epi32(lane as i32) }
    }

    #[inline(always)]
    fn lanes_of(mask: u16) -> Self {
        unsafe { _mm512_maskz_mov_epi32(mask, Self::splat(u32::MAX)) }
    }

    #[inline(always)]
    fn load(columns: &Columns) -> Self {
        gathered::<1, 2>(columns)
    }

    #[inline(always)]
    fn store(self) -> Columns {
        // SAFETY: any bits are valid integers.
        let [a, b, c, d, e, ..] = unsafe { transmute::<Self, [u64; 8]>(self) };
        [a, b, c, d, e, 0, 0, 0, 0, 0]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        unsafe { _mm512_and_si512(self, other) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        unsafe { _mm512_or_si512(self, other) }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        unsafe { _mm512_xor_si512(self, other) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm512_test_epi32_mask(self, self) == 0 }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        unsafe { _mm512_add_epi32(self, other) }
    }

    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        unsafe { _mm512_srl_epi32(self, _mm_cvtsi32_si128(count as i32)) }
    }

    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        unsafe { _mm512_sll_epi32(self, _mm_cvtsi32_si128(count as i32)) }
    }

    #[inline(always)]
    fn shifted(self, dx: i32) -> Self {
        unsafe {
            let lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
            _mm512_permutexvar_epi32(lanes.plus(Self::splat(dx.wrapping_neg() as u32)), self)
        }
    }

    #[inline(always)]
    fn ones(self) -> Ymm {
        Ymm(unsafe { _mm512_cvtepi32_epi16(_mm512_popcnt_epi32(self)) })
    }
}
