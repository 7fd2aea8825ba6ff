//! The back end for any processor: a `u64` as a vector of one word.

use super::backend::Backend;
use super::columns::{Columns, WIDTH};
use super::grid::Packing;
use super::lanes::Lanes;
use super::macros::unroll;
use super::vector::{Vector, in_each_lane, lane_mask};

#[derive(Clone, Copy, Default)]
pub(crate) struct Portable(());

impl Backend for Portable {
    type Vector = u64;
    type Low = Lanes<u64, 16, 3>;
    type Middle = Lanes<u64, 32, 5>;
    type Whole = Lanes<u64, 64, WIDTH>;
    type Usual = Self;

    const NAME: &str = "portable";
    /// Where a word is two registers, flash or a download is usually scarce too.
    const FAVOURS_SPEED: bool = usize::BITS >= 64;

    #[inline]
    fn detect() -> Option<Self> {
        Some(Self(()))
    }

    #[inline]
    fn usual(self) -> Self {
        self
    }

    #[inline]
    fn zero(self) -> u64 {
        0
    }
}

impl<const BITS: u32, const N: usize> Packing<BITS, N> for u64 {}

impl Vector for u64 {
    const WORDS: usize = 1;

    #[inline]
    fn with_words(self, [word, ..]: [u64; 4]) -> Self {
        word
    }

    #[inline]
    fn words(self) -> [u64; 4] {
        [self, 0, 0, 0]
    }

    #[inline]
    fn lanes(self) -> [u16; 16] {
        let mut lanes = [0; 16];
        unroll!(LANE in [0, 1, 2, 3] {
            lanes[LANE] = (self >> (16 * LANE)) as u16;
        });
        lanes
    }

    #[inline]
    fn load(self, columns: &Columns, index: usize) -> Self {
        columns.get(index).copied().unwrap_or(0)
    }

    #[inline]
    fn store(self, columns: &mut Columns, index: usize) {
        if let Some(column) = columns.get_mut(index) {
            *column = self;
        }
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == 0
    }

    /// The highest bit of each lane is added apart, so that no carry leaves its lane.
    #[inline]
    fn plus<const BITS: u32>(self, other: Self) -> Self {
        let highest = if BITS == 64 { 0 } else { in_each_lane::<BITS>(1 << (BITS - 1)) };
        (self & !highest).wrapping_add(other & !highest) ^ (self ^ other) & highest
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        let (ours, theirs, mut products) = (self.lanes(), other.lanes(), 0);
        unroll!(LANE in [0, 1, 2, 3] {
            products |= u64::from(ours[LANE].wrapping_mul(theirs[LANE])) << (16 * LANE);
        });
        products
    }

    #[inline]
    fn shr<const BITS: u32>(self, count: u32) -> Self {
        let kept = in_each_lane::<BITS>(lane_mask::<BITS>().wrapping_shr(count));
        self.wrapping_shr(count) & if BITS == 64 { u64::MAX } else { kept }
    }

    #[inline]
    fn shl<const BITS: u32>(self, count: u32) -> Self {
        let kept = in_each_lane::<BITS>(lane_mask::<BITS>().wrapping_shr(count));
        (self & if BITS == 64 { u64::MAX } else { kept }).wrapping_shl(count)
    }

    #[inline]
    fn bytes_moved(self, bytes: i32) -> Self {
        let bits = 8 * bytes.unsigned_abs();
        if bytes > 0 { self.unbounded_shl(bits) } else { self.unbounded_shr(bits) }
    }

    #[inline]
    fn words_swapped(self, _: usize) -> Self {
        self
    }

    /// Adds up pairs, nibbles, and bytes.
    #[inline]
    fn ones_per_byte(self) -> Self {
        let mask = in_each_lane::<8>;
        let pairs = self - (self >> 1 & mask(0x55));
        let nibbles = (pairs & mask(0x33)) + (pairs >> 2 & mask(0x33));
        (nibbles + (nibbles >> 4)) & mask(0x0F)
    }

    /// Multiplying adds all four pairs of bytes into the highest lane.
    #[inline]
    fn bytes_summed(self) -> Self {
        let low_bytes = in_each_lane::<16>(0xFF);
        ((self & low_bytes) + (self >> 8 & low_bytes)).wrapping_mul(in_each_lane::<16>(1)) >> 48
    }
}
