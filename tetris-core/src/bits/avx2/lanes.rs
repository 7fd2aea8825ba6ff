//! [`Grid`]s in one, two or three vectors.

use core::arch::asm;
use core::arch::x86_64::*;
use core::mem::transmute;

use super::token::Avx2;
use crate::bits::Grid;
use crate::bits::columns::{Columns, HEIGHT, WIDTH};

/// Column `x` is lane `x / N` of vector `x % N`, so that a sideways step mostly renames vectors.
/// The lanes beyond column 9 are empty, and stand for both walls.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<const N: usize>([__m256i; N]);

pub(crate) type Lanes16 = Lanes<1>;
pub(crate) type Lanes32 = Lanes<2>;
pub(crate) type Lanes64 = Lanes<3>;

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    pub fn empty(_: Avx2) -> Self {
        Self([unsafe { _mm256_setzero_si256() }; N])
    }
}

/// Moves the bytes of a vector up, around the end. Crossing the middle takes two instructions.
#[inline]
#[target_feature(enable = "avx2")]
fn rotate_bytes(vector: __m256i, bytes: i32) -> __m256i {
    if bytes == 0 {
        return vector;
    }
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
    match bytes {
        2 => _mm256_alignr_epi8::<14>(vector, swapped),
        4 => _mm256_alignr_epi8::<12>(vector, swapped),
        8 => _mm256_alignr_epi8::<8>(vector, swapped),
        -8 => _mm256_alignr_epi8::<8>(swapped, vector),
        -2 => _mm256_alignr_epi8::<2>(swapped, vector),
        -4 => _mm256_alignr_epi8::<4>(swapped, vector),
        _ => vector,
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn opaque(mut vector: __m256i) -> __m256i {
    // SAFETY: there is no instruction.
    unsafe { asm!("/* {} */", inout(ymm_reg) vector, options(nomem, nostack, preserves_flags)) };
    vector
}

/// One 32-bit half of each 64-bit lane of `a`, then of `b`, within each half of the vector.
#[inline(always)]
unsafe fn pick<const HALVES: i32>(a: __m256i, b: __m256i) -> __m256i {
    unsafe {
        _mm256_castps_si256(_mm256_shuffle_ps::<HALVES>(
            _mm256_castsi256_ps(a),
            _mm256_castsi256_ps(b),
        ))
    }
}
const LOWER: i32 = 0b10_00_10_00;
const UPPER: i32 = 0b11_01_11_01;

/// Columns 0 to 7 in pairs, with 8 and 9 in the upper half of the first vector.
#[inline(always)]
unsafe fn pairs(columns: &Columns) -> [__m256i; 4] {
    let pair = columns.as_ptr().cast::<__m128i>();
    // SAFETY: ten columns are five pairs.
    unsafe {
        [
            _mm256_loadu2_m128i(pair.add(4), pair),
            _mm256_zextsi128_si256(_mm_loadu_si128(pair.add(1))),
            _mm256_zextsi128_si256(_mm_loadu_si128(pair.add(2))),
            _mm256_zextsi128_si256(_mm_loadu_si128(pair.add(3))),
        ]
    }
}

/// The methods that differ between the widths only in their intrinsics.
macro_rules! lanewise {
    ([$($vector:literal),+], $lane_bytes:literal, $add:ident, $up:ident, $down:ident) => {
        #[inline(always)]
        fn and(self, other: Self) -> Self {
            unsafe { Self([$(_mm256_and_si256(self.0[$vector], other.0[$vector])),+]) }
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            unsafe { Self([$(_mm256_or_si256(self.0[$vector], other.0[$vector])),+]) }
        }

        #[inline(always)]
        fn without(self, other: Self) -> Self {
            unsafe { Self([$(_mm256_andnot_si256(other.0[$vector], self.0[$vector])),+]) }
        }

        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            unsafe { Self([$($add(self.0[$vector], other.0[$vector])),+]) }
        }

        #[inline(always)]
        fn is_empty(self) -> bool {
            unsafe {
                let mut any = _mm256_setzero_si256();
                $(any = _mm256_or_si256(any, self.0[$vector]);)+
                _mm256_testz_si256(any, any) != 0
            }
        }

        #[inline(always)]
        fn moved(self, dx: i32, dy: i32) -> Self {
            // Left to the optimiser, which inlines it once the offsets are known. Forcing all of
            // its branches into every caller first would take minutes to compile.
            #[inline]
            #[target_feature(enable = "avx2")]
            fn moved(vectors: [__m256i; [$($vector),+].len()], dx: i32, dy: i32) -> [__m256i; [$($vector),+].len()] {
                let count = vectors.len() as i32;
                [$({
                    let source = $vector - dx;
                    let vector = vectors[source.rem_euclid(count) as usize];
                    let vector = rotate_bytes(vector, -source.div_euclid(count) * $lane_bytes);
                    let rows = _mm_cvtsi32_si128(dy.abs());
                    if dy >= 0 { $up(vector, rows) } else { $down(vector, rows) }
                }),+]
            }
            Self(unsafe { moved(self.0, dx, dy) })
        }

        #[inline(always)]
        fn opaque(self) -> Self {
            unsafe { Self([$(opaque(self.0[$vector])),+]) }
        }

        #[inline(always)]
        fn each<const N: usize>(body: impl FnMut(usize)) {
            unrolled::<N>(body);
        }
    };
}

/// Without optimisation, unrolling would only make for huge stack frames.
#[inline(always)]
fn unrolled<const N: usize>(mut body: impl FnMut(usize)) {
    macro_rules! unroll {
        ($($index:literal)+) => {{ $(if const { $index < N } { body($index) })+ }};
    }
    if cfg!(debug_assertions) { (0..N).for_each(body) } else { unroll!(0 1 2 3 4 5) }
}

impl Grid for Lanes16 {
    type Words = [u64; 4];
    const ROWS: i32 = 16;

    lanewise!([0], 2, _mm256_add_epi16, _mm256_srl_epi16, _mm256_sll_epi16);

    #[inline(always)]
    fn load(self, columns: &Columns) -> Self {
        unsafe {
            let [a, b, c, d] = pairs(columns);
            Self([_mm256_packus_epi32(pick::<UPPER>(a, b), pick::<UPPER>(c, d))])
        }
    }

    #[inline(always)]
    fn store(self) -> [u64; 4] {
        // SAFETY: any bits are a valid `u64`.
        unsafe { transmute(self.0) }
    }
}

impl Grid for Lanes32 {
    type Words = [u64; WIDTH / 2];
    const ROWS: i32 = 32;

    lanewise!([0, 1], 4, _mm256_add_epi32, _mm256_srl_epi32, _mm256_sll_epi32);

    #[inline(always)]
    fn load(self, columns: &Columns) -> Self {
        unsafe {
            let [a, b, c, d] = pairs(columns);
            let first = pick::<LOWER>(_mm256_srli_epi64::<16>(a), _mm256_srli_epi64::<16>(b));
            let second = pick::<LOWER>(_mm256_srli_epi64::<16>(c), _mm256_srli_epi64::<16>(d));
            Self([pick::<LOWER>(first, second), pick::<UPPER>(first, second)])
        }
    }

    #[inline(always)]
    fn store(self) -> Self::Words {
        let [even, odd] = self.0;
        // SAFETY: any bits are a valid `u64`.
        let [[a, b, e, _], [c, d, ..]] = unsafe {
            let pairs = [_mm256_unpacklo_epi32(even, odd), _mm256_unpackhi_epi32(even, odd)];
            transmute::<[__m256i; 2], [[u64; 4]; 2]>(pairs)
        };
        [a, b, c, d, e]
    }

    #[inline(always)]
    fn rectangle(self, left: i32, right: i32, rows: u64) -> Self {
        unsafe {
            let rows = _mm256_set1_epi32((rows >> 16) as i32);
            let (before, after) = (_mm256_set1_epi32(left - 1), _mm256_set1_epi32(right + 1));
            let (even, odd) = (
                _mm256_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14),
                _mm256_setr_epi32(1, 3, 5, 7, 9, 11, 13, 15),
            );
            let past_left =
                Self([_mm256_cmpgt_epi32(even, before), _mm256_cmpgt_epi32(odd, before)]);
            let short_of_right =
                Self([_mm256_cmpgt_epi32(after, even), _mm256_cmpgt_epi32(after, odd)]);
            past_left.and(short_of_right).and(Self([rows; 2]))
        }
    }

    /// The even columns step from the odd ones, and those from the new even ones: twice as far for
    /// the same work.
    #[inline(always)]
    fn slid(self, free: Self) -> Self {
        let (mut reach, beside) = (self, self.moved(-1, 0).or(self.moved(1, 0)));
        reach.0[0] = beside.and(free).or(reach).fallen(free).0[0];
        let beside = reach.moved(-1, 0).or(reach.moved(1, 0));
        reach.0[1] = beside.and(free).or(reach).fallen(free).0[1];
        reach
    }
}

