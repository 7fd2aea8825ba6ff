//! How a set of placements is stored: a layer of bits for each spin and orientation.

use crate::bits::columns::{BOTTOM_BIT, Columns, WIDTH};

/// The lowest 16 rows of four columns in each word.
pub(super) type Low = [u64; 4];
/// The lowest 32 rows of two columns in each word.
pub(super) type Middle = [u64; WIDTH / 2];

/// A search writes only as much as its stack and its spins call for.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to put the large one on")]
#[cfg_attr(not(all(feature = "simd", target_arch = "x86_64")), allow(dead_code))]
pub(super) enum Layers {
    Low([Low; 4]),
    LowWithSpins([[Low; 4]; 3]),
    Middle([Middle; 4]),
    MiddleWithSpins([[Middle; 4]; 3]),
    Tall([Columns; 4]),
    TallWithSpins([[Columns; 4]; 3]),
}

/// The words of one layer.
pub(super) trait Layer: Sized {
    fn count(&self) -> u32;
    fn layers(layers: [Self; 4]) -> Layers;
    fn spin_layers(layers: [[Self; 4]; 3]) -> Layers;
}

macro_rules! layer {
    ($words:ty, $used:literal, $plain:ident, $with_spins:ident) => {
        impl Layer for $words {
            #[inline(always)]
            fn count(&self) -> u32 {
                let mut count = 0;
                for word in &self[..$used] {
                    count += word.count_ones();
                }
                count
            }

            #[inline(always)]
            fn layers(layers: [Self; 4]) -> Layers {
                Layers::$plain(layers)
            }

            #[inline(always)]
            fn spin_layers(layers: [[Self; 4]; 3]) -> Layers {
                Layers::$with_spins(layers)
            }
        }
    };
}
layer!(Low, 3, Low, LowWithSpins);
layer!(Middle, 5, Middle, MiddleWithSpins);
layer!(Columns, 10, Tall, TallWithSpins);

impl Layers {
    #[inline]
    pub fn words(&self) -> &[u64] {
        match self {
            Self::Low(layers) => layers.as_flattened(),
            Self::LowWithSpins(layers) => layers.as_flattened().as_flattened(),
            Self::Middle(layers) => layers.as_flattened(),
            Self::MiddleWithSpins(layers) => layers.as_flattened().as_flattened(),
            Self::Tall(layers) => layers.as_flattened(),
            Self::TallWithSpins(layers) => layers.as_flattened().as_flattened(),
        }
    }

    /// A cursor before the first of `len` set bits.
    #[inline]
    pub fn cursor(&self, len: u32) -> Cursor {
        let (lane_log, top_row, layer_width) = match self {
            Self::Low(_) | Self::LowWithSpins(_) => (4, 15, 16),
            Self::Middle(_) | Self::MiddleWithSpins(_) => (5, 31, 10),
            Self::Tall(_) | Self::TallWithSpins(_) => (6, BOTTOM_BIT, 10),
        };
        let word = self.words().first().copied().unwrap_or(0);
        Cursor { remaining: len, index: 0, word, layer: 0, left: 0, lane_log, top_row, layer_width }
    }
}

/// A position among the set bits of some [`Layers`].
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub remaining: u32,
    /// The current word: its index, what is left of it, its layer and its first column.
    index: usize,
    word: u64,
    layer: usize,
    left: i32,
    /// A column takes `1 << lane_log` bits, the first of which is `top_row`.
    lane_log: u32,
    top_row: i32,
    layer_width: i32,
}

impl Cursor {
    /// The layer, column and row of the next set bit.
    #[inline(always)]
    pub fn next(&mut self, words: &[u64]) -> Option<(usize, i32, i32)> {
        self.remaining = self.remaining.checked_sub(1)?;
        while self.word == 0 {
            self.index += 1;
            self.word = *words.get(self.index)?;
            self.left += 64 >> self.lane_log;
            if self.left == self.layer_width {
                (self.layer, self.left) = (self.layer + 1, 0);
            }
        }
        let bit = self.word.trailing_zeros() as i32;
        self.word &= self.word - 1;
        let lane = bit >> self.lane_log;
        Some((self.layer, self.left + lane, self.top_row - bit + (lane << self.lane_log)))
    }
}
