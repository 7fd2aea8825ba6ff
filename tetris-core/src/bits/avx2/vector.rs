use core::arch::asm;
use core::arch::x86_64::*;
use core::mem::transmute;

use crate::bits::columns::{Columns, MIDDLE, Table, window};
use crate::bits::vector::{Vector, in_each_lane};

#[derive(Clone, Copy)]
pub(crate) struct Ymm(pub(in crate::bits) __m256i);

#[inline]
#[target_feature(enable = "avx2")]
fn halves_swapped(vector: __m256i) -> __m256i {
    let swapped;
    // The compiler would choose `vpermq`, which takes twice as long on AMD processors.
    // SAFETY: the instruction is AVX2, and touches only its operands.
    unsafe {
        asm!(
            "vperm2i128 {swapped}, {vector}, {vector}, 1",
            swapped = lateout(ymm_reg) swapped,
            vector = in(ymm_reg) vector,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    swapped
}

impl Vector for Ymm {
    const WORDS: usize = 4;

    #[inline(always)]
    fn enable<R>(self, body: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx2")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { enabled(body) }
    }

    #[inline(always)]
    fn with_words(self, words: [u64; 4]) -> Self {
        // SAFETY: any bits are a valid vector.
        Self(unsafe { transmute::<[u64; 4], __m256i>(words) })
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: any bits are valid integers.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        // SAFETY: any bits are valid integers.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn load(self, columns: &Columns, index: usize) -> Self {
        let first = columns.as_ptr();
        // SAFETY: the loads cover columns 0..4, 4..8 and 8..10.
        Self(unsafe {
            match index {
                0 | 1 => _mm256_loadu_si256(first.add(4 * index).cast()),
                _ => _mm256_broadcastsi128_si256(_mm_loadu_si128(first.add(8).cast())),
            }
        })
    }

    #[inline(always)]
    fn store(self, columns: &mut Columns, index: usize) {
        let first = columns.as_mut_ptr();
        // SAFETY: the stores cover columns 0..4, 4..8 and 8..10.
        unsafe {
            match index {
                0 | 1 => _mm256_storeu_si256(first.add(4 * index).cast(), self.0),
                _ => _mm_storeu_si128(first.add(8).cast(), _mm256_castsi256_si128(self.0)),
            }
        }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn plus<const BITS: u32>(self, other: Self) -> Self {
        Self(match BITS {
            16 => unsafe { _mm256_add_epi16(self.0, other.0) },
            32 => unsafe { _mm256_add_epi32(self.0, other.0) },
            _ => unsafe { _mm256_add_epi64(self.0, other.0) },
        })
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(unsafe { _mm256_mullo_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn shr<const BITS: u32>(self, count: u32) -> Self {
        let count = unsafe { _mm_cvtsi32_si128(count as i32) };
        Self(match BITS {
            16 => unsafe { _mm256_srl_epi16(self.0, count) },
            32 => unsafe { _mm256_srl_epi32(self.0, count) },
            _ => unsafe { _mm256_srl_epi64(self.0, count) },
        })
    }

    #[inline(always)]
    fn shl<const BITS: u32>(self, count: u32) -> Self {
        let count = unsafe { _mm_cvtsi32_si128(count as i32) };
        Self(match BITS {
            16 => unsafe { _mm256_sll_epi16(self.0, count) },
            32 => unsafe { _mm256_sll_epi32(self.0, count) },
            _ => unsafe { _mm256_sll_epi64(self.0, count) },
        })
    }

    /// `alignr` works within each half of the vector, so the other half has to be brought alongside.
    #[inline(always)]
    fn bytes_moved(self, bytes: i32) -> Self {
        unsafe {
            let swapped = halves_swapped(self.0);
            Self(match bytes {
                2 => _mm256_alignr_epi8::<14>(self.0, swapped),
                4 => _mm256_alignr_epi8::<12>(self.0, swapped),
                -2 => _mm256_alignr_epi8::<2>(swapped, self.0),
                _ => _mm256_alignr_epi8::<4>(swapped, self.0),
            })
        }
    }

    #[inline(always)]
    fn words_swapped(self, distance: usize) -> Self {
        Self(match distance {
            1 => unsafe { _mm256_shuffle_epi32::<0b01_00_11_10>(self.0) },
            _ => unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) },
        })
    }

    /// Looks each nibble up in a table of sixteen counts.
    #[inline(always)]
    fn ones_per_byte(self) -> Self {
        const ONES: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
        let table = self.with_words([ONES[0], ONES[1], ONES[0], ONES[1]]).0;
        let nibble = self.splat(in_each_lane::<8>(0x0F));
        let (low, high) = (self.and(nibble).0, self.shr::<16>(4).and(nibble).0);
        Self(unsafe {
            _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
        })
    }

    #[inline(always)]
    fn bytes_summed(self) -> Self {
        Self(unsafe { _mm256_sad_epu8(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn byte_per_column(self, bytes: u64, left: i32, index: usize) -> Self {
        // A shuffle writes zero for an index that has its high bit set.
        static OWN_INDEX: Table = {
            let (mut table, mut byte) = ([u64::MAX; _], 0);
            while byte < 8 {
                table[MIDDLE + byte] = u64::MAX << 8 | byte as u64;
                byte += 1;
            }
            table
        };
        let indices = self.load(window(&OWN_INDEX, left), index);
        Self(unsafe { _mm256_shuffle_epi8(self.splat(bytes).0, indices.0) })
    }
}