impl Grid for Lanes64 {
    type Words = Columns;
    const ROWS: i32 = HEIGHT;

    lanewise!([0, 1, 2], 8, _mm256_add_epi64, _mm256_srl_epi64, _mm256_sll_epi64);

    #[inline(always)]
    fn load(self, &[a, b, c, d, e, f, g, h, i, j]: &Columns) -> Self {
        // SAFETY: any bits are a valid vector.
        Self(unsafe {
            transmute::<[[u64; 4]; 3], [__m256i; 3]>([[a, d, g, j], [b, e, h, 0], [c, f, i, 0]])
        })
    }

    #[inline(always)]
    fn store(self) -> Columns {
        // SAFETY: any bits are a valid `u64`.
        let [[a, d, g, j], [b, e, h, _], [c, f, i, _]] =
            unsafe { transmute::<[__m256i; 3], [[u64; 4]; 3]>(self.0) };
        [a, b, c, d, e, f, g, h, i, j]
    }
}

/// Sixteen boards side by side, one column of each.
impl Lanes16 {
    #[inline(always)]
    pub fn splat(self, lane: u16) -> Self {
        Self([unsafe { _mm256_set1_epi16(lane as i16) }])
    }

    #[inline(always)]
    pub fn lanes(self) -> [u16; 16] {
        // SAFETY: any bits are a valid `u16`.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    pub fn ones_per_byte(self) -> Self {
        unsafe {
            let ones = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let ([low], [high]) =
                (self.and(self.splat(0x0f0f)).0, self.moved(0, 4).and(self.splat(0x0f0f)).0);
            Self([_mm256_add_epi8(_mm256_shuffle_epi8(ones, low), _mm256_shuffle_epi8(ones, high))])
        }
    }

