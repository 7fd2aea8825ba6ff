//! A set of placements.

use core::{fmt, iter::FusedIterator};

use super::layers::{Cursor, Layer, Layers};
use super::placement::Placement;
use super::query::Search;
use crate::moves::Spin;
use crate::pieces::{Kind, Orientation, Piece};

/// The distinct places where a piece can come to rest, as a bit set.
///
/// They iterate in the same order on every platform: by spin, by orientation, from the left, and
/// from the top.
#[derive(Clone)]
pub struct Placements {
    pub(super) layers: Layers,
    pub(super) len: u32,
    pub(super) legend: Legend,
}

/// What the bits of some [`Placements`] stand for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Legend {
    kind: Kind,
    spins: bool,
    /// For each orientation, the point of the box that a bit marks.
    pub anchors: [(i8, i8); 4],
}

impl Legend {
    #[inline(always)]
    pub fn new(search: Search, anchors: [(i8, i8); 4]) -> Self {
        Self { kind: search.kind, spins: search.spins, anchors }
    }

    #[inline(always)]
    pub fn placement(self, (layer, x, y): (usize, i32, i32)) -> Placement {
        let (ax, ay) = self.anchors[layer % 4];
        let (x, y) = ((x as i8).wrapping_sub(ax), (y as i8).wrapping_sub(ay));
        let piece = Piece::new(self.kind, Orientation::wrapping(layer), x.into(), y.into());
        Placement { piece, spin: Spin::ALL.get(layer / 4).copied().filter(|_| self.spins) }
    }
}

#[inline(always)]
fn count<L: Layer>([north, east, south, west]: &[L; 4]) -> u32 {
    north.count() + east.count() + south.count() + west.count()
}

impl Placements {
    #[inline]
    pub(super) fn none(search: Search) -> Self {
        Self { layers: Layers::Low([[0; 4]; 4]), len: 0, legend: Legend::new(search, [(0, 0); 4]) }
    }

    #[inline(always)]
    pub(super) fn from_layers<L: Layer>(legend: Legend, layers: [L; 4]) -> Self {
        Self { len: count(&layers), layers: L::layers(layers), legend }
    }

    #[inline(always)]
    pub(super) fn from_spin_layers<L: Layer>(legend: Legend, layers: [[L; 4]; 3]) -> Self {
        let len = count(&layers[0]) + count(&layers[1]) + count(&layers[2]);
        Self { len, layers: L::spin_layers(layers), legend }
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
        PlacementsIter { placements: self, cursor: self.layers.cursor(self.len) }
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

impl IntoIterator for Placements {
    type Item = Placement;
    type IntoIter = PlacementsIntoIter;

    #[inline]
    fn into_iter(self) -> PlacementsIntoIter {
        PlacementsIntoIter { cursor: self.layers.cursor(self.len), placements: self }
    }
}

impl fmt::Debug for Placements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// An iterator that borrows some [`Placements`].
#[derive(Clone, Debug)]
pub struct PlacementsIter<'a> {
    placements: &'a Placements,
    cursor: Cursor,
}

/// An iterator that owns some [`Placements`].
#[derive(Clone, Debug)]
pub struct PlacementsIntoIter {
    placements: Placements,
    cursor: Cursor,
}

macro_rules! iterate {
    ($type:ty) => {
        impl Iterator for $type {
            type Item = Placement;

            #[inline]
            fn next(&mut self) -> Option<Placement> {
                let bit = self.cursor.next(self.placements.layers.words())?;
                Some(self.placements.legend.placement(bit))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.cursor.remaining as usize, Some(self.cursor.remaining as usize))
            }
        }

        impl ExactSizeIterator for $type {}
        impl FusedIterator for $type {}
    };
}
iterate!(PlacementsIter<'_>);
iterate!(PlacementsIntoIter);
