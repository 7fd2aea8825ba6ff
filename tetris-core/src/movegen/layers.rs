//! How a set of placements is stored: a layer of bits for each spin and orientation.
//!
//! A layer is its columns from the left, each with its top row in the low bit, so that set bits
//! come in the order in which placements are listed.

use crate::bits::columns::{BOTTOM_BIT, Columns, WIDTH};

/// The lowest 16 rows of four columns in each word. The last word only fills a vector.
pub(super) type Low = [u64; 4];
/// The lowest 32 rows of two columns in each word.
type Middle = [u64; WIDTH / 2];

/// A search writes only as much as its stack and its spins call for.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to put the large one on")]
pub(super) enum Layers {
    Low([Low; 4]),
    LowWithSpins([[Low; 4]; 3]),
    Middle([Middle; 4]),
    MiddleWithSpins([[Middle; 4]; 3]),
    Tall([Columns; 4]),
    TallWithSpins([[Columns; 4]; 3]),
}

#[inline(always)]
fn trimmed<const WORDS: usize>([north, east, south, west]: [Columns; 4]) -> [[u64; WORDS]; 4] {
    let trim = |words: Columns| words.first_chunk().copied().unwrap_or([0; WORDS]);
    [trim(north), trim(east), trim(south), trim(west)]
}

/// Where the cells of a layer are among its words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// A column takes `1 << lane_log` bits, the first of which is `top_row`.
    lane_log: u32,
    top_row: i32,
    words: u32,
}

impl Layout {
    #[inline]
    pub const fn rows(self) -> i32 {
        self.top_row + 1
    }

    #[inline(always)]
    pub fn words_per_layer(self) -> usize {
        self.words.max(1) as usize
    }

    /// The column and row of a bit of a layer.
    #[inline(always)]
    pub fn cell(self, bit: u32) -> (i32, i32) {
        let bit = bit as i32;
        (bit >> self.lane_log, self.top_row - (bit & ((1 << self.lane_log) - 1)))
    }
}

impl Layers {
    /// From the stored words of grids with this many rows.
    #[inline(always)]
    pub fn new(rows: i32, layers: [Columns; 4]) -> Self {
        match rows {
            16 => Self::Low(trimmed(layers)),
            32 => Self::Middle(trimmed(layers)),
            _ => Self::Tall(layers),
        }
    }

    #[inline(always)]
    pub fn with_spins(rows: i32, [none, mini, full]: [[Columns; 4]; 3]) -> Self {
        match rows {
            16 => Self::LowWithSpins([trimmed(none), trimmed(mini), trimmed(full)]),
            32 => Self::MiddleWithSpins([trimmed(none), trimmed(mini), trimmed(full)]),
            _ => Self::TallWithSpins([none, mini, full]),
        }
    }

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

    #[inline]
    fn words_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Low(layers) => layers.as_flattened_mut(),
            Self::LowWithSpins(layers) => layers.as_flattened_mut().as_flattened_mut(),
            Self::Middle(layers) => layers.as_flattened_mut(),
            Self::MiddleWithSpins(layers) => layers.as_flattened_mut().as_flattened_mut(),
            Self::Tall(layers) => layers.as_flattened_mut(),
            Self::TallWithSpins(layers) => layers.as_flattened_mut().as_flattened_mut(),
        }
    }

    #[inline]
    pub const fn layout(&self) -> Layout {
        let (lane_log, top_row, words) = match self {
            Self::Low(_) | Self::LowWithSpins(_) => (4, 15, 4),
            Self::Middle(_) | Self::MiddleWithSpins(_) => (5, 31, 5),
            Self::Tall(_) | Self::TallWithSpins(_) => (6, BOTTOM_BIT, 10),
        };
        Layout { lane_log, top_row, words }
    }

    pub fn has(&self, layer: usize, x: i32, y: i32) -> bool {
        let layout = self.layout();
        if !(0..WIDTH as i32).contains(&x) || !(0..=layout.top_row).contains(&y) {
            return false;
        }
        let bit = ((x << layout.lane_log) + layout.top_row - y) as usize;
        let word = self.words().get(layer * layout.words_per_layer() + bit / 64);
        word.is_some_and(|word| word >> (bit % 64) & 1 != 0)
    }

    /// Keeps in each orientation the bits below its row of `limits`, and counts them.
    #[inline(always)]
    pub fn keep_below(&mut self, limits: [i32; 4]) -> u32 {
        let (layout, mut count) = (self.layout(), 0);
        let lane = u64::MAX >> (64 - (1 << layout.lane_log));
        let each_lane = [0x1_0001_0001_0001, 0x1_0000_0001, 1][(layout.lane_log as usize + 2) % 3];
        let layers = self.words_mut().chunks_exact_mut(layout.words_per_layer());
        for (words, limit) in layers.zip(limits.into_iter().cycle()) {
            let rows_above = (layout.top_row + 1 - limit).clamp(0, 63);
            let kept = (lane << rows_above & lane).wrapping_mul(each_lane);
            for word in words {
                *word &= kept;
                count += word.count_ones();
            }
        }
        count
    }

    /// A cursor before the first of `len` set bits.
    #[inline]
    pub fn cursor(&self, len: u32) -> Cursor {
        let word = self.words().first().copied().unwrap_or(0);
        Cursor { remaining: len, index: 0, word, layer: 0, in_layer: 0, layout: self.layout() }
    }
}

/// A position among the set bits of some [`Layers`].
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub remaining: u32,
    /// The current word: its index, what is left of it, its layer and its index within that.
    index: usize,
    word: u64,
    layer: usize,
    in_layer: u32,
    layout: Layout,
}

impl Cursor {
    /// The layer, column and row of the next set bit.
    #[inline(always)]
    pub fn next(&mut self, words: &[u64]) -> Option<(usize, i32, i32)> {
        self.remaining = self.remaining.checked_sub(1)?;
        while self.word == 0 {
            self.index += 1;
            self.word = *words.get(self.index)?;
            self.in_layer += 1;
            if self.in_layer == self.layout.words {
                (self.layer, self.in_layer) = (self.layer + 1, 0);
            }
        }
        let (x, y) = self.layout.cell(64 * self.in_layer + self.word.trailing_zeros());
        self.word &= self.word - 1;
        Some((self.layer, x, y))
    }
}