    #[inline(always)]
    pub fn bytes_summed(self) -> Self {
        self.and(self.splat(0xff)).plus(self.moved(0, 8))
    }

    /// The lowest 16 rows of each column, with a lane for each board, and which boards have cells
    /// above those rows.
    #[inline(always)]
    pub fn transposed(avx2: Avx2, boards: [&Columns; 16]) -> ([Self; WIDTH], Self) {
        let mut columns = [Self::empty(avx2); WIDTH];
        unsafe {
            let mut above = [_mm256_setzero_si256(); 4];
            for (pair, columns) in columns.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                // Each vector gets these two columns of boards `n`, `n + 1`, `n + 8` and `n + 9`.
                let mut low = above;
                for quarter in 0..4 {
                    let at = |board: usize| {
                        boards[2 * quarter + board].as_ptr().cast::<__m128i>().add(pair)
                    };
                    // SAFETY: ten columns are five pairs.
                    let (a, b) =
                        (_mm256_loadu2_m128i(at(8), at(0)), _mm256_loadu2_m128i(at(9), at(1)));
                    above[quarter] = _mm256_or_si256(above[quarter], pick::<LOWER>(a, b));
                    low[quarter] = pick::<UPPER>(a, b);
                }
                let [a, b, c, d] = low;
                *columns = [
                    Self([_mm256_packus_epi32(pick::<LOWER>(a, b), pick::<LOWER>(c, d))]),
                    Self([_mm256_packus_epi32(pick::<UPPER>(a, b), pick::<UPPER>(c, d))]),
                ];
            }
            // Packing with signed saturation keeps whatever is not zero.
            let [a, b, c, d] = above;
            let even = _mm256_packs_epi32(pick::<LOWER>(a, b), pick::<LOWER>(c, d));
            let odd = _mm256_packs_epi32(pick::<UPPER>(a, b), pick::<UPPER>(c, d));
            (columns, Self([_mm256_or_si256(even, odd)]))
        }
    }
}
