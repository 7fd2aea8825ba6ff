//! A set of placements, as bits.

use core::{fmt, iter::FusedIterator};

use super::placement::Placement;
use crate::columns::{BOTTOM_BIT, Columns};
use crate::piece::{Kind, Orientation, Piece};
use crate::rotation::Spin;

/// The lowest 16 rows of four columns in each word.
pub(super) type LowColumns = [u64; 4];

/// The distinct places where a piece can come to rest.
///
/// They iterate in the same order on every platform: by spin, by orientation, from the left, and
/// from the top.
#[derive(Clone)]
pub struct Placements {
    pub(super) layers: Layers,
    pub(super) len: u32,
    pub(super) kind: Kind,
    pub(super) spins: bool,
    /// For each orientation, the point of the box that a bit stands for.
    pub(super) anchors: [(i8, i8); 4],
}

/// A grid for each spin and orientation. The small variants spare a search most of the writing.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to put the large one on")]
pub(super) enum Layers {
    Low([LowColumns; 4]),
    LowWithSpins([[LowColumns; 4]; 3]),
    Tall([Columns; 4]),
    TallWithSpins([[Columns; 4]; 3]),
}

impl Placements {
    pub(super) fn none(kind: Kind) -> Self {
        Self { layers: Layers::Low([[0; 4]; 4]), len: 0, kind, spins: false, anchors: [(0, 0); 4] }
    }

    /// How many there are. They are counted already.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there are none: the piece is blocked out, or the set lacks it.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Each placement once.
    #[inline]
    pub fn iter(&self) -> PlacementsIter<'_> {
        let (words, low) = match &self.layers {
            Layers::Low(grids) => (grids.as_flattened(), true),
            Layers::LowWithSpins(grids) => (grids.as_flattened().as_flattened(), true),
            Layers::Tall(grids) => (grids.as_flattened(), false),
            Layers::TallWithSpins(grids) => (grids.as_flattened().as_flattened(), false),
        };
        PlacementsIter { placements: self, words, low, taken: 0, bits: 0, left: self.len }
    }
}

impl<'a> IntoIterator for &'a Placements {
    type Item = Placement;
    type IntoIter = PlacementsIter<'a>;

    #[inline]
    fn into_iter(self) -> PlacementsIter<'a> {
        self.iter()
    }
}

impl fmt::Debug for Placements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// An iterator over [`Placements`].
#[derive(Clone, Debug)]
pub struct PlacementsIter<'a> {
    placements: &'a Placements,
    words: &'a [u64],
    low: bool,
    /// How many words have been read, and what is left of the last.
    taken: usize,
    bits: u64,
    left: u32,
}

impl Iterator for PlacementsIter<'_> {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        self.left = self.left.checked_sub(1)?;
        while self.bits == 0 {
            self.bits = *self.words.get(self.taken)?;
            self.taken += 1;
        }
        let (word, bit) = (self.taken - 1, self.bits.trailing_zeros() as i32);
        self.bits &= self.bits - 1;
        let (layer, x, y) = if self.low {
            (word / 4, (word % 4) as i32 * 4 + bit / 16, 15 - bit % 16)
        } else {
            (word / 10, (word % 10) as i32, BOTTOM_BIT - bit)
        };
        let Placements { kind, spins, anchors, .. } = self.placements;
        let (ax, ay) = anchors[layer % 4];
        let piece =
            Piece::new(*kind, Orientation::wrapping(layer), x - i32::from(ax), y - i32::from(ay));
        Some(Placement { piece, spin: Spin::ALL.get(layer / 4).copied().filter(|_| *spins) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left as usize, Some(self.left as usize))
    }
}

impl ExactSizeIterator for PlacementsIter<'_> {}
impl FusedIterator for PlacementsIter<'_> {}
