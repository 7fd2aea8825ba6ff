//! The few instructions that a back end has to supply. All else is written once, on top of these.

use super::columns::{Columns, MIDDLE, Table, window};

/// A register of one, two or four 64-bit words. `BITS` divides it into lanes of 16, 32 or 64 bits.
///
/// A vector exists only if the processor has its instructions, so methods that make a new one take
/// `self` as proof.
pub(crate) trait Vector: Copy {
    const WORDS: usize;

    /// The first [`WORDS`](Self::WORDS) of these.
    fn with_words(self, words: [u64; 4]) -> Self;
    /// Its words, and then zeros.
    fn words(self) -> [u64; 4];
    /// Its 16-bit lanes, and then zeros.
    fn lanes(self) -> [u16; 16];

    /// The columns from `index * WORDS` on. A vector that reaches past the last holds its two twice.
    fn load(self, columns: &Columns, index: usize) -> Self;
    fn store(self, columns: &mut Columns, index: usize);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn is_zero(self) -> bool;

    fn plus<const BITS: u32>(self, other: Self) -> Self;
    /// Multiplies 16-bit lanes.
    fn times(self, other: Self) -> Self;
    /// Shifts each lane towards its low bit, by less than `BITS`.
    fn shr<const BITS: u32>(self, count: u32) -> Self;
    fn shl<const BITS: u32>(self, count: u32) -> Self;

    /// Moves everything by 2 or 4 bytes, up or down. What enters at the end is either zero or what
    /// left at the other end.
    fn bytes_moved(self, bytes: i32) -> Self;
    /// Exchanges the words that are 1 or 2 apart.
    fn words_swapped(self, distance: usize) -> Self;

    /// In each byte, how many of its bits were set.
    fn ones_per_byte(self) -> Self;
    /// In each word, the sum of its bytes.
    fn bytes_summed(self) -> Self;

    /// Runs `body` in a function that has these instructions, and that the compiler may inline.
    #[inline]
    fn enable<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        self.with_words([word, word, word, word])
    }

    /// Like [`load`](Self::load), from columns that have one of these bytes each, from `left` on.
    #[inline(always)]
    fn byte_per_column(self, bytes: u64, left: i32, index: usize) -> Self {
        static OWN_BYTE: Table = {
            let (mut table, mut byte) = ([0; _], 0);
            while byte < 8 {
                table[MIDDLE + byte] = 0xFF << (8 * byte);
                byte += 1;
            }
            table
        };
        // With the other bytes masked off, summing a word's bytes brings its own to the low end.
        self.load(window(&OWN_BYTE, left), index).and(self.splat(bytes)).bytes_summed()
    }

    /// The sum of all its bytes.
    #[inline(always)]
    fn total(self) -> u32 {
        self.bytes_summed().words_summed() as u32
    }

    #[inline(always)]
    fn words_summed(mut self) -> u64 {
        if const { Self::WORDS == 4 } {
            self = self.plus::<64>(self.words_swapped(2));
        }
        if const { Self::WORDS >= 2 } {
            self = self.plus::<64>(self.words_swapped(1));
        }
        self.words()[0]
    }
}

/// A word with this in each lane.
#[inline]
pub(crate) const fn in_each_lane<const BITS: u32>(lane: u64) -> u64 {
    lane.wrapping_mul(const { u64::MAX / lane_mask::<BITS>() })
}

#[inline]
pub(super) const fn lane_mask<const BITS: u32>() -> u64 {
    const { u64::MAX >> (64 - BITS) }
}
