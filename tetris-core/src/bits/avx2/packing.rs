//! The shuffles that take columns into narrow lanes and out again.
//!
//! A column's upper 32 bits are its lowest 16 rows, and bits 16 to 47 its lowest 32.

use core::arch::x86_64::*;

use super::vector::Ymm;
use crate::bits::columns::{Columns, WIDTH};
use crate::bits::grid::Packing;
use crate::bits::macros::unroll;
use crate::bits::vector::Vector;

const LOWER: i32 = 0b10_00_10_00;
const UPPER: i32 = 0b11_01_11_01;

/// The `LOWER` or `UPPER` 32 bits of each word of `a`, then of `b`, within each half of the vector.
#[inline(always)]
fn pick<const HALVES: i32>(Ymm(a): Ymm, Ymm(b): Ymm) -> Ymm {
    Ymm(unsafe {
        let (a, b) = (_mm256_castsi256_ps(a), _mm256_castsi256_ps(b));
        _mm256_castps_si256(_mm256_shuffle_ps::<HALVES>(a, b))
    })
}

/// The 32-bit lanes of `a`, then of `b`, as 16-bit lanes. What is too large stays other than zero.
#[inline(always)]
fn narrowed(Ymm(a): Ymm, Ymm(b): Ymm) -> Ymm {
    Ymm(unsafe { _mm256_packus_epi32(a, b) })
}

/// Two neighbouring columns of one board in the lower half, and of another in the upper.
#[inline(always)]
fn two_pairs(_: Ymm, low: &[u64; 2], high: &[u64; 2]) -> Ymm {
    // SAFETY: each load covers one array.
    Ymm(unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) })
}

/// Columns 0 to 7 in pairs, with 8 and 9 in the upper half of the first vector.
#[inline(always)]
fn pairs(any: Ymm, columns: &Columns) -> [Ymm; 4] {
    let pairs = columns.as_chunks().0;
    [
        two_pairs(any, &pairs[0], &pairs[4]),
        two_pairs(any, &pairs[1], &[0; 2]),
        two_pairs(any, &pairs[2], &[0; 2]),
        two_pairs(any, &pairs[3], &[0; 2]),
    ]
}

impl Packing<16, 1> for Ymm {
    #[inline(always)]
    fn pack(self, columns: &Columns) -> [Self; 1] {
        let [a, b, c, d] = pairs(self, columns);
        [narrowed(pick::<UPPER>(a, b), pick::<UPPER>(c, d))]
    }

    #[inline(always)]
    fn unpack([vector]: [Self; 1]) -> Columns {
        let [a, b, c, d] = vector.words();
        [a, b, c, d, 0, 0, 0, 0, 0, 0]
    }
}

impl Packing<32, 2> for Ymm {
    #[inline(always)]
    fn pack(self, columns: &Columns) -> [Self; 2] {
        let [a, b, c, d] = pairs(self, columns);
        let first = pick::<LOWER>(a.shr::<64>(16), b.shr::<64>(16));
        let second = pick::<LOWER>(c.shr::<64>(16), d.shr::<64>(16));
        [pick::<LOWER>(first, second), pick::<UPPER>(first, second)]
    }

    #[inline(always)]
    fn unpack([Ymm(even), Ymm(odd)]: [Self; 2]) -> Columns {
        let [a, b, e, _] = Ymm(unsafe { _mm256_unpacklo_epi32(even, odd) }).words();
        let [c, d, ..] = Ymm(unsafe { _mm256_unpackhi_epi32(even, odd) }).words();
        [a, b, c, d, e, 0, 0, 0, 0, 0]
    }
}

/// [`Backend::side_by_side`](crate::bits::Backend::side_by_side), two columns at a time.
#[inline(always)]
pub(super) fn side_by_side<'a>(
    zero: Ymm,
    board: impl Fn(usize) -> &'a Columns,
) -> ([Ymm; WIDTH], Ymm) {
    let (mut columns, mut above) = ([zero; WIDTH], [zero, zero, zero, zero]);
    unroll!(PAIR in [0, 1, 2, 3, 4] {
        let of = |index: usize| &board(index).as_chunks().0[PAIR];
        // Each vector gets these two columns of boards `n`, `n + 1`, `n + 8` and `n + 9`.
        let mut low = [zero, zero, zero, zero];
        unroll!(QUARTER in [0, 1, 2, 3] {
            let n = 2 * QUARTER;
            let (a, b) = (two_pairs(zero, of(n), of(n + 8)), two_pairs(zero, of(n + 1), of(n + 9)));
            above[QUARTER] = above[QUARTER].or(pick::<LOWER>(a, b));
            low[QUARTER] = pick::<UPPER>(a, b);
        });
        let [a, b, c, d] = low;
        columns[2 * PAIR] = narrowed(pick::<LOWER>(a, b), pick::<LOWER>(c, d));
        columns[2 * PAIR + 1] = narrowed(pick::<UPPER>(a, b), pick::<UPPER>(c, d));
    });
    // The shift drops only spare bits, and clears the sign, which `narrowed` would turn to zero.
    let [a, b, c, d] = above;
    let left = pick::<LOWER>(a, b).or(pick::<UPPER>(a, b)).shr::<32>(1);
    let right = pick::<LOWER>(c, d).or(pick::<UPPER>(c, d)).shr::<32>(1);
    (columns, narrowed(left, right))
}
