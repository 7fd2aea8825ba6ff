//! Operations on a whole board, in three vectors of 64-bit lanes.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::token::Avx2;
use crate::bits::columns::{Columns, WIDTH};

/// Columns 0 to 3, 4 to 7, and 8 and 9 twice.
#[derive(Clone, Copy)]
struct Whole(__m256i, __m256i, __m256i);

/// A window of ten entries, slid along this, tells each column which byte of a mask is its own.
static BYTE_OF_COLUMN: [u64; 2 * WIDTH] = {
    const NO_BYTE: u64 = 0x8080_8080_8080_8080;
    let mut table = [NO_BYTE; 2 * WIDTH];
    let mut byte = 0;
    while byte < 8 {
        table[WIDTH + byte] = NO_BYTE << 8 | byte as u64;
        byte += 1;
    }
    table
};

impl Whole {
    #[inline(always)]
    fn load(_: Avx2, columns: &Columns) -> Self {
        let first = columns.as_ptr();
        // SAFETY: the three loads cover columns 0..4, 4..8 and 8..10.
        unsafe {
            Self(
                _mm256_loadu_si256(first.cast()),
                _mm256_loadu_si256(first.add(4).cast()),
                _mm256_broadcastsi128_si256(_mm_loadu_si128(first.add(8).cast())),
            )
        }
    }

    #[inline(always)]
    fn store(self) -> Columns {
        // SAFETY: any bits are a valid `u64`.
        let [[a, b, c, d], [e, f, g, h], [i, j, ..]] =
            unsafe { transmute::<[__m256i; 3], [[u64; 4]; 3]>([self.0, self.1, self.2]) };
        [a, b, c, d, e, f, g, h, i, j]
    }

    /// The full rows, in every lane.
    #[inline(always)]
    fn full_rows(self) -> __m256i {
        unsafe {
            let quarters = _mm256_and_si256(_mm256_and_si256(self.0, self.1), self.2);
            let halves =
                _mm256_and_si256(quarters, _mm256_permute2x128_si256::<1>(quarters, quarters));
            _mm256_and_si256(halves, _mm256_shuffle_epi32::<0b01_00_11_10>(halves))
        }
    }
}

/// Applies an expression to each of the three vectors.
macro_rules! each_vector {
    ($($name:ident),+ in $($whole:expr),+ => $value:expr) => {
        Whole(
            { $(let $name = $whole.0;)+ $value },
            { $(let $name = $whole.1;)+ $value },
            { $(let $name = $whole.2;)+ $value },
        )
    };
}

impl Avx2 {
    /// The twin of [`columns::full_rows`](crate::bits::columns::full_rows).
    #[inline(always)]
    pub fn full_rows(self, columns: &Columns) -> u64 {
        unsafe { _mm256_extract_epi64::<0>(Whole::load(self, columns).full_rows()) as u64 }
    }

    /// The twin of [`columns::clear_full_rows`](crate::bits::columns::clear_full_rows), for up to four
    /// rows. It takes the same time for any number, so there is no branch to mispredict.
    #[inline(always)]
    pub fn clear_full_rows(self, columns: &Columns) -> Option<(Columns, u64)> {
        const ROUNDS: u32 = 4;
        unsafe {
            let mut whole = Whole::load(self, columns);
            let mut gaps = whole.full_rows();
            let full = _mm256_extract_epi64::<0>(gaps) as u64;
            let idle_rounds = ROUNDS.checked_sub(full.count_ones())?;
            whole = each_vector!(cells in whole => _mm256_xor_si256(cells, gaps));
            for _ in 0..ROUNDS {
                let above = _mm256_add_epi64(gaps, _mm256_set1_epi64x(-1));
                whole = each_vector!(cells in whole => {
                    _mm256_add_epi64(cells, _mm256_and_si256(cells, above))
                });
                gaps = _mm256_and_si256(gaps, above);
            }
            // A round without a gap moved everything down, into the spare bits below the floor.
            let back_up = _mm_cvtsi32_si128(idle_rounds as i32);
            Some((each_vector!(cells in whole => _mm256_srl_epi64(cells, back_up)).store(), full))
        }
    }

    /// The twin of [`columns::stamp`](crate::bits::columns::stamp).
    #[inline(always)]
    pub fn stamp(self, columns: &Columns, mask: u64, left: usize, shift: u32) -> (Columns, bool) {
        let window = BYTE_OF_COLUMN.get(WIDTH - left.min(WIDTH)..).and_then(<[u64]>::first_chunk);
        let Some(window) = window else { return (*columns, false) };
        let (board, bytes) = (Whole::load(self, columns), Whole::load(self, window));
        unsafe {
            let (mask, shift) = (_mm256_set1_epi64x(mask as i64), _mm_cvtsi32_si128(shift as i32));
            let piece = each_vector!(byte in bytes => {
                _mm256_sll_epi64(_mm256_shuffle_epi8(mask, byte), shift)
            });
            let Whole(a, b, c) =
                each_vector!(old, new in board, piece => _mm256_and_si256(old, new));
            let overlap = _mm256_or_si256(_mm256_or_si256(a, b), c);
            let after = each_vector!(old, new in board, piece => _mm256_or_si256(old, new));
            (after.store(), _mm256_testz_si256(overlap, overlap) == 0)
        }
    }

    /// Whether any column has a cell in these rows.
    #[inline(always)]
    pub fn reaches(self, columns: &Columns, rows: u64) -> bool {
        let Whole(a, b, c) = Whole::load(self, columns);
        unsafe {
            let occupied = _mm256_or_si256(_mm256_or_si256(a, b), c);
            _mm256_testz_si256(occupied, _mm256_set1_epi64x(rows as i64)) == 0
        }
    }
}
